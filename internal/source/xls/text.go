package xls

import (
	"cmp"
	"encoding/binary"
	"strconv"
	"unicode/utf16"
	"unicode/utf8"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
	"sheetpack/internal/source/text"
)

// decoder turns a record's text into UTF-8, which is valid until the next call.
type decoder struct {
	codePage int    // as the file declares it; 0 if it does not
	script   string // the encoding that the default font names, if it is not Western
	hasFont  bool
	stated   string // the encoding setting, which outranks both

	units   []uint16
	decoded []byte
}

// text reads so many characters, in whichever way the file's version stores them.
func (w *workbook) text(r *records, length int, place diag.Place) []byte {
	if w.isBIFF8 {
		return w.decoder.unicodeText(r, length)
	}
	decoded, fits := w.decoder.codePageText(r, length)
	if !fits {
		w.Fail(w.decoder.misfit(place))
	}
	return decoded
}

func (w *workbook) keep(decoded []byte) source.Span {
	return w.Keep(w.settings.AppendLines(decoded[:0], decoded))
}

// The flags before the characters of a BIFF8 string.
const (
	isWide      = 1 << 0 // two bytes for each character, and not only the lower one
	hasPhonetic = 1 << 2
	hasRuns     = 1 << 3
)

// unicodeText reads a BIFF8 string from its flags on, and passes over its fonts and its phonetic guide.
func (d *decoder) unicodeText(r *records, length int) []byte {
	const runSize = 4
	d.units, d.decoded = d.units[:0], d.decoded[:0]
	if length == 0 && !r.hasMore() { // some libraries leave the flags out
		return nil
	}
	flags := r.uint8()
	trailer := 0
	if flags&hasRuns != 0 {
		trailer += r.uint16() * runSize
	}
	if flags&hasPhonetic != 0 {
		trailer += int(min(r.uint32(), 1<<30))
	}
	d.takeUnits(r, length, flags)
	for len(d.units) < length && !r.short { // each piece of a split string has flags of its own
		r.body = nil // some libraries pad a piece with a byte
		d.takeUnits(r, length, r.uint8())
	}
	r.skip(trailer)
	return d.unitsAsUTF8()
}

// takeUnits takes the characters that the current record holds of a string.
func (d *decoder) takeUnits(r *records, length, flags int) {
	wanted := length - len(d.units)
	if flags&isWide == 0 {
		for _, low := range r.take(min(wanted, len(r.body))) {
			d.units = append(d.units, uint16(low))
		}
		return
	}
	for pairs := r.take(2 * min(wanted, len(r.body)/2)); len(pairs) > 0; pairs = pairs[2:] {
		d.units = append(d.units, binary.LittleEndian.Uint16(pairs))
	}
}

// unitsAsUTF8 gives U+FFFD for half a pair.
func (d *decoder) unitsAsUTF8() []byte {
	for i := 0; i < len(d.units); i++ {
		character := rune(d.units[i])
		if utf16.IsSurrogate(character) && i+1 < len(d.units) {
			if paired := utf16.DecodeRune(character, rune(d.units[i+1])); paired != utf8.RuneError {
				character = paired
				i++
			}
		}
		d.decoded = utf8.AppendRune(d.decoded, character)
	}
	return d.decoded
}

// codePageText reads a BIFF5 string, and reports whether it fits the encoding.
func (d *decoder) codePageText(r *records, length int) (decoded []byte, fits bool) {
	d.decoded = append(d.decoded[:0], r.take(length)...)
	return text.DecodeValue(d.decoded, d.encoding())
}

func (d *decoder) misfit(place diag.Place) *diag.Diagnostic {
	if d.stated != "" && !text.IsEncoding(d.stated) {
		return diag.New(diag.UnknownEncoding, diag.Place{File: place.File}, d.stated)
	}
	return diag.New(diag.WorkbookEncoding, place, cmp.Or(d.encoding(), "ASCII"))
}

// scripts has the encodings of the character sets that a font may name.
var scripts = map[byte]string{
	128: "cp932", 129: "cp949", 134: "cp936", 136: "cp950", 161: "cp1253", 162: "cp1254", 163: "cp1258",
	177: "cp1255", 178: "cp1256", 186: "cp1257", 204: "cp1251", 222: "windows-874", 238: "cp1250",
}

func (d *decoder) noteFont(font []byte) {
	const characterSetAt = 12
	if !d.hasFont && len(font) > characterSetAt {
		d.script = scripts[font[characterSetAt]]
	}
	d.hasFont = true
}

// encoding goes by the font where a library has declared no code page, or the Western one whatever the text.
func (d *decoder) encoding() string {
	declared := encodingOf(d.codePage)
	if declared == "" || declared == "cp1252" {
		return cmp.Or(d.stated, d.script, declared)
	}
	return cmp.Or(d.stated, declared)
}

// encodingOf names a code page as the encoding setting would.
func encodingOf(codePage int) string {
	switch codePage {
	case 0, 367: // none, and ASCII
		return ""
	case 874:
		return "windows-874"
	case 10000, 32768:
		return "macintosh"
	case 10007:
		return "x-mac-cyrillic"
	case 32769:
		return "cp1252"
	case 65001:
		return "utf-8"
	}
	return "cp" + strconv.Itoa(codePage)
}
