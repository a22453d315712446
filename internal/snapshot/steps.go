package snapshot

import (
	"slices"
	"sync"

	"sheetpack/internal/check"
	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/layout/reading"
	"sheetpack/internal/load"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/project"
	"sheetpack/internal/resolve"
	"sheetpack/internal/source"
	"sheetpack/internal/source/document"
	"sheetpack/internal/source/sources"
	"sheetpack/internal/support/cache"
	"sheetpack/internal/support/parallel"
	"sheetpack/internal/translate"
)

// Each type here is a cache.Step: its fields are all that its Run may read.
//
//	openBook -> examineBook
//	         -> readSheets -> surveySheets
//	                       -> loadSheets -> listSubtypes, takeKeys
//	   parseDocument -> loadDocuments    -> checkTable

// content is a file with the settings for the whole of it.
type content struct {
	Name     string
	Data     []byte
	Settings layout.Layout
}

// refuse reports why a file cannot be read, unless it is not wanted anyway.
func refuse(fault *diag.Diagnostic, settings layout.Layout, faults *diag.List) {
	if layout.IsTrue(settings.Skip) {
		fault = diag.New(diag.Excluded, diag.Place{File: fault.Place.File})
	}
	faults.Add(fault)
}

// outline is what a file shows by itself.
type outline struct {
	Sheets       []string
	Book         *reading.Outline
	Document     *document.Outline
	Declarations []schema.Declaration
}

type openBook content

type openedBook struct {
	*source.Book
	fault *diag.Diagnostic
}

func (s openBook) Run(*diag.List) openedBook {
	book, fault := sources.ReadBook(s.Name, s.Data, s.Settings)
	if book == nil && fault == nil {
		fault = diag.New(diag.NotATextTable, diag.Place{File: s.Name})
	}
	return openedBook{book, fault}
}

type examineBook struct {
	Book    *cache.Derived[openedBook]
	Stated  project.Stated
	Implied string
}

func (s examineBook) Run(faults *diag.List) outline {
	book := s.Book.Get()
	if book.fault != nil {
		refuse(book.fault, s.Stated.Layout(""), faults)
		return outline{}
	}
	if slices.ContainsFunc(book.Sheets, func(sheet *source.Sheet) bool { return sheet.Name == translate.VendorSheet }) {
		faults.Add(diag.New(diag.TranslatorsWorkbook, diag.Place{File: book.File}))
		return outline{}
	}
	o := outline{Book: reading.Examine(book.Book, s.Stated.Layout, s.Implied)}
	o.Declarations = o.Book.Declarations
	faults.Merge(&o.Book.Faults)
	for _, sheet := range book.Sheets {
		o.Sheets = append(o.Sheets, sheet.Name)
	}
	return o
}

type examineDocument struct{ Content *cache.Derived[content] }

func (s examineDocument) Run(faults *diag.List) outline {
	file := s.Content.Get()
	found, fault := sources.ExamineDocument(file.Name, file.Data, file.Settings)
	if fault != nil {
		refuse(fault, file.Settings, faults)
	}
	return outline{Document: found}
}

type readDeclarations content

func (s readDeclarations) Run(faults *diag.List) outline {
	if layout.IsTrue(s.Settings.Skip) {
		return outline{}
	}
	return outline{Declarations: sources.ReadDeclarations(s.Name, s.Data, faults)}
}

type readSheets struct {
	Book *cache.Derived[openedBook]
	Plan *reading.Plan
}

func (s readSheets) Run(faults *diag.List) []reading.Sheet {
	return reading.Read(s.Book.Get().Book, s.Plan, faults)
}

type surveySheets struct {
	Sheets *cache.Derived[[]reading.Sheet]
}

// surveyed is all that the schema needs of a sheet that gives a table.
type surveyed struct {
	Index int // among its book's sheets
	Part  *resolve.Part
}

func (s surveySheets) Run(faults *diag.List) []surveyed {
	var parts []surveyed
	for i, sheet := range s.Sheets.Report(faults) {
		if sheet.Result != nil {
			parts = append(parts, surveyed{i, resolve.Survey(sheet.Result)})
		}
	}
	return parts
}

type loadSheets struct {
	Plan  *resolve.Plan
	Parts []sheetOf // one for each of the plan's
}

type sheetOf struct {
	Book  *cache.Derived[[]reading.Sheet]
	Index int
}

func (s loadSheets) Run(faults *diag.List) *table.Table {
	sheets := make([]*layout.Table, len(s.Parts))
	for i, part := range s.Parts {
		read := part.Book.Get()
		sheets[i] = read[part.Index].Result
		read[part.Index] = reading.Sheet{} // no other table needs it, so its cells can go before its book's
	}
	return load.Sheets(s.Plan, sheets, faults)
}

type parseDocument struct{ Content *cache.Derived[content] }

type parsedDocument struct {
	*document.Document
	fault *diag.Diagnostic
}

func (s parseDocument) Run(*diag.List) parsedDocument {
	file := s.Content.Get()
	parsed, fault := sources.ParseDocument(file.Name, file.Data, file.Settings)
	return parsedDocument{parsed, fault}
}

type loadDocuments struct {
	Plan      *resolve.Plan
	Documents []*cache.Derived[parsedDocument] // one for each of the plan's
}

// Run parses ahead on the other cores while it loads each document in turn.
func (s loadDocuments) Run(faults *diag.List) *table.Table {
	var ahead sync.WaitGroup
	defer ahead.Wait()
	ahead.Go(func() { parallel.For(len(s.Documents), func(i int) { s.Documents[i].Get() }) })
	parse := make([]load.Parse, len(s.Documents))
	for i, each := range s.Documents {
		parse[i] = func() (*document.Document, *diag.Diagnostic) { return each.Get().Document, each.Get().fault }
	}
	return load.Documents(s.Plan, parse, faults)
}

type listSubtypes struct{ Values *cache.Derived[*table.Table] }

func (s listSubtypes) Run(*diag.List) []schema.SubtypeUse { return s.Values.Get().SubtypeUses() }

type takeKeys struct{ Values *cache.Derived[*table.Table] }

func (s takeKeys) Run(*diag.List) *check.Keys { return check.KeysOf(s.Values.Get()) }

type checkTable struct {
	Values       *cache.Derived[*table.Table]
	References   []*cache.Derived[referred]
	Followed     []*cache.Derived[*table.Table] // by its rules
	Groups       []string
	HasAssetRoot bool
	Loading      project.AssetLoading
	Assets       *check.Assets `fingerprint:"-"` // StillHolds looks at these

	// Audiences are read from the table's schema, which gets them only after Values has been hashed.
	Audiences *cache.Derived[map[string]schema.Groups]
}

// referred is a table as others see it. An edit to its other cells does not have them checked again.
type referred struct {
	Schema *schema.Table
	Keys   *check.Keys
}

type checked struct {
	Rows   int
	Assets []string // that were found
}

func (s checkTable) Run(faults *diag.List) checked {
	context := &check.Context{Keys: map[*schema.Table]*check.Keys{}, Content: s.Assets, Groups: s.Groups}
	if s.HasAssetRoot {
		context.Assets = s.Assets
		context.Loading = s.Loading
	}
	for _, other := range s.References {
		context.Keys[other.Get().Schema] = other.Get().Keys
	}
	for _, other := range s.Followed {
		context.Followed = append(context.Followed, other.Get())
	}
	values := s.Values.Report(faults)
	return checked{Rows: values.Len, Assets: check.Table(values, context, faults)}
}

func (s checkTable) StillHolds(result checked) bool {
	return !slices.ContainsFunc(result.Assets, func(path string) bool {
		exists, _ := s.Assets.Find(path)
		return !exists
	})
}
