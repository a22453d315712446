package build

import (
	"cmp"
	"slices"
	"sync"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout/reading"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/project"
	"sheetpack/internal/snapshot/advice"
	"sheetpack/internal/source"
	"sheetpack/internal/support/cache"
)

// advise tries the fixes of the faults. A build that passes is not slowed by that, unless advice was asked for.
func (b *builder) advise() {
	if b.Advice == NoAdvice || b.Advice == AdviceOnErrors && b.Faults.Errors == 0 {
		return
	}
	wanted := func(fault *diag.Diagnostic) bool {
		return (b.Advice == AllAdvice || fault.Code.Severity() != diag.LeftOut) && (b.Only == "" || fault.Place.File == b.Only)
	}
	var files []string
	for _, f := range b.files {
		files = append(files, f.Name)
	}
	books := &bookCache{}
	advice.Advise(&b.Faults, wanted, b.project, files, func(p *project.Project, files []string) advice.Outcome {
		return b.try(p, files, books).Outcome()
	})
}

// bookCache lets trials share the books that they read.
type bookCache struct{ books sync.Map }

func (c *bookCache) read(key [3]string, read func() (*source.Book, *diag.Diagnostic)) (*source.Book, *diag.Diagnostic) {
	if c == nil {
		return read()
	}
	once, _ := c.books.LoadOrStore(key, sync.OnceValues(read))
	return once.(func() (*source.Book, *diag.Diagnostic))()
}

// try checks some files, and those that share a table with them, under other settings. The rest of the project only
// lends its declarations and its sketches.
func (b *builder) try(p *project.Project, files []string, books *bookCache) *Result {
	trial := &builder{Options: Options{KeepTables: true, Progress: &Progress{}}, Result: &Result{project: p}}
	trial.lock, trial.books, trial.checkOnly = b.lock, books, true
	for _, t := range b.targets {
		trial.targets = append(trial.targets, &target{Built: Built{Target: t.Target}, format: t.format})
	}
	wanted := b.withJoined(files)
	for _, f := range b.files {
		copied := &sourceFile{File: f.File}
		if !wanted[f.Name] {
			copied.record, copied.onlyLends = f.record, true
		}
		trial.files = append(trial.files, copied)
	}
	trial.analyse()
	return trial.Result
}

func (b *builder) withJoined(files []string) map[string]bool {
	wanted, tables := map[string]bool{}, map[string]bool{}
	for _, file := range files {
		wanted[file] = true
	}
	for _, plan := range b.Readings {
		for _, sheet := range plan.Sheets {
			tables[sheet.Table] = tables[sheet.Table] || wanted[sheet.Place.File]
		}
	}
	for _, plan := range b.Readings {
		for _, sheet := range plan.Sheets {
			if sheet.Table != "" && tables[sheet.Table] {
				wanted[sheet.Place.File] = true
			}
		}
	}
	return wanted
}

// Outcome sums up how each sheet was read, in a build that kept its tables.
func (r *Result) Outcome() advice.Outcome {
	outcome := advice.Outcome{Sheets: map[advice.SheetName]advice.Sheet{}, Faults: r.Faults.Items}
	loaded := map[advice.SheetName]*table.Table{}
	records := map[advice.SheetName]int{}
	for i, plan := range r.Plans {
		for _, part := range plan.Parts {
			loaded[advice.NameOf(part.Part.Layout.Place)] = r.Tables[i]
		}
		for _, origin := range r.Tables[i].Origins {
			if plan.Parts != nil {
				records[advice.NameOf(plan.Parts[origin.Source].Part.Layout.Place)]++
			}
		}
		for _, document := range plan.Documents {
			name := advice.SheetName{File: document.File}
			outcome.Sheets[name] = advice.Sheet{IsTable: true, Table: plan.Table.Name, Rows: 1, Records: 1, Digest: cache.Fingerprint(document, r.Tables[i].Fingerprint()).Lo}
		}
	}
	values := map[*table.Table]uint64{}
	for _, sheet := range r.Sheets {
		name := advice.NameOf(sheet.Place)
		if t := loaded[name]; t != nil && values[t] == 0 {
			values[t] = t.Fingerprint()
		}
		summed := sumUp(sheet, values[loaded[name]])
		summed.Records = cmp.Or(records[name], summed.Rows)
		outcome.Sheets[name] = summed
	}
	return outcome
}

func sumUp(sheet reading.Sheet, values uint64) advice.Sheet {
	summed := advice.Sheet{IsTable: sheet.Result != nil, Table: sheet.Table, RowsUnsure: sheet.RowsUnsure}
	t := sheet.Tentative
	if t == nil {
		return summed
	}
	summed.Rows, summed.HeaderRows = len(t.Rows), len(t.Header)
	var groups []schema.Groups
	for _, column := range t.Columns {
		groups = append(groups, column.Groups)
		if !column.Groups.Reaches(schema.Client) && !slices.Contains(summed.Withheld, column.Name) {
			summed.Withheld = append(summed.Withheld, column.Name)
		}
	}
	if summed.IsTable {
		summed.Digest = cache.Fingerprint(values, groups, t.Groups, t.RowGroups, len(t.Rows)).Lo
	}
	return summed
}
