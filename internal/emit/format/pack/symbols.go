package pack

import (
	"bytes"
	"encoding/binary"

	reader "sheetpack/runtime/go"
)

const (
	noSymbol    = reader.EscapeCode
	mostSymbols = reader.EscapeCode
	chainBits   = 11

	// leastCompressed is the size of a column's texts below which symbols would save next to nothing.
	leastCompressed = 1024
)

// symbolTable finds the longest symbol at a place in a text.
type symbolTable struct {
	count   int
	texts   [256][]byte
	entries [256]symbolEntry
	singles [256]byte            // the symbol that is this one byte
	chains  [1 << chainBits]byte // the longer ones, by their first two bytes, longest first
}

type symbolEntry struct {
	head, mask uint64 // the first eight bytes
	length     int32
	next       byte
}

// load returns the first eight bytes of a slice of a blob, whatever its length.
func load(text []byte) uint64 { return binary.LittleEndian.Uint64(text[:8]) }

func chainOf(head uint64) uint32 { return uint32(uint16(head)) * 0x9E3779B1 >> (32 - chainBits) }

func (t *symbolTable) reset() {
	t.count = 0
	for i := range t.singles {
		t.singles[i] = noSymbol
	}
	for i := 0; i < len(t.chains); i += len(t.singles) {
		copy(t.chains[i:], t.singles[:])
	}
}

// add ignores a symbol that the table has.
func (t *symbolTable) add(text []byte) {
	if code, length := t.match(text); code != noSymbol && length == len(text) {
		return
	}
	mask := ^uint64(0) >> (64 - 8*min(len(text), 8))
	entry := symbolEntry{head: load(text) & mask, mask: mask, length: int32(len(text))}
	link := &t.singles[text[0]]
	if len(text) > 1 {
		link = &t.chains[chainOf(entry.head)]
		for *link != noSymbol && t.entries[*link].length > entry.length {
			link = &t.entries[*link].next
		}
	}
	entry.next = *link
	*link = byte(t.count)
	t.entries[t.count] = entry
	t.texts[t.count] = text
	t.count++
}

// match returns noSymbol and 1 if no symbol starts the text.
func (t *symbolTable) match(text []byte) (code byte, length int) {
	head := load(text)
	for code = t.chains[chainOf(head)]; code != noSymbol; code = t.entries[code].next {
		entry := &t.entries[code]
		length = int(entry.length)
		if head&entry.mask != entry.head || length > len(text) {
			continue
		}
		if length <= 8 { // the head is all of it
			return code, length
		}
		if load(text[length-8:]) != load(t.texts[code][length-8:]) {
			continue
		}
		if length <= 16 || bytes.Equal(text[:length], t.texts[code]) { // its head and its tail may leave a middle
			return code, length
		}
	}
	return t.singles[byte(head)], 1
}

// compress returns the texts as they are, and no symbols, unless that saves a fifth.
func compress(texts blob) (symbols, compressed blob) {
	if len(texts.bytes) < leastCompressed {
		return blob{}, texts
	}
	table := train(texts)
	symbols = newBlob(table.count, table.count*reader.LongestSymbol)
	for _, text := range table.texts[:table.count] {
		symbols.add(text)
	}
	limit := len(texts.bytes)/5*4 - len(symbols.bytes) - 2*table.count
	compressed = newBlob(texts.count(), len(texts.bytes)/2)
	for i := range texts.count() {
		compressed.bytes = table.encode(compressed.bytes, texts.at(i))
		compressed.close()
		if len(compressed.bytes) > limit {
			return blob{}, texts
		}
	}
	return symbols, compressed
}

func (t *symbolTable) encode(into, text []byte) []byte {
	for len(text) > 0 {
		code, length := t.match(text)
		into = append(into, code)
		if code == noSymbol {
			into = append(into, text[0])
		}
		text = text[length:]
	}
	return into
}
