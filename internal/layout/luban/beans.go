package luban

import (
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/layout/forms"
	"sheetpack/internal/model/schema"
)

// Beans declares the structs in a sheet of __beans__.
func Beans(f forms.Form) []schema.Declaration {
	bean := f.Column(`fullname`)
	name := f.Column(`fields.name`)
	fieldType := f.Column(`fields.type`)
	if !f.Require(bean, "full_name") || !f.Require(name, "fields.name") || !f.Require(fieldType, "fields.type") {
		return nil
	}
	open := func(row int32, d *schema.Declaration) {
		d.Kind = schema.StructDeclaration
		d.Parent = f.Text(row, f.Column(`parent`))
		d.Comment = f.Text(row, f.Column(`comment`))
		d.Aliases = forms.SplitNames(f.Text(row, f.Column(`alias`)))
		if separator := f.Text(row, f.Column(`sep`)); separator != "" {
			d.Tags = "sep=" + layout.QuoteTag(separator)
		}
	}
	return f.Declare(bean, name, open, func(row int32, m *schema.Member) {
		m.Type = f.Text(row, fieldType)
		m.Comment = f.Text(row, f.Column(`fields.comment`))
		m.Groups = f.GroupsIn(row, f.Column(`fields.group`))
		variants := f.Column(`fields.variants`)
		if f.Text(row, variants) != "" {
			f.Faults.Add(diag.New(diag.LubanUnsupported, f.At(row, variants), "variants"))
		}
	})
}

// LinkParents gives each bean's parent its full name, and makes it abstract.
func LinkParents(beans []schema.Declaration) {
	for i, child := range beans {
		// A parent's name is first looked for in the child's own module.
		inModule := child.Name[:strings.LastIndexByte(child.Name, '.')+1] + child.Parent
		for _, name := range []string{inModule, child.Parent} {
			parent := slices.IndexFunc(beans, func(d schema.Declaration) bool { return d.Name == name })
			if parent >= 0 && child.Parent != "" {
				beans[i].Parent = name
				beans[parent].Abstract = true
				break
			}
		}
	}
}

// fieldsOf gives a bean's fields, inherited ones included.
func fieldsOf(name string, beans []schema.Declaration) []schema.Member {
	var fields []schema.Member
	for range beans { // a bound, as parents may form a cycle
		i := slices.IndexFunc(beans, func(d schema.Declaration) bool {
			return d.Name == name || strings.HasSuffix(d.Name, "."+name)
		})
		if i < 0 {
			break
		}
		fields = slices.Concat(beans[i].Members, fields)
		name = beans[i].Parent
	}
	return fields
}
