// Package text turns the bytes of a text file into UTF-8, and refuses what version control has left in their place.
package text

import (
	"bufio"
	"bytes"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
)

// Decode gives a file's text in UTF-8. A byte-order mark outranks the setting, which is otherwise obeyed.
// With a fault it still gives what it can, for the caller to see whether the file is a table at all.
func Decode(file string, data []byte, setting string) ([]byte, *diag.Diagnostic) {
	if name, code, rest := byteOrderMark(data); code != nil {
		text, bad := transcode(rest, code)
		if bad >= 0 {
			return text, diag.New(diag.DamagedText, lineAt(file, text, bad), name)
		}
		return text, nil
	}
	code := encodingNamed(setting)
	if code == nil {
		return data, diag.New(diag.UnknownEncoding, diag.Place{File: file}, setting)
	}
	text, bad := transcode(data, code)
	switch {
	case bad < 0:
		return text, nil
	case code == unicode.UTF8:
		return text, needsEncoding(lineAt(file, text, bad), data, bad)
	default:
		return text, diag.New(diag.WrongEncoding, lineAt(file, text, bad), setting)
	}
}

// DecodeValue is Decode for one value of a binary file, which has no mark. Without an encoding, only ASCII fits.
func DecodeValue(data []byte, name string) (text []byte, fits bool) {
	if !slices.ContainsFunc(data, func(c byte) bool { return c >= utf8.RuneSelf }) {
		return data, true
	}
	code := encodingNamed(name)
	if name == "" || code == nil {
		return data, false
	}
	text, bad := transcode(data, code)
	return text, bad < 0
}

// IsEncoding reports whether the encoding setting may have this value.
func IsEncoding(name string) bool { return encodingNamed(name) != nil }

// Stream is Decode for a part of a workbook, which is UTF-8 unless a byte-order mark says otherwise.
// Its reader judges what is text.
func Stream(from *bufio.Reader) io.Reader {
	const longestMark = 4
	start, _ := from.Peek(longestMark) // an error comes again on the next read
	_, code, rest := byteOrderMark(start)
	_, _ = from.Discard(len(start) - len(rest))
	if code == nil || code == unicode.UTF8 {
		return from
	}
	return code.NewDecoder().Reader(from)
}

// WithUnixLines gives decoded text with CR LF and CR turned into LF.
func WithUnixLines(text []byte) string {
	if bytes.IndexByte(text, '\r') >= 0 {
		text = source.AppendUnixLines(make([]byte, 0, len(text)), text)
	}
	return string(text)
}

// Plain is Decode for sheetpack's own files, which have no setting. Whatever is not text is left for their parsers.
func Plain(data []byte) string {
	text, _ := Decode("", data, "")
	return string(text)
}

// needsEncoding offers the usual encodings, each with what the first odd bytes would read as.
func needsEncoding(place diag.Place, data []byte, bad int) *diag.Diagnostic {
	const sampleBytes = 16
	fault := diag.New(diag.NeedsEncoding, place)
	start := bytes.LastIndexAny(data[:bad], ",;\t\r\n\">") + 1
	cell := data[start:min(len(data), bad+sampleBytes)]
	if end := bytes.IndexAny(cell[bad-start:], ",;\t\r\n\"<"); end >= 0 {
		cell = cell[:bad-start+end]
	}
	for _, name := range []string{"gbk", "shift_jis", "euc-kr", "big5", "windows-1252"} {
		sample, _ := transcode(cell, encodingNamed(name))
		fix := diag.NewFix(place, "encoding", diag.Quote(name)).Choice()
		fix.Sample = strings.TrimSuffix(string(sample), string(utf8.RuneError))
		fault.WithFixes(fix)
	}
	return fault
}

func lineAt(file string, text []byte, offset int) diag.Place {
	before := source.AppendUnixLines(nil, text[:offset])
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	return diag.Place{File: file, Row: 1 + bytes.Count(before, []byte("\n")), Column: 1 + utf8.RuneCount(line)}
}

func byteOrderMark(data []byte) (name string, code encoding.Encoding, rest []byte) {
	for _, known := range []struct {
		mark, name string
		code       encoding.Encoding
	}{
		{"\xEF\xBB\xBF", "UTF-8", unicode.UTF8},
		{"\xFF\xFE\x00\x00", "UTF-32", utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)},
		{"\x00\x00\xFE\xFF", "UTF-32", utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)},
		{"\xFF\xFE", "UTF-16", unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)},
		{"\xFE\xFF", "UTF-16", unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)},
	} {
		if rest, found := bytes.CutPrefix(data, []byte(known.mark)); found {
			return known.name, known.code, rest
		}
	}
	return "", nil, data
}

// encodingNamed knows the names that browsers know, and the code pages of Windows in East Asia. Otherwise it gives nil.
func encodingNamed(name string) encoding.Encoding {
	name = strings.ReplaceAll(strings.ToLower(strings.TrimSpace(name)), " ", "-")
	aliases := map[string]string{"": "utf-8", "cp932": "shift_jis", "cp936": "gbk", "cp949": "euc-kr", "cp950": "big5"}
	if usual, found := aliases[name]; found {
		name = usual
	}
	if code, err := htmlindex.Get(name); err == nil && code != encoding.Replacement {
		return code
	}
	return nil
}

// transcode gives the text in UTF-8 and the offset in it of the first thing that did not fit the encoding, or -1.
func transcode(data []byte, code encoding.Encoding) (text []byte, bad int) {
	if code == unicode.UTF8 {
		return data, firstInvalid(data)
	}
	text, err := code.NewDecoder().Bytes(data)
	if err != nil {
		return data, 0
	}
	// Decoders put U+FFFD for what they cannot read. One that the file really holds survives the way back.
	bad = bytes.IndexRune(text, utf8.RuneError)
	if bad >= 0 {
		if again, _ := code.NewEncoder().Bytes(text); !bytes.Equal(again, data) {
			return text, bad
		}
	}
	return text, bytes.IndexByte(text, 0)
}

// firstInvalid gives the offset of the first byte that is not UTF-8 text, or -1. A NUL betrays UTF-16 or a binary file.
func firstInvalid(data []byte) int {
	if utf8.Valid(data) {
		return bytes.IndexByte(data, 0)
	}
	for offset := 0; ; {
		r, size := utf8.DecodeRune(data[offset:])
		if r == 0 || r == utf8.RuneError && size == 1 {
			return offset
		}
		offset += size
	}
}
