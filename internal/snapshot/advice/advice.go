// Package advice groups faults by their cause, and tries the settings that might settle each before any is shown.
package advice

import (
	"cmp"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/project"
)

// Outcome is what checking some of a project's files gave.
type Outcome struct {
	Sheets map[SheetName]Sheet
	Faults []*diag.Diagnostic
}

type SheetName struct{ File, Sheet string }

func NameOf(place diag.Place) SheetName { return SheetName{place.File, place.Sheet} }

// Sheet sums up how a sheet was read.
type Sheet struct {
	IsTable    bool
	Table      string
	Rows       int  // of the sheet
	Records    int  // fewer, where a record runs down several rows
	RowsUnsure bool // another question could change them
	HeaderRows int
	Withheld   []string // the columns that a client does not get
	Digest     uint64   // of its names, types, groups and values
}

// Check reads some files of a project and checks their tables.
type Check func(p *project.Project, files []string) Outcome

// mostCauses bounds the time spent on trials. It is as many faults as are printed by default.
const mostCauses = 50

// Advise gives faults of one cause the same Cause, and gives the first of each the lines that were seen to work.
// Only faults that are wanted get lines. Faults may be cached, so those that change are replaced by copies.
func Advise(faults *diag.List, wanted func(*diag.Diagnostic) bool, p *project.Project, files []string, check Check) {
	a := adviser{project: p, files: files, check: check, baselines: map[string]Outcome{}}
	causes := groupByCause(faults, wanted)
	slices.SortStableFunc(causes, func(x, y cause) int {
		return cmp.Compare(x[0].Code.Severity(), y[0].Code.Severity())
	})
	for _, c := range causes {
		a.advise(c)
	}
}

type adviser struct {
	project   *project.Project
	files     []string
	check     Check
	baselines map[string]Outcome // by the files that were read
	tried     int
	numbered  int
}

// cause is the faults that one line might settle.
type cause []*diag.Diagnostic

func groupByCause(faults *diag.List, wanted func(*diag.Diagnostic) bool) []cause {
	var causes []cause
	at := map[string]int{}
	for i, fault := range faults.Items {
		if !wanted(fault) || fault.Fixes == nil && !fault.Code.Entry().Folds {
			continue
		}
		faults.Items[i] = new(*fault)
		key := causeKey(fault)
		if _, seen := at[key]; !seen {
			at[key] = len(causes)
			causes = append(causes, nil)
		}
		causes[at[key]] = append(causes[at[key]], faults.Items[i])
	}
	return causes
}

func causeKey(fault *diag.Diagnostic) string {
	parts := []string{string(fault.Code)}
	if fault.Fixes == nil {
		return strings.Join(slices.Concat(parts, fault.Args, []string{fault.Text}), "\n")
	}
	fix := fault.Fixes[0]
	if !fault.Code.Entry().Folds {
		parts = append(parts, fix.Sheet.Pattern())
	}
	return strings.Join(append(parts, fix.Key, fix.Value), "\n")
}

// advise looks for one line for the whole cause, and failing that for one for each of its files.
func (a *adviser) advise(c cause) {
	c[0].Offers = a.offers(c)
	byFile := splitByFile(c)
	if c[0].Offers == nil && len(byFile) > 1 && a.offers(byFile[0]) != nil {
		for _, part := range byFile {
			a.advise(part)
		}
		return
	}
	if c[0].Code.Entry().Folds && len(c) > 1 {
		a.numbered++
		for _, fault := range c {
			fault.Cause = a.numbered
		}
	}
}

// splitByFile relies on faults being in order of place.
func splitByFile(c cause) []cause {
	var parts []cause
	for i, fault := range c {
		if i == 0 || fault.Place.File != c[i-1].Place.File {
			parts = append(parts, nil)
		}
		parts[len(parts)-1] = append(parts[len(parts)-1], fault)
	}
	return parts
}

// offers tries each fix that all the faults have in common.
func (a *adviser) offers(c cause) []diag.Offer {
	if a.tried >= mostCauses || c[0].Fixes == nil {
		return nil
	}
	a.tried++
	var passed []trial
	for choice := range c[0].Fixes {
		fix, sheets, shared := c.sharedFix(choice)
		if !shared {
			continue
		}
		for _, pattern := range Patterns(sheets) {
			if t, works := a.try(c, fix, sheets, pattern); works {
				passed = append(passed, t)
				break
			}
		}
	}
	// A reading in which the very row in question is faulty has been disproved.
	if slices.ContainsFunc(passed, func(t trial) bool { return !t.failsAtRow }) {
		passed = slices.DeleteFunc(passed, func(t trial) bool { return t.failsAtRow })
	}
	var offers []diag.Offer
	for _, t := range passed {
		t.ShowResult = t.ShowResult || len(passed) > 1
		offers = append(offers, t.Offer)
	}
	return offers
}

// sharedFix merges one of the choices of every fault, and lists the sheets that it is for.
func (c cause) sharedFix(choice int) (fix diag.Fix, sheets []diag.Place, shared bool) {
	fix = c[0].Fixes[choice]
	fix.Entries = nil
	for _, fault := range c {
		if choice >= len(fault.Fixes) {
			return fix, nil, false
		}
		own := fault.Fixes[choice]
		if own.Key != fix.Key || own.Value != fix.Value || own.ForOneSheet && own.Sheet != fix.Sheet {
			return fix, nil, false
		}
		fix.Entries = addEntries(fix.Entries, own.Entries)
		sheets = append(sheets, own.Sheet)
	}
	slices.SortFunc(sheets, diag.Place.Compare)
	return fix, slices.Compact(sheets), true
}

// addEntries keeps the longest spelling of a code, since one sheet may have lost the zero of 010 in every cell.
func addEntries(all, more map[string]string) map[string]string {
	if all == nil && more != nil {
		all = map[string]string{}
	}
	for key, value := range more {
		longest := true
		for other := range all {
			if strings.TrimLeft(other, "0") != strings.TrimLeft(key, "0") {
				continue
			}
			longest = len(key) > len(other)
			if longest {
				delete(all, other)
			}
		}
		if longest {
			all[key] = value
		}
	}
	return all
}
