package build

import (
	"errors"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/zeebo/xxh3"

	"sheetpack/internal/cache"
	"sheetpack/internal/diag"
	"sheetpack/internal/document"
	"sheetpack/internal/layout"
	"sheetpack/internal/parallel"
	"sheetpack/internal/project"
	"sheetpack/internal/resolve"
	"sheetpack/internal/source"
	"sheetpack/internal/source/delimited"
	"sheetpack/internal/source/xlsx"
	"sheetpack/internal/typesfile"
)

const maxFileMegabytes = 500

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

// ReadBook reads a workbook or a text table. It returns nil for a .txt file that is not a table.
func ReadBook(file project.File, data []byte, settings project.Settings) (*source.Book, *diag.Diagnostic) {
	var book *source.Book
	var err error
	switch kindOf(file.Extension()) {
	case textTable:
		book, err = delimited.Read(file.Name, data, settings.Encoding, settings.Delimiter)
	case unsupported:
		err = diag.New(diag.UnsupportedFile, diag.Place{File: file.Name}, file.Extension())
	default:
		book, err = xlsx.Read(file.Name, data)
	}
	fault, _ := errors.AsType[*diag.Diagnostic](err)
	return book, fault
}

// sourceFile is parsed only when its record cannot be reused, or a table in it has to be loaded.
type sourceFile struct {
	project.File
	record *fileRecord
	reused bool

	data     []byte // until it is parsed
	book     *source.Book
	examined *layout.Examined
	context  layout.Context
	tables   []*layout.Table // one for each of the record's parts
	reopen   sync.Once
}

func (b *builder) readSources() resolve.Input {
	for _, file := range b.project.Files(IsSource, &b.Faults) {
		b.files = append(b.files, &sourceFile{File: file})
		b.Progress.Total.Add(2 * int64(file.Size))
	}
	size := func(i int) int { return b.files[i].Size }
	settingsKey := b.key(b.project.SheetSettings())
	parallel.LargestFirst(len(b.files), size, func(i int) {
		b.examine(b.files[i], settingsKey)
		b.Progress.Done.Add(int64(size(i)))
	})

	names, clues := make([]string, len(b.files)), make([]layout.Clues, len(b.files))
	for i, f := range b.files {
		names[i], clues[i] = f.Name, f.record.Clues
	}
	contexts := layout.Contexts(names, clues)
	parallel.LargestFirst(len(b.files), size, func(i int) { b.settle(b.files[i], contexts[i]) })

	input := resolve.Input{Lock: b.lock, Documents: b.documents(), Unreadable: map[string]bool{}}
	sheets := map[string][]string{}
	for _, f := range b.files {
		input.Parts, input.Declarations = append(input.Parts, f.record.Parts...), append(input.Declarations, f.record.Declarations...)
		b.Faults.Merge(&f.record.Faults)
		if sheets[f.Name] = f.record.Sheets; f.record.Faults.Errors > 0 {
			for _, name := range append(slices.Clone(f.record.Sheets), strings.TrimSuffix(path.Base(f.Name), path.Ext(f.Name))) {
				input.Unreadable[strings.ToLower(name)] = true
			}
		}
		if f.book != nil {
			b.Books = append(b.Books, f.book)
		}
	}
	b.project.CheckPatterns(sheets, &b.Faults)
	return input
}

func (b *builder) examine(f *sourceFile, settingsKey cache.Key) {
	f.record = &fileRecord{}
	var err error
	if f.Size > maxFileMegabytes<<20 {
		f.record.Faults.Add(diag.New(diag.FileTooLarge, diag.Place{File: f.Name}, strconv.Itoa(maxFileMegabytes)))
		return
	} else if f.data, err = os.ReadFile(f.Path); err != nil {
		f.record.Faults.Add(project.Unreadable(f.Name, err))
		return
	}
	if b.Previous != nil {
		f.record.Key = b.key(f.Name, xxh3.Hash128(f.data), settingsKey)
	}
	if old := b.previous().Files[f.Name]; old != nil && old.Key == f.record.Key {
		f.record, f.reused = old, true
		return
	}
	b.parse(f, f.record)
}

func (b *builder) parse(f *sourceFile, into *fileRecord) {
	b.fresh.Store(true)
	data, settings := f.data, b.project.Settings(f.Name, "")
	if kindOf(f.Extension()) == xmlOrJSON { // it is parsed once its type is known
		into.Outline = document.Examine(f.Name, data, settings.Encoding)
		return
	}
	f.data = nil
	if kindOf(f.Extension()) == declarations {
		into.Declarations = typesfile.Parse(f.Name, data, &into.Faults)
		return
	}
	book, fault := ReadBook(f.File, data, settings)
	switch {
	case fault != nil && settings.Skip != nil && *settings.Skip:
		into.Faults.Add(diag.New(diag.Excluded, diag.Place{File: f.Name}))
	case fault != nil:
		into.Faults.Add(fault)
	case book == nil:
		into.Faults.Add(diag.New(diag.NotATextTable, diag.Place{File: f.Name}))
	default:
		f.examined = layout.Examine(book, func(sheet string) project.Settings { return b.project.Settings(f.Name, sheet) })
		into.Clues = f.examined.Clues()
		for _, sheet := range book.Sheets {
			into.Sheets = append(into.Sheets, sheet.Name)
		}
		if b.KeepTables {
			f.book = book
		}
	}
}

func (b *builder) settle(f *sourceFile, context layout.Context) {
	f.context = context
	contextKey := b.key(context)
	if f.reused && f.record.ContextKey == contextKey {
		return
	}
	if f.reused {
		f.record, f.reused = &fileRecord{Key: f.record.Key}, false
		b.parse(f, f.record)
	}
	if f.record.ContextKey = contextKey; f.examined == nil {
		return
	}
	found := f.examined.Settle(context, &f.record.Faults)
	f.tables, f.examined, f.record.Declarations = found.Tables, nil, found.Declarations
	for _, sheet := range f.tables {
		f.record.Parts = append(f.record.Parts, resolve.Survey(sheet))
	}
}

// take hands over the cells of one of the file's parts, so that they can be freed once its table is compiled.
func (b *builder) take(f *sourceFile, part *resolve.Part) *layout.Table {
	f.reopen.Do(func() {
		if f.reused { // its faults are already in its record
			b.parse(f, &fileRecord{})
			f.tables, f.examined = f.examined.Settle(f.context, &diag.List{}).Tables, nil
		}
	})
	i := slices.Index(f.record.Parts, part)
	sheet := f.tables[i]
	f.tables[i] = nil
	return sheet
}
