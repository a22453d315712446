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

	byTable map[string][]po.Entry
}

// ServerFolder holds, inside the folder of PO files, those with the text that no client gets.
const ServerFolder = "server"

// VendorSheet is the hidden sheet that marks a workbook as one for translators, and so as no table.
const VendorSheet = "sheetpack-text"

// ReadCatalog gives an empty catalog with a fault. The data must not change afterwards.
func ReadCatalog(name, ownLocale string, locales []string, data []byte, faults *diag.List) *Catalog {
	c := &Catalog{Name: name, byTable: map[string][]po.Entry{}}
	file, fault := parse(name, data)
	if fault == nil {
		fault = checkLanguage(name, file, ownLocale, locales)
	}
	if fault != nil {
		faults.Add(fault)
		return c
	}
	c.File = *file
	for start := 0; start < len(c.Entries); {
		name := tableOf(c.Entries[start].Context)
		end := start + 1
		for end < len(c.Entries) && tableOf(c.Entries[end].Context) == name {
			end++
		}
		if c.byTable[name] == nil {
			c.byTable[name] = c.Entries[start:end:end]
		} else {
			c.byTable[name] = append(c.byTable[name], c.Entries[start:end]...)
		}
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
	return join(catalogs, func(c *Catalog) []po.Entry { return c.Entries })
}

func entriesOf(table string, catalogs []*Catalog) Entries {
	return join(catalogs, func(c *Catalog) []po.Entry { return c.byTable[tableOf(table)] })
}

func join(catalogs []*Catalog, part func(*Catalog) []po.Entry) Entries {
	joined := Entries{from: catalogs}
	for _, c := range catalogs {
		if len(joined.All) == 0 {
			joined.All = slices.Clip(part(c))
		} else {
			joined.All = append(joined.All, part(c)...)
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
		if twin, found := spare[Wanted{entry.Context, entry.Source}]; found && claimed[i] && e.All[twin].Text != entry.Text {
			faults.Add(diag.New(diag.TranslatedTwice, e.Place(twin), entry.Context).WithOther(e.Place(i)))
		}
	}
}
