package translate

import (
	"cmp"
	"slices"
	"strings"
	"unsafe"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/locale"
	"sheetpack/internal/source/text"
	"sheetpack/internal/translate/po"
)

// Catalog is one PO file.
type Catalog struct {
	Name string // as diagnostics give it
	po.File

	byTable map[string][]run
}

// run is some entries that follow one another.
type run struct{ from, to int }

// ServerFolder holds, inside the folder of PO files, those with the text that no client gets.
const ServerFolder = "server"

// VendorSheet is the hidden sheet that marks a workbook as one for translators, and so as no table.
const VendorSheet = "sheetpack-text"

// ReadCatalog gives an empty catalog with a fault. The data must not change afterwards.
func ReadCatalog(name, ownLocale string, locales []string, data []byte, faults *diag.List) *Catalog {
	c := &Catalog{Name: name, byTable: map[string][]run{}}
	file, fault := parse(name, data)
	if fault == nil {
		fault = checkLanguage(name, file, ownLocale, locales)
	}
	if fault != nil {
		faults.Add(fault)
		return c
	}
	c.File = *file
	for start := 0; start < c.Len(); {
		name := tableOf(c.Context(start))
		end := start + 1
		for end < c.Len() && tableOf(c.Context(end)) == name {
			end++
		}
		c.byTable[name] = append(c.byTable[name], run{start, end})
		start = end
	}
	return c
}

func parse(name string, data []byte) (*po.File, *diag.Diagnostic) {
	if fault := text.LargeFilePointer(name, data); fault != nil {
		return nil, fault
	}
	decoded, fault := text.Decode(name, data, "")
	if fault != nil {
		return nil, diag.New(diag.PONotUTF8, fault.Place)
	}
	// A dozen locales can be hundreds of megabytes, which are not worth copying.
	file, fault := po.Parse(name, unsafe.String(unsafe.SliceData(decoded), len(decoded)))
	if fault != nil {
		return nil, cmp.Or(text.MergeConflict(name, decoded), fault)
	}
	return file, nil
}

// checkLanguage catches a file that was saved over another's.
func checkLanguage(name string, file *po.File, own string, all []string) *diag.Diagnostic {
	meant, isTag := locale.Meant(all, file.Language())
	if !isTag || own == "" || slices.Contains(meant, own) {
		return nil
	}
	return diag.New(diag.POOtherLanguage, diag.Place{File: name, Row: int(file.Header.Line)}, file.Language(), own)
}

func tableOf(context string) string {
	name, _, _ := strings.Cut(context, "/")
	return name
}

// Entries is those of several catalogs, end to end.
type Entries struct {
	All  []po.Entry
	from []*Catalog
	ends []int
}

// AllEntries joins whole catalogs.
func AllEntries(catalogs []*Catalog) Entries {
	return join(catalogs, func(c *Catalog) []run { return []run{{0, c.Len()}} })
}

func entriesOf(table string, catalogs []*Catalog) Entries {
	return join(catalogs, func(c *Catalog) []run { return c.byTable[tableOf(table)] })
}

func join(catalogs []*Catalog, part func(*Catalog) []run) Entries {
	joined := Entries{from: catalogs}
	for _, c := range catalogs {
		for _, r := range part(c) {
			joined.All = c.AppendEntries(joined.All, r.from, r.to)
		}
		joined.ends = append(joined.ends, len(joined.All))
	}
	return joined
}

// Catalog gives the one that an entry is in.
func (e Entries) Catalog(entry int) *Catalog {
	return e.from[slices.IndexFunc(e.ends, func(end int) bool { return entry < end })]
}

func (e Entries) Place(entry int) diag.Place {
	return diag.Place{File: e.Catalog(entry).Name, Row: int(e.All[entry].Line)}
}

// ReportRepeats reports each entry that went unclaimed because another has its context and source, but other words.
func (e Entries) ReportRepeats(claimed []bool, faults *diag.List) {
	spare := map[Wanted]int{}
	for i := range e.All {
		if entry := &e.All[i]; !claimed[i] && !entry.Obsolete && entry.Text != "" {
			spare[Wanted{entry.Context, entry.Source}] = i
		}
	}
	for i := 0; i < len(e.All) && len(spare) > 0; i++ {
		entry := &e.All[i]
		twin, found := spare[Wanted{entry.Context, entry.Source}]
		if found && claimed[i] && e.All[twin].Text != entry.Text {
			faults.Add(diag.New(diag.TranslatedTwice, e.Place(twin), entry.Context).WithOther(e.Place(i)))
		}
	}
}
