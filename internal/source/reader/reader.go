// Package reader is how a kind of source file describes itself. Package sources lists the descriptions.
package reader

import (
	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/source"
	"sheetpack/internal/source/document"
)

// Description has exactly one of Sheets, Tree and Declarations.
type Description struct {
	Extensions []string // in lower case, with the dot; the usual one first
	IsText     bool     // so git may have left the marks of a conflict in it
	// IsConvertedOut marks a kind that teams convert to another, often keeping the original beside the result.
	IsConvertedOut bool
	// Recognise, if the kind has a way to, tells its files by their content, whatever they are called.
	Recognise func(data []byte) bool
	// IsWhole, if the kind has a way to tell, is false for a file that an editor is still saving.
	IsWhole func(data []byte) bool

	// Sheets gives neither a book nor an error for a file that only shares the extension, such as prose in a .txt.
	// An error is a *diag.Diagnostic.
	Sheets       func(file string, data []byte, settings Settings) (*source.Book, error)
	Tree         *document.Syntax
	Declarations func(file string, data []byte, faults *diag.List) []schema.Declaration
}

// Settings is what a project states about reading one file. Any may be empty.
type Settings struct {
	Encoding, Delimiter string
	KeepsLineEnds       bool // in the cells of a workbook
	// LikeLuban gives cells as Luban's reader does. An xlsx number keeps all its digits, and an escaped carriage
	// return stays. Text loses the spaces around it, of any width, unless xlsx preserves it or CSV quotes it.
	LikeLuban bool
}

// AppendLines appends a cell's text with its line ends made LF, unless they are to be kept.
func (s Settings) AppendLines(to, text []byte) []byte {
	if s.KeepsLineEnds || s.LikeLuban {
		return append(to, text...)
	}
	return source.AppendUnixLines(to, text)
}

// AppendMarkup is AppendLines for text as it stands in XML, before its escapes are read.
func (s Settings) AppendMarkup(to, text []byte) []byte {
	return Settings{KeepsLineEnds: s.KeepsLineEnds}.AppendLines(to, text)
}
