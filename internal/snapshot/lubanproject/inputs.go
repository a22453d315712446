package lubanproject

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/layout/luban/conf"
	"sheetpack/internal/layout/luban/defs"
	"sheetpack/internal/layout/luban/records"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/source/sources"
	"sheetpack/internal/support/cache"
)

// input is what one file gives a table.
type input struct {
	File     *cache.Derived[opened]
	Selector string // a workbook's sheet, or the way into a document
	Filter   records.Filter
	Sheets   []inputSheet

	file *file `fingerprint:"-"`
}

type inputSheet struct {
	Index  int
	Filter records.Filter
}

// usualPattern has a group for a table's name, and one for its comment. It takes no _, as in Luban 4.4.1 to 4.10.2.
const usualPattern = `#([a-zA-Z0-9.-]+)(-.*)?$`

// importTables makes a table of each workbook whose name asks for that.
func (p *Project) importTables() (tables []defs.WrittenTable) {
	options := p.conf.Options
	if importer, isStated := options[conf.Importer]; isStated && importer != "default" {
		return nil
	}
	pattern, err := regexp.Compile(cmp.Or(options[conf.FilePattern], usualPattern))
	if err != nil || pattern.NumSubexp() == 0 {
		p.faults.Add(defs.Misplaced(p.conf.Place(), options[conf.FilePattern], usualPattern))
		return nil
	}
	format := func(option, usual, name string) string {
		return strings.ReplaceAll(cmp.Or(options[option], usual), "{0}", name)
	}
	for _, f := range p.find(p.conf.DataDir, p.conf.Place()) {
		match := pattern.FindStringSubmatch(layout.Stem(f.Name))
		if !slices.Contains([]string{".xlsx", ".xls", ".xlsm", ".csv"}, f.Extension()) {
			continue
		}
		if match == nil {
			f.looksImported = options[conf.FilePattern] == "" && strings.HasPrefix(layout.Stem(f.Name), "#")
			continue
		}
		way, _ := below(f.Name, p.normal(p.conf.DataDir))
		folder, _ := path.Split(way)
		module := strings.Trim(strings.ReplaceAll(folder, "/", "."), ".")
		module = defs.InModule(module, format(conf.NamespaceFormat, "{0}", defs.Module(match[1])))
		t := defs.WrittenTable{Inputs: []string{way}, FromHeader: true}
		t.Name = defs.InModule(module, format(conf.TableFormat, "Tb{0}", schema.ShortName(match[1])))
		t.Value = defs.InModule(module, format(conf.ValueTypeFormat, "{0}", schema.ShortName(match[1])))
		t.Comment = strings.TrimSpace(strings.TrimLeft(append(match, "")[2], "-"))
		t.Place = diag.Place{File: f.Name}
		tables = append(tables, t)
	}
	return tables
}

// findInputs settles the files and sheets of each table, and lists the tables that are not built.
func (p *Project) findInputs(tables []defs.WrittenTable, refusals *diag.List) (absent []string) {
	var names, refused []string
	for _, t := range tables {
		names = append(names, t.Name, schema.ShortName(t.Name))
		inputs, isLeftOut := p.filesOf(t)
		foreign := slices.IndexFunc(inputs, func(in input) bool {
			return !sources.IsBook(in.file.Extension()) && !sources.IsDocument(in.file.Extension())
		})
		switch {
		case isLeftOut:
			p.faults.Add(diag.New(diag.LubanTableLeftOut, t.Place, t.Name))
		case foreign >= 0:
			refusals.Add(p.refusal(t, inputs[foreign].file))
			refused = append(refused, diag.Quote(t.Name))
		default:
			p.inputs[t.Name] = inputs
			continue
		}
		absent = append(absent, t.Name)
	}
	for _, name := range p.conf.Settings.LeaveOut {
		if !slices.Contains(names, name) {
			p.faults.Add(diag.New(diag.UnmatchedPattern, settingsPlace(), name).Suggest(name, names))
		}
		refused = append(refused, diag.Quote(name))
	}
	for _, fault := range refusals.Items {
		fault.Args = append(fault.Args, strings.Join(refused, ", "))
	}
	p.findSheets(tables)
	return absent
}

func (p *Project) refusal(t defs.WrittenTable, f *file) *diag.Diagnostic {
	fault := diag.New(diag.LubanRefusedInput, diag.Place{File: f.Name}, t.Name, f.Extension()).WithOther(t.Place)
	if name, _ := conf.CutSelector(t.Inputs[0]); len(t.Inputs) == 1 {
		line := layout.Layout{Skip: new(true)}.Fix(fault.Place).Line(p.normal(path.Join(p.conf.DataDir, name)))
		fault.Offers = []diag.Offer{{Line: line}}
	}
	return fault
}

// filesOf leaves out the files that the project file skips. If those are all, the table is left out.
func (p *Project) filesOf(t defs.WrittenTable) (inputs []input, isLeftOut bool) {
	if leaveOut := p.conf.Settings.LeaveOut; slices.Contains(leaveOut, t.Name) ||
		slices.Contains(leaveOut, schema.ShortName(t.Name)) {
		return nil, true
	}
	hasSkipped := false
	for _, text := range t.Inputs {
		name, selector := conf.CutSelector(text)
		name = path.Join(p.conf.DataDir, name)
		hasSkipped = hasSkipped || p.isExcluded(p.normal(name))
		for _, f := range p.find(name, t.Place) {
			f.isInput = true
			if p.isSkipped(f, selector) {
				p.faults.Add(diag.New(diag.Excluded, diag.Place{File: f.Name}))
				hasSkipped = true
				continue
			}
			inputs = append(inputs, input{Selector: selector, Filter: p.filterOf(f, ""), file: f})
		}
	}
	return inputs, inputs == nil && hasSkipped
}

func (p *Project) isSkipped(f *file, sheet string) bool {
	return layout.IsTrue(p.project.Stated(f.Name).Layout(sheet).Skip)
}

func (p *Project) filterOf(f *file, sheet string) records.Filter {
	settings := p.project.Stated(f.Name).Layout(sheet)
	return records.Filter{
		Exclude:  settings.ExcludeTags,
		Include:  settings.IncludeTags,
		IsStated: settings.ExcludeTags != nil || settings.IncludeTags != nil,
	}
}

// findSheets opens every input, and chooses the sheets of those that are workbooks.
func (p *Project) findSheets(tables []defs.WrittenTable) {
	wanted := map[*file]bool{}
	for _, inputs := range p.inputs {
		for _, in := range inputs {
			wanted[in.file] = true
		}
	}
	files := slices.DeleteFunc(slices.Clone(p.files), func(f *file) bool { return !wanted[f] })
	isUnreadable := make([]bool, len(files))
	p.inParallel(len(files), func(i int) int { return files[i].Size }, func(i int, faults *diag.List) {
		if opened := p.open(files[i]); sources.IsBook(files[i].Extension()) {
			files[i].sheets = cache.Do(p.cache, listSheets{opened}, faults)
			isUnreadable[i] = faults.Errors > 0
		}
	})
	for _, t := range tables {
		for i := range p.inputs[t.Name] {
			in := &p.inputs[t.Name][i]
			in.File = in.file.opened
			if sources.IsBook(in.file.Extension()) && !isUnreadable[slices.Index(files, in.file)] {
				p.chooseSheets(in, t)
			}
		}
	}
}

func (p *Project) chooseSheets(in *input, t defs.WrittenTable) {
	var marked []string
	isFound := false
	for index, sheet := range in.file.sheets {
		if !sheet.IsMarked {
			continue
		}
		marked = append(marked, sheet.Name)
		if in.Selector != "" && in.Selector != sheet.Name {
			continue
		}
		isFound = true
		if !p.isSkipped(in.file, sheet.Name) {
			in.file.used[sheet.Name] = true
			in.Sheets = append(in.Sheets, inputSheet{index, p.filterOf(in.file, sheet.Name)})
		}
	}
	if !isFound {
		named := diag.Place{File: in.file.Name, Sheet: in.Selector}
		p.faults.Add(diag.New(diag.LubanNoSheet, t.Place, named.Pattern()).Suggest(in.Selector, marked))
	}
}
