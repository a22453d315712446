package build

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/zeebo/xxh3"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/layout/reading"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project"
	"sheetpack/internal/resolve"
	"sheetpack/internal/source"
	"sheetpack/internal/source/sources"
	"sheetpack/internal/support/parallel"
)

const maxFileMegabytes = 500

// sourceFile is parsed only when its record cannot be reused, or a table in it has to be loaded.
type sourceFile struct {
	project.File
	stated    project.Stated
	record    *fileRecord
	reused    bool
	onlyLends bool // its tables are not wanted

	data   []byte // until it is parsed
	book   *source.Book
	plan   *reading.Plan
	sheets []reading.Sheet
	tables []*layout.Table // one for each of the record's parts
	reopen sync.Once
}

func (b *builder) readSources() resolve.Input {
	exists := map[string]bool{}
	for _, f := range b.files {
		exists[f.Name] = true
	}
	size := func(i int) int { return b.files[i].Size }
	parallel.LargestFirst(len(b.files), size, func(i int) {
		if f := b.files[i]; f.record == nil {
			b.examine(f, func(file string) bool { return exists[file] })
			b.Progress.Done.Add(int64(f.Size))
		}
	})
	b.planBooks()
	parallel.LargestFirst(len(b.files), size, func(i int) { b.follow(b.files[i]) })
	return b.gather()
}

func (b *builder) examine(f *sourceFile, exists func(file string) bool) {
	f.record, f.stated = &fileRecord{}, b.project.Stated(f.Name)
	fault := reading.PassOver(f.Name, f.stated.Layout(""), exists)
	if fault == nil {
		f.data, fault = readFile(f.File)
	}
	if fault != nil {
		f.record.Faults.Add(fault)
		return
	}
	if b.Previous != nil {
		f.record.Key = b.key(f.stated, xxh3.Hash128(f.data))
	}
	if old := b.previous().Files[f.Name]; old != nil && old.Key == f.record.Key {
		f.record, f.reused = old, true
		return
	}
	b.parse(f, f.record)
	if f.onlyLends {
		f.book = nil
	}
}

func readFile(file project.File) ([]byte, *diag.Diagnostic) {
	if file.Size > maxFileMegabytes<<20 {
		return nil, diag.New(diag.FileTooLarge, diag.Place{File: file.Name}, strconv.Itoa(maxFileMegabytes))
	}
	data, err := os.ReadFile(file.Path)
	if err != nil {
		return nil, project.Unreadable(file.Name, err)
	}
	return data, nil
}

func (b *builder) parse(f *sourceFile, into *fileRecord) {
	b.fresh.Store(true)
	data, settings := f.data, f.stated.Layout("")
	var fault *diag.Diagnostic
	switch {
	case sources.IsDocument(f.Extension()):
		into.Outline, fault = sources.ExamineDocument(f.Name, data, settings)
	case !sources.IsBook(f.Extension()):
		if !layout.IsTrue(settings.Skip) {
			into.Declarations = sources.ReadDeclarations(f.Name, data, &into.Faults)
		}
	default:
		f.data = nil
		key := [3]string{f.Name, settings.Encoding, settings.Delimiter}
		f.book, fault = b.books.read(key, func() (*source.Book, *diag.Diagnostic) { return sources.ReadBook(f.Name, data, settings) })
		if f.book == nil && fault == nil {
			fault = diag.New(diag.NotATextTable, diag.Place{File: f.Name})
		}
	}
	switch {
	case fault != nil && layout.IsTrue(settings.Skip):
		into.Faults.Add(diag.New(diag.Excluded, diag.Place{File: f.Name}))
	case fault != nil:
		into.Faults.Add(fault)
	case f.book != nil:
		into.Book = reading.Examine(f.book, f.stated.Layout)
		into.Declarations = into.Book.Declarations
		into.Faults.Merge(&into.Book.Faults)
		for _, sheet := range f.book.Sheets {
			into.Sheets = append(into.Sheets, sheet.Name)
		}
	}
}

func (b *builder) planBooks() {
	var books []*sourceFile
	var outlines []*reading.Outline
	var declared []schema.Declaration
	for _, f := range b.files {
		declared = append(declared, f.record.Declarations...)
		if f.record.Book != nil {
			books = append(books, f)
			outlines = append(outlines, f.record.Book)
		}
	}
	b.Readings = reading.Settle(outlines, declared, b.lock, &b.Faults)
	for i, f := range books {
		f.plan = b.Readings[i]
	}
}

// follow reads a book by its plan, unless its record was made by the same one.
func (b *builder) follow(f *sourceFile) {
	if f.plan == nil || f.onlyLends {
		return
	}
	planKey := b.key(f.plan)
	if f.reused && f.record.PlanKey == planKey {
		return
	}
	if f.reused {
		f.record, f.reused = &fileRecord{Key: f.record.Key}, false
		b.parse(f, f.record)
	}
	f.record.PlanKey = planKey
	b.readTables(f, &f.record.Faults)
	for _, sheet := range f.tables {
		f.record.Parts = append(f.record.Parts, resolve.Survey(sheet))
	}
}

func (b *builder) readTables(f *sourceFile, faults *diag.List) {
	f.sheets = reading.Read(f.book, f.plan, faults)
	for _, sheet := range f.sheets {
		if sheet.Result != nil {
			f.tables = append(f.tables, sheet.Result)
		}
	}
	if !b.KeepTables {
		f.book, f.sheets = nil, nil
	}
}

// gather hands resolve what the files hold.
func (b *builder) gather() resolve.Input {
	input := resolve.Input{Lock: b.lock, Documents: b.documents(), Unreadable: map[string]bool{}, Partial: b.checkOnly}
	sheets := map[string][]string{}
	for _, f := range b.files {
		input.Declarations = append(input.Declarations, f.record.Declarations...)
		sheets[f.Name] = f.record.Sheets
		for _, name := range f.missingTables() {
			input.Unreadable[strings.ToLower(name)] = true
		}
		if f.onlyLends {
			continue
		}
		input.InQuestion = input.InQuestion || f.plan != nil && f.plan.Tables() > len(f.record.Parts)
		input.Parts = append(input.Parts, f.record.Parts...)
		b.Faults.Merge(&f.record.Faults)
		b.Sheets = append(b.Sheets, f.sheets...)
		if f.book != nil {
			b.Books = append(b.Books, f.book)
		}
	}
	b.project.CheckPatterns(sheets, &b.Faults)
	return input
}

// missingTables names the tables that a file may have but does not give, so that references to them are no new faults.
func (f *sourceFile) missingTables() []string {
	var names []string
	if f.record.Faults.Errors > 0 {
		names = append(slices.Clone(f.record.Sheets), layout.Stem(f.Name), f.stated.Layout("").ReadPath(f.Name).Name)
	}
	if f.plan == nil {
		return names
	}
	for _, sheet := range f.plan.Sheets {
		if sheet.Kind != reading.SheetInQuestion && f.record.Faults.Errors == 0 {
			continue
		}
		names = append(names, sheet.Table)
		if sheet.Listing != nil {
			names = append(names, sheet.Listing.FullName)
		}
	}
	return names
}

// take hands over the cells of one of the file's parts, so that they can be freed once its table is compiled.
func (b *builder) take(f *sourceFile, part *resolve.Part) *layout.Table {
	f.reopen.Do(func() {
		if f.reused { // its faults are already in its record
			b.parse(f, &fileRecord{})
			b.readTables(f, &diag.List{})
		}
	})
	i := slices.Index(f.record.Parts, part)
	sheet := f.tables[i]
	f.tables[i] = nil
	return sheet
}
