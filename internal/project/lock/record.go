package lock

import (
	"math/bits"
	"strconv"

	"sheetpack/internal/model/schema"
)

// Record pins what a target's schema holds, and nothing else, so that the lock of a client-only build names
// nothing that is the server's. Protobuf numbers are pinned only if the target uses them.
func (l *Lock) Record(s *schema.Schema, fieldNumbers bool) {
	r := recorder{l, fieldNumbers}
	for _, table := range s.Tables {
		r.table(table)
	}
	for _, enum := range s.Enums {
		r.enum(enum)
	}
	for _, declared := range s.Structs {
		r.structure(declared)
	}
}

type recorder struct {
	*Lock
	fieldNumbers bool
}

func (r recorder) table(table *schema.Table) {
	if table.KeyInferred {
		column := ""
		if key := table.Key(); key != nil {
			column = table.Fields[key.Fields[0]].StoredName()
		}
		r.Pin(Key, table.Name, "*", column)
	}
	r.forProtobuf(entry{TableNumber, "*", table.Name}, strconv.Itoa(table.Number))
	for _, field := range table.Fields {
		r.field(table.Name, field.StoredName(), field)
	}
}

func (r recorder) enum(enum *schema.Enum) {
	for _, member := range enum.Members {
		old, pinned := r.Number(EnumValue, enum.Name, member.Name)
		wasCombination := enum.Flags && bits.OnesCount32(uint32(old)) > 1
		if pinned && old != int(member.Value) && !wasCombination {
			r.Pin(EnumValue, enum.Name, member.Name+formerSuffix(old), strconv.Itoa(old))
		}
		r.Pin(EnumValue, enum.Name, member.Name, strconv.Itoa(int(member.Value)))
	}
}

func (r recorder) structure(s *schema.Struct) {
	if s.Engine {
		return
	}
	if s.Polymorphic() {
		r.Pin(SubtypeID, s.Root().Name, s.Name, strconv.Itoa(int(s.ID)))
	}
	if s.GroupsInferred {
		audience := string(s.Groups)
		if s.Groups == schema.Everyone {
			audience = schema.All
		}
		r.Pin(Audience, s.Root().Name, s.Name, audience)
	}
	for _, field := range s.Fields {
		r.field(FieldOwner(s), FieldName(s, field), field)
	}
}

func (r recorder) field(owner, name string, field *schema.Field) {
	if field.TypeInferred {
		r.Pin(Type, owner, field.StoredName(), field.Type.String())
	}
	if field.SeparatorInferred {
		separator, _ := field.Tags.Get("sep")
		r.Pin(Separator, owner, field.StoredName(), separator)
	}
	number := strconv.Itoa(field.Number)
	r.forProtobuf(entry{FieldNumber, owner, name}, number)
	r.forProtobuf(entry{Wire, owner, number}, wireForm(field.Type))
}

func (r recorder) forProtobuf(key entry, value string) {
	if r.fieldNumbers {
		r.Pin(key.kind, key.owner, key.name, value)
	}
	r.current[key] = true // a line from an earlier build as protobuf tells no secret
}

// Audience gives the groups that a subtype is pinned to go to.
func (l *Lock) Audience(subtype *schema.Struct) (schema.Groups, bool) {
	audience, found := l.Get(Audience, subtype.Root().Name, subtype.Name)
	if audience == schema.All {
		return schema.Everyone, found
	}
	return schema.Groups(audience), found
}

// FieldOwner and FieldName say where a struct field's number is pinned. A whole family draws on one series.
func FieldOwner(s *schema.Struct) string { return "struct." + s.Root().Name }

func FieldName(s *schema.Struct, field *schema.Field) string {
	return s.Name + "." + field.StoredName()
}
