package lubanproject

import (
	"cmp"
	"path/filepath"
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout/luban/conf"
	"sheetpack/internal/layout/luban/defs"
	"sheetpack/internal/layout/luban/records"
	"sheetpack/internal/model/locale"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/support/cache"
)

// addTextTable makes a table of keys of Luban's text file, in a project that has locales. Its bean has to wait until
// the file has been opened.
func (p *Project) addTextTable(written *defs.Written) {
	stated := p.conf.Texts()
	if p.project.Text == nil || stated.File == "" {
		return
	}
	if stated.KeyField == "" {
		p.faults.Add(diag.New(diag.LubanLacks, p.conf.Place(), conf.FileName, conf.TextKeyField))
	}
	input, err := filepath.Rel(p.project.Path(p.conf.DataDir), p.project.Path(stated.File))
	if err != nil {
		p.faults.Add(diag.New(diag.LubanMissingFile, p.conf.Place(), stated.File))
	}
	if stated.Selector != "" {
		input = stated.Selector + "@" + input
	}
	var taken []string
	for _, t := range written.Tables {
		taken = append(taken, schema.ShortName(t.Name))
	}
	name := freeName("Texts", taken)
	t := defs.WrittenTable{Value: name + "Record", Inputs: []string{input}}
	t.Heading = defs.Heading{Name: name, Marks: p.conf.Marks(), Place: diag.Place{File: p.normal(stated.File)}}
	written.Tables = append(written.Tables, t)
	p.texts = defs.Texts{Table: name, KeyField: stated.KeyField, Converts: stated.Converts}
}

func freeName(name string, taken []string) string {
	for slices.Contains(taken, name) {
		name += "_"
	}
	return name
}

// addTextBean gives that table its key, its source in Text, and each other locale that the file has in Text@ja.
func (p *Project) addTextBean(written *defs.Written) {
	inputs, isBuilt := p.inputs[p.texts.Table]
	if !isBuilt || p.faults.Errors > 0 {
		p.texts = defs.Texts{}
		return
	}
	t := written.Tables[len(written.Tables)-1]
	names := cache.Do(p.cache, listNames{inputs}, p.faults)
	rules := p.project.Text.ColumnRules()
	text := freeName("Text", names)
	bean := defs.WrittenBean{Heading: defs.Heading{Name: t.Value, Place: t.Place}}
	add := func(name, column string, field defs.WrittenField) {
		field.Heading = defs.Heading{Name: name, Alias: column, Place: t.Place}
		bean.Fields = append(bean.Fields, field)
	}
	add(p.texts.KeyField, "", defs.WrittenField{Type: "string"})
	for i, own := range rules.Locales {
		isOwn := func(name string) bool { return name != p.texts.KeyField && rules.Named(name) == own }
		switch column := slices.IndexFunc(names, isOwn); {
		case column >= 0 && own == rules.Source():
			add(text, names[column], defs.WrittenField{Type: "string", Translated: true})
		case column >= 0:
			add(text+"@"+own, names[column], defs.WrittenField{Type: "string?", IsTranslation: true})
		case own == rules.Source():
			p.faults.Add(diag.New(diag.LubanLacks, t.Place, t.Place.File, rules.Names[i]))
		}
	}
	// A target's locales choose the language here, and by default it is the source.
	language := p.conf.Texts().Language
	if p.texts.Converts && language != "" && rules.Named(language) != rules.Source() {
		p.faults.Add(diag.New(diag.LubanTextLanguage, p.conf.Place(), language, rules.Source()))
	}
	written.Beans = append(written.Beans, bean)
}

// listNames gives the fields that some inputs have.
type listNames struct{ Inputs []input }

func (s listNames) Run(faults *diag.List) (names []string) {
	for _, in := range s.Inputs {
		o := in.File.Report(faults)
		if o.document != nil {
			names = append(names, (&records.Reader{Faults: faults}).Names(o.document, in.Selector)...)
		}
		for _, each := range in.Sheets {
			if sheet := records.Open(o.sheets[each.Index], faults); sheet != nil {
				names = append(names, sheet.Names()...)
			}
		}
	}
	return names
}

// noteTextHolder widens who gets a key's text to the groups of a value that holds it.
func (p *Project) noteTextHolder(key string, groups schema.Groups) {
	known, isHeld := p.textGroups[key]
	switch {
	case groups.Reaches(schema.Client), isHeld && known == schema.Everyone:
		p.textGroups[key] = schema.Everyone
	default:
		p.textGroups[key] = schema.GroupsOf(append(known.Names(), groups.Names()...)...)
	}
}

// withholdTexts keeps from clients each text that tables hold only in values which they do not get.
type withholdTexts struct {
	Values *cache.Derived[*table.Table]
	Groups map[string]schema.Groups // by key
}

func (s withholdTexts) Run(faults *diag.List) *table.Table {
	t := new(*s.Values.Report(faults))
	t.RowGroups = make([]schema.Groups, t.Len)
	for row := range t.Len {
		t.RowGroups[row] = s.Groups[t.Columns[0].Text(row)]
	}
	return t
}

// textSettings has the table of texts give text by key, unless another is stated.
func (p *Project) textSettings() *locale.Settings {
	if p.texts.Table == "" {
		return p.project.Text
	}
	settings := new(*p.project.Text)
	settings.Keys = cmp.Or(settings.Keys, p.texts.Table)
	return settings
}
