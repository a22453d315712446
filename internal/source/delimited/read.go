// Package delimited reads CSV and tab-separated files as books of one nameless sheet of text.
package delimited

import (
	"bytes"
	"path"
	"strings"

	"sheetpack/internal/source"
	"sheetpack/internal/source/reader"
	decoding "sheetpack/internal/source/text"
)

func Source() reader.Description {
	return reader.Description{
		Extensions: []string{".csv", ".tsv", ".txt"},
		IsText:     true,
		Sheets:     read,
	}
}

// Read reads a .csv, .tsv or .txt file. The encoding and the delimiter are settings, and may be empty.
// A .txt file without a tab is not a table, and gives neither a book nor an error. An error is a *diag.Diagnostic.
func Read(file string, data []byte, encoding, delimiter string) (*source.Book, error) {
	return read(file, data, reader.Settings{Encoding: encoding, Delimiter: delimiter})
}

func read(file string, data []byte, settings reader.Settings) (*source.Book, error) {
	return readInto(nil, file, data, settings)
}

// readInto gives the cells to spelled, unless that is nil.
func readInto(spelled *Spelled, file string, data []byte, settings reader.Settings) (*source.Book, error) {
	extension := strings.ToLower(path.Ext(file))
	text, fault := decoding.Decode(file, data, settings.Encoding)
	if extension == ".txt" && bytes.IndexByte(text, '\t') < 0 {
		return nil, nil
	}
	if fault != nil {
		return nil, fault
	}
	p := parser{Builder: source.NewBuilder(file), likeLuban: settings.LikeLuban, spelled: spelled}
	p.MeasuresAllLines = settings.LikeLuban
	sheet := p.StartSheet("")
	whole := text
	text, p.delimiter = cutDeclaredDelimiter(text)
	switch {
	case settings.Delimiter != "":
		p.delimiter, fault = statedDelimiter(file, settings.Delimiter)
	case p.delimiter != none:
	case extension == ".tsv" || extension == ".txt":
		p.delimiter = '\t'
	case settings.LikeLuban && bytes.ContainsAny(text, candidates): // it follows the mark in the first cell
		p.delimiter = text[bytes.IndexAny(text, candidates)]
	default:
		p.delimiter, fault = findDelimiter(file, text)
	}
	if fault != nil {
		return nil, fault
	}
	sheet.DecimalComma = p.delimiter == ';'
	if spelled != nil {
		spelled.start(whole, text, p.delimiter)
	}
	p.parse(text)
	p.EndSheet()
	return p.Book()
}
