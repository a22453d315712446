package csharp

import (
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/model/schema"
)

// readerBuilder adds slots to a Reader.
type readerBuilder struct {
	*generator
	reader *Reader
	scope  *Scope
}

func (g *generator) build(reader *Reader) readerBuilder {
	return readerBuilder{g, reader, g.names.NewScope(reader.Name)}
}

func (b readerBuilder) slot(prefix, name, class, open string) string {
	slot := Slot{Name: b.scope.Derive(prefix, b.names.namer.Identifier(name)), Type: class, Open: open}
	b.reader.Slots = append(b.reader.Slots, slot)
	return slot.Name
}

// storedField is a field whose column has a slot.
type storedField struct {
	*schema.Field
	column
	slot     string
	row      string       // where in the column a Record finds its value
	followed *storedField // the same with its references followed, if it has any
}

// fields gives slots to the fields of one set.
func (b readerBuilder) fields(fields []*schema.Field, set, row string) []storedField {
	stored := make([]storedField, len(fields))
	for i, field := range fields {
		open := func(prefix string, c column) *storedField {
			return &storedField{
				Field:  field,
				column: c,
				row:    row,
				slot:   b.slot(prefix, field.Name, c.class, set+"["+codegen.Quote(field.StoredName())+"]"+c.take),
			}
		}
		stored[i] = *open("column", b.column(field.Type, false))
		if followed := b.column(field.Type, true); followed != stored[i].column {
			stored[i].followed = open("rows", followed)
		}
	}
	return stored
}

func (f storedField) member(name string, own Privates) Member {
	return Member{
		Name:    name,
		Type:    f.value,
		Comment: f.Comment,
		Hides:   HidesInherited(name),
		Read:    f.read(own.Opened+"."+f.slot, f.row),
		field:   f.Field,
	}
}

// addMembers gives a record its properties, and returns their scope.
func (g *generator) addMembers(record *Record, fields []storedField) *Scope {
	record.Own = g.privates()
	scope := g.names.NewMemberScope(record.Name)
	for _, field := range fields {
		record.Members = append(record.Members, field.member(scope.Claim(field.Name, field.Place), record.Own))
	}
	for i, field := range fields {
		if field.followed != nil {
			name := scope.Derive(record.Members[i].Name, "Ref")
			member := field.followed.member(name, record.Own)
			member.follows = true
			record.Members = append(record.Members, member)
		}
	}
	record.Free = map[string]bool{}
	for _, method := range []string{"Equals", "GetHashCode", "ToString"} {
		record.Free[method] = scope.Free(method)
	}
	return scope
}

func (g *generator) privates() Privates {
	return Privates{Reader: g.names.Private("reader"), Row: g.names.Private("row"), Opened: g.names.Private("opened")}
}
