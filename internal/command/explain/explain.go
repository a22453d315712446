// Package explain accounts for every filled cell of a file: as data, as header, or as left out by a rule with a name.
package explain

import (
	"os"
	"slices"

	"sheetpack/internal/build"
	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/layout/reading"
	"sheetpack/internal/project"
	"sheetpack/internal/source/sources"
)

type Account struct {
	File   string  `json:"file"`
	Sheets []Sheet `json:"sheets"`
}

type Sheet struct {
	Name    string        `json:"sheet"`
	Table   string        `json:"table,omitempty"`
	Rows    int           `json:"rows"`
	Stated  layout.Layout `json:"stated"`
	Guessed layout.Layout `json:"guessed"`
	Pinned  bool          `json:"pinned"`
	Reasons []Reason      `json:"reasons"`
	Ranges  []Range       `json:"ranges"`
}

type Reason struct {
	Rule string `json:"rule"`
	Cell string `json:"cell,omitempty"`
}

type Range struct {
	Range string `json:"range"`
	layout.Use
	Cells int `json:"cells"` // that are filled
}

// File explains one file of a project, and gives the faults in it and in the project's own files.
func File(p *project.Project, file project.File) (Account, *diag.List) {
	result := build.Run(p, build.Options{KeepTables: true, Only: file.Name, Advice: build.AllAdvice})
	var faults diag.List
	for _, fault := range result.Faults.Items {
		if name := fault.Place.File; name == file.Name || fault.Code.Severity() == diag.Error && (name == project.FileName || fault.Code == diag.BadLock) {
			faults.Add(fault)
		}
	}
	account := Account{File: file.Name, Sheets: []Sheet{}}
	for _, sheet := range result.Sheets {
		account.Sheets = append(account.Sheets, describe(sheet))
	}
	if result.Sheets == nil {
		account.passOver(file, p.Stated(file.Name).Layout(""), &faults)
	}
	return account, &faults
}

func describe(read reading.Sheet) Sheet {
	sheet := Sheet{Name: read.Place.Sheet, Stated: read.Stated(), Guessed: read.Amended.With(read.Guessed), Pinned: read.Pinned}
	if read.Result != nil {
		sheet.Table, sheet.Rows = read.Table, len(read.Result.Rows)
	}
	sheet.Reasons = []Reason{}
	for _, reason := range read.Reasons {
		sheet.Reasons = append(sheet.Reasons, Reason{string(reason.Rule), reason.Place.Cell()})
	}
	sheet.Ranges = rangesOf(read.Account)
	return sheet
}

func rangesOf(account *layout.Account) []Range {
	ranges := []Range{}
	for _, block := range account.Ranges() {
		address := block.First.Cell()
		if block.Last != block.First {
			address += ":" + block.Last.Cell()
		}
		ranges = append(ranges, Range{address, block.Use, block.Cells})
	}
	return ranges
}

// passOver accounts for a file that the build does not read, by the rule that it gave or else as excluded.
func (a *Account) passOver(file project.File, stated layout.Layout, faults *diag.List) {
	data, err := os.ReadFile(file.Path)
	if err != nil {
		faults.Add(project.Unreadable(file.Name, err))
		return
	}
	book, _ := sources.ReadBook(file.Name, data, stated) // the build has reported why not, if it tried
	if book == nil {
		return
	}
	rule := diag.Excluded
	if at := slices.IndexFunc(faults.Items, func(d *diag.Diagnostic) bool { return d.Place.File == file.Name }); at >= 0 {
		rule = faults.Items[at].Code
	}
	for _, sheet := range book.Sheets {
		if sheet.Rows() > 0 {
			ranges := rangesOf(layout.Whole(sheet, layout.LeftOutBy(rule)))
			a.Sheets = append(a.Sheets, Sheet{Name: sheet.Name, Stated: stated, Reasons: []Reason{}, Ranges: ranges})
		}
	}
}
