package advice

import (
	"maps"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/project"
)

// trial is a line, and what the project gave without it and with it.
type trial struct {
	diag.Offer
	failsAtRow bool

	cause         cause
	fix           diag.Fix
	meant         map[SheetName]bool
	before, after Outcome
}

// try reports whether a line settles a cause and does no harm.
func (a *adviser) try(c cause, fix diag.Fix, sheets []diag.Place, pattern string) (trial, bool) {
	t := trial{cause: c, fix: fix, meant: map[SheetName]bool{}}
	t.Line = fix.Line(pattern)
	t.Sample = fix.Sample
	t.ShowResult = fix.IsChoice
	changed := a.project.WithLine(t.Line)
	if changed == nil {
		return t, false
	}
	for _, sheet := range sheets {
		t.meant[NameOf(sheet)] = true
	}
	files := slices.DeleteFunc(slices.Clone(a.files), func(file string) bool {
		return !project.MatchesFile(pattern, file) && file != c[0].Other.File
	})
	t.before = a.baseline(files)
	t.after = a.check(changed, files)
	if !t.settles() || !t.sparesOthers() || !t.readsBetter() {
		return t, false
	}
	t.sumUp()
	return t, true
}

func (a *adviser) baseline(files []string) Outcome {
	key := strings.Join(files, "\n")
	if _, known := a.baselines[key]; !known {
		a.baselines[key] = a.check(a.project, files)
	}
	return a.baselines[key]
}

// isMeant reports a sheet that the line is for, by its own name or by its file's.
func (t *trial) isMeant(name SheetName) bool {
	return t.meant[name] || t.meant[SheetName{File: name.File}]
}

func (t *trial) settles() bool {
	places := map[diag.Place]bool{}
	for _, fault := range t.cause {
		places[fault.Place] = true
	}
	return !slices.ContainsFunc(t.after.Faults, func(fault *diag.Diagnostic) bool {
		return fault.Code == t.cause[0].Code && places[fault.Place] && causeKey(fault) == causeKey(t.cause[0])
	})
}

// errors counts each sheet's errors by code.
func (o Outcome) errors() map[SheetName]map[diag.Code]int {
	counts := map[SheetName]map[diag.Code]int{}
	for _, fault := range o.Faults {
		if fault.Code.Severity() != diag.Error {
			continue
		}
		name := NameOf(fault.Place)
		if counts[name] == nil {
			counts[name] = map[diag.Code]int{}
		}
		counts[name][fault.Code]++
	}
	return counts
}

// gainsErrors reports a sheet, among those that pass a test, that has more errors of some code than it had.
func (t *trial) gainsErrors(among func(SheetName) bool) bool {
	before := t.before.errors()
	for name, counts := range t.after.errors() {
		for code, count := range counts {
			if among(name) && count > before[name][code] {
				return true
			}
		}
	}
	return false
}

// sparesOthers reports that every other sheet which the pattern reaches is read as it was.
func (t *trial) sparesOthers() bool {
	for _, outcome := range []Outcome{t.before, t.after} {
		for name := range outcome.Sheets {
			if !t.isMeant(name) && !t.spares(name) {
				return false
			}
		}
	}
	return !t.gainsErrors(func(name SheetName) bool { return !t.isMeant(name) && t.before.Sheets[name].IsTable })
}

// spares also allows for a sheet that keeps its own rows, but whose table changes with a sheet that the line is for.
func (t *trial) spares(name SheetName) bool {
	was := t.before.Sheets[name]
	is := t.after.Sheets[name]
	if was.Digest == is.Digest && was.IsTable == is.IsTable {
		return true
	}
	keepsRows := was.IsTable && is.IsTable && was.Rows == is.Rows && was.HeaderRows == is.HeaderRows
	// A workbook's only table is named after the file, and one of several after its sheet.
	isRenamed := t.fix.Key == "skip" && was.Table != is.Table
	return keepsRows && (isRenamed || t.joinsMeant(is.Table))
}

// joinsMeant reports a table that has a sheet which the line is for.
func (t *trial) joinsMeant(table string) bool {
	for name, sheet := range t.after.Sheets {
		if t.isMeant(name) && sheet.IsTable && sheet.Table == table {
			return true
		}
	}
	return false
}

// readsBetter reports that no record is lost, no header row has become one, and no new error has come of it. Only the
// team can weigh a choice, so it is enough that one keeps a record, or plainly says that it keeps none.
func (t *trial) readsBetter() bool {
	kept := 0
	for name, is := range t.after.Sheets {
		if !t.isMeant(name) {
			continue
		}
		kept += is.Rows
		was := t.before.Sheets[name]
		if !t.fix.IsChoice && was.IsTable && (is.Rows < was.Rows || is.HeaderRows < was.HeaderRows) {
			return false
		}
	}
	wasNotice := t.cause[0].Code.Severity() == diag.LeftOut
	switch {
	case t.fix.IsChoice && !wasNotice:
		return kept > 0 || t.fix.Key != "marker"
	case wasNotice && kept == 0:
		return false
	}
	// A sheet that could not be read at all may have errors that had nothing to do with the line.
	return !t.gainsErrors(func(name SheetName) bool {
		return t.isMeant(name) && (wasNotice || t.before.Sheets[name].IsTable)
	})
}

func (t *trial) sumUp() {
	rows := 0
	unsure := false
	var withheld []string
	for name, sheet := range t.after.Sheets {
		if t.isMeant(name) {
			rows += sheet.Records
			unsure = unsure || sheet.RowsUnsure
			withheld = append(withheld, sheet.Withheld...)
		}
	}
	if !unsure {
		t.Rows = &rows
	}
	t.Withheld = slices.Compact(slices.Sorted(slices.Values(withheld)))
	causes := map[string]bool{}
	asked := t.cause[0].Place
	for _, fault := range t.after.Faults {
		if fault.Code.Severity() != diag.Error || !t.isMeant(NameOf(fault.Place)) {
			continue
		}
		folds := fault.Code.Entry().Folds
		if !folds || !causes[causeKey(fault)] {
			t.Errors++
		}
		causes[causeKey(fault)] = true
		t.failsAtRow = t.failsAtRow || !folds && NameOf(fault.Place) == NameOf(asked) && fault.Place.Row == asked.Row
	}
}

// Changed lists the sheets that two outcomes read differently, or find other errors in.
func Changed(before, after Outcome) []diag.Place {
	var changed []diag.Place
	had := before.errors()
	has := after.errors()
	for name, was := range before.Sheets {
		is := after.Sheets[name]
		if was.Digest != is.Digest || was.Table != is.Table || !maps.Equal(had[name], has[name]) {
			changed = append(changed, diag.Place{File: name.File, Sheet: name.Sheet, Grid: true})
		}
	}
	slices.SortFunc(changed, diag.Place.Compare)
	return changed
}
