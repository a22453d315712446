package lock

import (
	"strconv"

	"sheetpack/internal/model/schema"
)

// Record pins what a target's schema holds, and nothing else, so that the lock of a client-only build names
// nothing that is the server's. Protobuf numbers are pinned only if the target uses them.
func (l *Lock) Record(s *schema.Schema, fieldNumbers bool) {
	number := func(kind Kind, owner, name string, n int) { l.Pin(kind, owner, name, strconv.Itoa(n)) }
	for _, table := range s.Tables {
		if key := table.Key(); table.KeyInferred && key != nil {
			l.Pin(Key, table.Name, "*", table.Fields[key.Fields[0]].Name)
		} else if table.KeyInferred {
			l.Pin(Key, table.Name, "*", "")
		}
		if fieldNumbers {
			number(TableNumber, "*", table.Name, table.Number)
		}
		for _, field := range table.Fields {
			if l.recordInferred(table.Name, field); fieldNumbers {
				number(FieldNumber, table.Name, field.Name, field.Number)
			}
		}
	}
	for _, enum := range s.Enums {
		for _, member := range enum.Members {
			number(EnumValue, enum.Name, member.Name, int(member.Value))
		}
	}
	for _, declared := range s.Structs {
		if declared.Polymorphic() {
			number(SubtypeID, declared.Root().Name, declared.Name, int(declared.ID))
		}
		for _, field := range declared.Fields {
			if l.recordInferred(FieldOwner(declared), field); fieldNumbers && !declared.Engine {
				number(FieldNumber, FieldOwner(declared), FieldName(declared, field), field.Number)
			}
		}
	}
}

// FieldOwner and FieldName say where a struct field's number is pinned. A whole family draws on one series.
func FieldOwner(s *schema.Struct) string { return "struct." + s.Root().Name }

func FieldName(s *schema.Struct, field *schema.Field) string { return s.Name + "." + field.Name }

func (l *Lock) recordInferred(owner string, field *schema.Field) {
	if field.TypeInferred {
		l.Pin(Type, owner, field.Name, field.Type.String())
	}
	if separator, _ := field.Tags.Get("sep"); field.SeparatorInferred {
		l.Pin(Separator, owner, field.Name, separator)
	}
}
