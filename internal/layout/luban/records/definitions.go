package records

import (
	"cmp"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout/luban/defs"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/source"
)

// Fields reads the bean that a sheet's header defines.
func (s *Sheet) Fields(faults *diag.List) (fields []defs.WrittenField) {
	types := s.rowLabelled(0, "##type")
	if types < 0 {
		faults.Add(diag.New(diag.LubanLacks, s.cells.Place(0, 0), s.cells.Whole().String(), "##type"))
		return nil
	}
	for _, t := range s.root.parts {
		name, variant, isVariant := strings.Cut(t.name, "@")
		plain := slices.IndexFunc(fields, func(f defs.WrittenField) bool { return f.Name == name })
		switch {
		case !t.isField():
		case !isVariant:
			fields = append(fields, s.field(t, types, faults))
		case plain < 0:
			faults.Add(diag.New(diag.LubanLacks, s.Locate(t.at), t.name, name))
		default:
			fields[plain].Variants = append(fields[plain].Variants, variant)
		}
	}
	return fields
}

func (s *Sheet) field(t *title, types int, faults *diag.List) defs.WrittenField {
	parts := splitUnescaped(s.text(types, t.from), "&")
	field := defs.WrittenField{Type: parts[0]}
	field.Heading = defs.Heading{Name: t.name, Comment: s.comment(t), Place: s.cells.Place(types, t.from)}
	for _, attribute := range parts[1:] {
		name, setting, _ := strings.Cut(attribute, "=")
		switch name = strings.TrimSpace(name); name {
		case "group":
			field.Marks = defs.Words(setting, ",")
		case "comment":
			field.Comment = strings.TrimSpace(setting)
		case "", "tags":
		default:
			faults.Add(defs.Misplaced(field.Place, "&"+name, "&group", "&comment", "&tags", "#"+name))
		}
	}
	if row := s.rowLabelled(0, "##group"); row >= 0 && s.text(row, t.from) != "" {
		field.Marks = defs.Words(s.text(row, t.from), ",")
	}
	return field
}

// comment gives none if each part of the field has its own.
func (s *Sheet) comment(t *title) string {
	for _, row := range []int{s.rowLabelled(0, "##desc"), s.rowLabelled(0, "##comment"), s.rowLabelled(1, "##")} {
		if row < 0 {
			continue
		}
		if len(t.parts) > 1 && !s.isBlank(row, t.from+1, t.to) {
			return ""
		}
		return s.text(row, t.from)
	}
	return ""
}

// form is a kind of sheet of definitions: the columns that each record has, and those of its list of members.
// A column with a ? may be missing.
type form struct{ columns, list, members string }

var forms = map[string]form{
	"table": {columns: "full_name value_type read_schema_from_file input index mode group comment? output? tags?"},
	"enum":  {"full_name flags unique? group? comment? tags?", "items", "name alias value comment? tags?"},
	"bean": {
		"full_name parent sep alias? valueType? group? comment? tags?",
		"fields", "name type group alias? variants? comment? tags?",
	},
}

// IsForm reports a type of schema file that a workbook can have.
func IsForm(kind string) bool { return forms[kind].columns != "" }

// Definitions reads a sheet of tables, beans or enums, which is a table like any other.
func (s *Sheet) Definitions(kind string, faults *diag.List) (written defs.Written) {
	f := forms[kind]
	bean := formBean(kind, f.columns, s.root)
	if f.list != "" {
		members := &defs.Type{Kind: schema.StructKind, Bean: formBean(f.list, f.members, s.root.part(f.list))}
		list := &defs.Field{Heading: defs.Heading{Name: f.list}, Type: &defs.Type{Kind: schema.List, Elem: members}}
		bean.Fields = append(bean.Fields, list)
	}
	r := &Reader{Faults: faults}
	for n := range r.Sheet(s, bean, Filter{}) {
		row := formRow{s, bean, n}
		switch kind {
		case "table":
			written.Tables = append(written.Tables, row.table())
		case "enum":
			written.Enums = append(written.Enums, row.enum())
		case "bean":
			written.Beans = append(written.Beans, row.bean())
		}
	}
	return written
}

// formBean has those of a form's columns that must be there, or are.
func formBean(name, columns string, under *title) *defs.Bean {
	bean := &defs.Bean{Heading: defs.Heading{Name: name}}
	for column := range strings.FieldsSeq(columns) {
		column, mayBeMissing := strings.CutSuffix(column, "?")
		field := &defs.Field{Heading: defs.Heading{Name: column}, Type: &defs.Type{Kind: schema.String}}
		if column == "flags" || column == "read_schema_from_file" {
			field.Type.Kind = schema.Bool
		}
		if !mayBeMissing || under != nil && under.part(column) != nil {
			bean.Fields = append(bean.Fields, field)
		}
	}
	return bean
}

type formRow struct {
	sheet *Sheet
	form  *defs.Bean
	node  *source.Node
}

func (r formRow) cell(name string) source.Node {
	if i := r.form.FieldIndex(name); i >= 0 && i < len(r.node.Children) {
		return r.node.Children[i]
	}
	return source.Node{}
}

func (r formRow) text(name string) string { return strings.TrimSpace(r.cell(name).Value.Text) }

func (r formRow) heading(placedAt string) defs.Heading {
	return defs.Heading{
		Name:    cmp.Or(r.text("full_name"), r.text("name")),
		Alias:   r.text("alias"),
		Comment: r.text("comment"),
		Marks:   defs.Words(r.text("group"), ",;"),
		Place:   r.sheet.Locate(r.cell(placedAt).At),
	}
}

func (r formRow) members() (members []formRow) {
	list := r.form.Fields[len(r.form.Fields)-1]
	for _, item := range r.cell(list.Name).Children {
		members = append(members, formRow{r.sheet, list.Type.Elem.Bean, &item})
	}
	return members
}

func (r formRow) table() defs.WrittenTable {
	return defs.WrittenTable{
		Heading:    r.heading("full_name"),
		Value:      r.text("value_type"),
		Index:      r.text("index"),
		Mode:       r.text("mode"),
		Inputs:     defs.Words(r.text("input"), ","),
		Output:     r.text("output"),
		FromHeader: r.cell("read_schema_from_file").Value.Number != 0,
	}
}

func (r formRow) enum() defs.WrittenEnum {
	enum := defs.WrittenEnum{Heading: r.heading("full_name"), Flags: r.cell("flags").Value.Number != 0}
	for _, item := range r.members() {
		enum.Items = append(enum.Items, defs.Named{Heading: item.heading("name"), Value: item.text("value")})
	}
	return enum
}

func (r formRow) bean() defs.WrittenBean {
	bean := defs.WrittenBean{Heading: r.heading("full_name"), Parent: r.text("parent"), Sep: r.text("sep")}
	for _, field := range r.members() {
		bean.Fields = append(bean.Fields, defs.WrittenField{
			Heading:  field.heading("type"),
			Type:     field.text("type"),
			Variants: defs.Words(field.text("variants"), ",;"),
		})
	}
	return bean
}
