package defs

import (
	"cmp"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout/luban/conf"
	"sheetpack/internal/model/schema"
)

// Declarations gives the enums and the beans to the one type system.
func (m *Model) Declarations() (declarations []schema.Declaration) {
	for _, enum := range m.Enums {
		declarations = append(declarations, enum.declaration())
	}
	for _, bean := range m.Beans {
		d := schema.Declaration{
			Kind:     schema.StructDeclaration,
			Name:     bean.Declared,
			Abstract: bean.IsAbstract(),
			Comment:  bean.Comment,
			Members:  members(bean.Own),
			Place:    bean.Place,
			Mappings: bean.Mappings,
		}
		if bean.Parent != nil {
			d.Parent = bean.Parent.Declared
		}
		declarations = append(declarations, d)
	}
	return declarations
}

func (e *Enum) declaration() schema.Declaration {
	d := schema.Declaration{Name: e.Declared, Comment: e.Comment, Place: e.Place, EvenUnused: &e.Groups}
	d.Mappings = e.Mappings
	if e.Flags {
		d.Kind = schema.FlagsDeclaration
	}
	for _, item := range e.Items {
		member := schema.Member{Name: item.Name, Value: item.Value, Place: item.Place}
		member.Comment = cmp.Or(item.Comment, item.Alias)
		if item.Alias != "" {
			member.Aliases = []string{item.Alias}
		}
		d.Members = append(d.Members, member)
	}
	return d
}

func members(fields []*Field) (wanted []schema.Member) {
	for _, f := range fields {
		if !f.Unwanted {
			member := schema.Member{Name: f.Name, Type: f.Type.String(), Groups: f.Groups, Comment: f.Comment}
			member.Place = f.Place
			if f.Translated {
				member.Type += " translate"
			}
			wanted = append(wanted, member)
		}
	}
	return wanted
}

// Columns lists the bean's fields that are columns of the table. Where rows are of several types, these are only the
// ones to look a row up by, and the column schema.WholeRow follows them.
func (t *Table) Columns() []*Field {
	return slices.DeleteFunc(slices.Clone(t.Bean.Fields), func(f *Field) bool {
		isIndex := slices.Contains(t.Key, f.Name) || slices.Contains(t.Unique, f.Name)
		return f.Unwanted || t.Bean.IsAbstract() && !isIndex
	})
}

// Declaration gives the table to the one type system.
func (t *Table) Declaration() schema.TableDeclaration {
	d := schema.TableDeclaration{
		Name:    schema.ShortName(t.Name),
		File:    t.Output,
		Comment: t.Comment,
		Columns: members(t.Columns()),
		Key:     t.Key,
		Single:  t.Shape == schema.Single,
		Groups:  t.Groups,
		Place:   t.Place,
	}
	for i, column := range d.Columns {
		if slices.Contains(t.Unique, column.Name) {
			d.Columns[i].Type += " unique"
		}
	}
	if t.Bean.IsAbstract() {
		d.Columns = append(d.Columns, schema.Member{Name: schema.WholeRow, Type: t.Bean.Declared, Place: t.Place})
	}
	return d
}

// mappings takes the mappers that are for C#, and lists the others.
func (c *compiler) mappings(name string, mappers []Mapper) (mappings []schema.Mapping) {
	isCSharp := func(codeTarget string) bool { return strings.HasPrefix(codeTarget, "cs-") }
	for _, mapper := range mappers {
		if !slices.ContainsFunc(mapper.CodeTargets, isCSharp) || c.build.Conf.Settings.IgnoreMappers {
			c.faults.Add(diag.New(diag.LubanMapper, mapper.Place, name))
			continue
		}
		mapping := schema.Mapping{Type: mapper.Type, Convert: mapper.Constructor}
		for _, target := range mapper.Targets {
			mapping.Groups = append(mapping.Groups, strings.ToLower(target))
		}
		if slices.Contains(mapping.Groups, schema.All) {
			mapping.Groups = append(mapping.Groups, conf.OwnAll)
		}
		mappings = append(mappings, mapping)
	}
	return mappings
}
