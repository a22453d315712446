// Package sources lists the kinds of file that a project may hold, and reads each with its own reader.
package sources

import (
	"errors"
	"path"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/source"
	"sheetpack/internal/source/delimited"
	"sheetpack/internal/source/document"
	"sheetpack/internal/source/text"
	"sheetpack/internal/source/typesfile"
	"sheetpack/internal/source/xlsx"
)

type sourceKind uint8

const (
	notSource sourceKind = iota
	workbook
	textTable
	declarations
	xmlOrJSON
	unsupported
)

func kindOf(extension string) sourceKind {
	switch extension {
	case ".xlsx", ".xlsm":
		return workbook
	case ".csv", ".tsv", ".txt":
		return textTable
	case ".xml", ".json":
		return xmlOrJSON
	case typesfile.Extension:
		return declarations
	case ".xls", ".xlsb", ".ods", ".et", ".numbers":
		return unsupported
	}
	return notSource
}

// IsSource reports whether a build looks at files with this extension, given in lower case.
func IsSource(extension string) bool { return kindOf(extension) != notSource }

// IsBook is IsSource for the files that have sheets.
func IsBook(extension string) bool {
	return slices.Contains([]sourceKind{workbook, textTable, unsupported}, kindOf(extension))
}

// IsDocument is IsSource for the files that hold a tree.
func IsDocument(extension string) bool { return kindOf(extension) == xmlOrJSON }

// Extension is in lower case, with its dot.
func Extension(file string) string { return strings.ToLower(path.Ext(file)) }

// ExamineDocument takes the outline of a document, which is parsed once its type is known.
func ExamineDocument(file string, data []byte, settings layout.Layout) (*document.Outline, *diag.Diagnostic) {
	if fault := gitLeftovers(file, data); fault != nil {
		return nil, fault
	}
	return document.Examine(file, data, settings.Encoding), nil
}

// ParseDocument reads a document whole.
func ParseDocument(file string, data []byte, settings layout.Layout) (*document.Document, *diag.Diagnostic) {
	return document.Parse(file, data, settings.Encoding)
}

// ReadDeclarations reads a source that is neither a book nor a document.
func ReadDeclarations(file string, data []byte, faults *diag.List) []schema.Declaration {
	if fault := gitLeftovers(file, data); fault != nil {
		faults.Add(fault)
		return nil
	}
	return typesfile.Parse(file, data, faults)
}

// ReadBook reads a workbook or a text table. It returns nil for a .txt file that is not a table.
func ReadBook(file string, data []byte, settings layout.Layout) (*source.Book, *diag.Diagnostic) {
	if fault := gitLeftovers(file, data); fault != nil {
		return nil, fault
	}
	var book *source.Book
	var err error
	switch kindOf(Extension(file)) {
	case textTable:
		book, err = delimited.Read(file, data, settings.Encoding, settings.Delimiter)
	case unsupported:
		err = diag.New(diag.UnsupportedFile, diag.Place{File: file}, Extension(file))
	default:
		book, err = xlsx.Read(file, data)
	}
	fault, _ := errors.AsType[*diag.Diagnostic](err)
	return book, fault
}

// gitLeftovers refuses a file that git has left in place of the real one.
func gitLeftovers(file string, data []byte) *diag.Diagnostic {
	if fault := text.LargeFilePointer(file, data); fault != nil {
		return fault
	}
	isProse := Extension(file) == ".txt" && !slices.Contains(data, '\t')
	if kind := kindOf(Extension(file)); kind == workbook || kind == unsupported || isProse {
		return nil
	}
	return text.MergeConflict(file, data)
}
