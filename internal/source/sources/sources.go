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
	"sheetpack/internal/source/document"
	"sheetpack/internal/source/reader"
	"sheetpack/internal/source/text"
)

// describe gives an empty description for an extension that no source has.
func describe(extension string) reader.Description {
	for i := range all {
		if slices.Contains(all[i].Extensions, extension) {
			return all[i]
		}
	}
	return reader.Description{}
}

// IsSource reports whether a build looks at files with this extension, given in lower case.
func IsSource(extension string) bool { return describe(extension).Extensions != nil }

// IsBook is IsSource for the files that have sheets.
func IsBook(extension string) bool { return describe(extension).Sheets != nil }

// IsDocument is IsSource for the files that hold a tree.
func IsDocument(extension string) bool { return describe(extension).Tree != nil }

// Extension is in lower case, with its dot.
func Extension(file string) string { return strings.ToLower(path.Ext(file)) }

// Identify gives the extension to read a file by: its own if that is a source's, else the one that its first bytes
// tell, else that of a text table.
func Identify(file string, data []byte) (extension string) {
	if IsSource(Extension(file)) {
		return Extension(file)
	}
	if kind := recognise(data); kind.Extensions != nil {
		return kind.Extensions[0]
	}
	return usualText.Extensions[0]
}

// recognise is describe for a file's first bytes.
func recognise(data []byte) reader.Description {
	for _, kind := range all {
		if kind.Recognise != nil && kind.Recognise(data) {
			return kind
		}
	}
	return reader.Description{}
}

// IsCutShort is true of a file that starts as some source's files do and lacks their end, as it does during a save.
func IsCutShort(data []byte) bool {
	kind := recognise(data)
	return kind.IsWhole != nil && !kind.IsWhole(data)
}

// Conversions lists the names that a file may have been converted to or from, such as Items.xlsx for Items.xls.
func Conversions(file string) (names []string) {
	if !describe(Extension(file)).IsConvertedOut {
		return nil
	}
	stem := strings.TrimSuffix(file, path.Ext(file))
	for _, kind := range all {
		for _, extension := range kind.Extensions {
			if kind.Sheets != nil && extension != Extension(file) {
				names = append(names, stem+extension, stem+strings.ToUpper(extension))
			}
		}
	}
	return names
}

// ExamineDocument takes the outline of a file for which IsDocument holds. It is parsed once its type is known.
func ExamineDocument(file string, data []byte, settings layout.Layout) (*document.Outline, *diag.Diagnostic) {
	kind := describe(Extension(file))
	if fault := gitLeftovers(kind, file, data); fault != nil {
		return nil, fault
	}
	return kind.Tree.Examine(file, data, settings.Encoding), nil
}

// ParseDocument reads the whole of a file for which IsDocument holds.
func ParseDocument(file string, data []byte, settings layout.Layout) (*document.Document, *diag.Diagnostic) {
	return describe(Extension(file)).Tree.Parse(file, data, settings.Encoding)
}

// ReadDeclarations reads a source that is neither a book nor a document.
func ReadDeclarations(file string, data []byte, faults *diag.List) []schema.Declaration {
	kind := describe(Extension(file))
	if fault := gitLeftovers(kind, file, data); fault != nil {
		faults.Add(fault)
		return nil
	}
	return kind.Declarations(file, data, faults)
}

// ReadBook reads a file's sheets, as a workbook's if its extension is not a book's.
// It gives neither a book nor a fault for a .txt file that is not a table.
func ReadBook(file string, data []byte, settings layout.Layout) (*source.Book, *diag.Diagnostic) {
	return ReadBookAs(file, data, reader.Settings{
		Encoding:      settings.Encoding,
		Delimiter:     settings.Delimiter,
		KeepsLineEnds: settings.LineEnds == layout.LineEndsStored,
	})
}

// ReadBookAs is ReadBook with the reader's own settings.
func ReadBookAs(file string, data []byte, stated reader.Settings) (*source.Book, *diag.Diagnostic) {
	kind := describe(Extension(file))
	if kind.Sheets == nil {
		kind = usualWorkbook
	}
	book, err := kind.Sheets(file, data, stated)
	if err != nil && kind.Recognise != nil { // a workbook of another kind may have been renamed
		if actual := recognise(data); actual.Sheets != nil && !slices.Equal(actual.Extensions, kind.Extensions) {
			book, err = actual.Sheets(file, data, stated)
		}
	}
	if book == nil && err == nil { // a conflict in prose is not the build's concern
		return nil, text.LargeFilePointer(file, data)
	}
	if fault := gitLeftovers(kind, file, data); fault != nil {
		return nil, fault
	}
	fault, _ := errors.AsType[*diag.Diagnostic](err)
	return book, fault
}

// gitLeftovers refuses a file that git has left in place of the real one.
func gitLeftovers(kind reader.Description, file string, data []byte) *diag.Diagnostic {
	fault := text.LargeFilePointer(file, data)
	if fault == nil && kind.IsText {
		return text.MergeConflict(file, data)
	}
	return fault
}
