// Package lock reads and writes sheetpack.lock, which pins whatever was inferred or numbered.
package lock

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"sheetpack/internal/diag"
	"sheetpack/internal/source/text"
)

const FileName = "sheetpack.lock"

// Kind is the first word of a line.
type Kind string

const (
	Type        Kind = "type"      // owner table, name column
	Separator   Kind = "separator" // owner table, name column
	Key         Kind = "key"       // owner table; the value is a column, or empty for a list
	Reading     Kind = "reading"   // owner file, name sheet
	EnumValue   Kind = "enum"      // owner enum, name member
	SubtypeID   Kind = "subtype"   // owner root struct, name struct
	FieldNumber Kind = "field"     // owner table or root struct, name field
	TableNumber Kind = "table"     // name table
	PackVersion Kind = "pack"
)

func (k Kind) numbered() bool { return k != Type && k != Separator && k != Key && k != Reading }

type entry struct {
	kind        Kind
	owner, name string
}

type Lock struct {
	values map[entry]string
	// byOwner lists the numbers ever given out, so that none is given out again.
	byOwner map[entry][]int
}

const heading = `# Written by sheetpack; commit it. It pins what was inferred or numbered, so that editing values never changes code.
# To accept a changed header, type, separator or key: sheetpack build --update-lock
`

// Parse reads a lock file; no text gives an empty lock.
func Parse(data []byte, faults *diag.List) *Lock {
	l := &Lock{values: map[entry]string{}, byOwner: map[entry][]int{}}
	lines := map[entry]int{}
	for i, line := range strings.Split(text.Plain(data), "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		place := diag.Place{File: FileName, Row: i + 1}
		key, value, ok := parseLine(line)
		if earlier, repeated := l.values[key]; !ok {
			faults.Add(diag.New(diag.BadLock, place).WithText(line))
		} else if repeated && earlier != value {
			faults.Add(diag.New(diag.BadLock, place).WithText(line).WithOther(diag.Place{File: FileName, Row: lines[key]}))
		} else {
			l.Pin(key.kind, key.owner, key.name, value)
			lines[key] = i + 1
		}
	}
	return l
}

func parseLine(line string) (key entry, value string, ok bool) {
	var words []string
	for line != "" {
		word, rest, _ := strings.Cut(line, " ")
		if quoted, err := strconv.QuotedPrefix(line); err == nil {
			word, _ = strconv.Unquote(quoted)
			rest = line[len(quoted):]
		}
		words, line = append(words, word), strings.TrimSpace(rest)
	}
	if len(words) != 5 || words[3] != "=" {
		return key, "", false
	}
	key, value = entry{Kind(words[1]), words[0], words[2]}, words[4]
	_, err := strconv.ParseInt(value, 10, 32)
	known := slices.Contains([]Kind{Type, Separator, Key, Reading, EnumValue, SubtypeID, FieldNumber, TableNumber, PackVersion}, key.kind)
	return key, value, known && (err == nil || !key.kind.numbered())
}

func (l *Lock) Get(kind Kind, owner, name string) (string, bool) {
	value, found := l.values[entry{kind, owner, name}]
	return value, found
}

func (l *Lock) Number(kind Kind, owner, name string) (int, bool) {
	value, found := l.Get(kind, owner, name)
	number, _ := strconv.Atoi(value) // checked by Parse
	return number, found
}

// Taken lists every number pinned under an owner, those of deleted names too.
func (l *Lock) Taken(kind Kind, owner string) []int {
	return l.byOwner[entry{kind: kind, owner: owner}]
}

func (l *Lock) Pin(kind Kind, owner, name, value string) {
	l.values[entry{kind, owner, name}] = value
	if number, err := strconv.Atoi(value); err == nil && kind.numbered() {
		group := entry{kind: kind, owner: owner}
		l.byOwner[group] = append(l.byOwner[group], number)
	}
}

// Forget drops some of the pins of one kind.
func (l *Lock) Forget(kind Kind, unwanted func(owner, name string) bool) {
	maps.DeleteFunc(l.values, func(key entry, _ string) bool { return key.kind == kind && unwanted(key.owner, key.name) })
}

// ForgetInferred drops the readings, types, separators and keys. Numbers stay, since shipped data and code rely on them.
func (l *Lock) ForgetInferred() {
	maps.DeleteFunc(l.values, func(key entry, _ string) bool { return !key.kind.numbered() })
}

// Bytes gives one sorted line for each pin, which keeps merges simple.
func (l *Lock) Bytes() []byte {
	lines := make([]string, 0, len(l.values))
	for key, value := range l.values {
		lines = append(lines, fmt.Sprintf("%s %s %s = %s\n", quote(key.owner), key.kind, quote(key.name), quote(value)))
	}
	slices.Sort(lines)
	return []byte(heading + strings.Join(lines, ""))
}

func quote(word string) string {
	if word == "" || strings.ContainsFunc(word, func(r rune) bool {
		return !unicode.IsGraphic(r) || unicode.IsSpace(r) || strings.ContainsRune("\"'`#", r)
	}) {
		return strconv.Quote(word)
	}
	return word
}
