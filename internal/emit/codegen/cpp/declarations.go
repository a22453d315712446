package cpp

import (
	"fmt"
	"slices"
	"strconv"

	"sheetpack/internal/model/schema"
)

type Enum struct {
	Name    string
	Comment string
	Flags   bool
	Members []Member
}

type Member struct {
	Name      string
	SheetName string
	Value     string
	Comment   string
}

// Class is a view of a table's row or of a struct; or an engine value, which holds its fields.
type Class struct {
	Name    string
	Comment string
	Engine  bool
	Fields  []Field // its own

	// The rest are for a struct that has a parent or subtypes.
	Polymorphic bool
	Parent      string // empty for the root
	Position    int    // in the family
	Kinds       string // the enum that names the family's types
}

// Field is the accessor of a table's column or of a struct's field.
type Field struct {
	Name    string
	Comment string
	Type    string
	Place   string // the arguments by which the runtime's Record finds it
}

func (n *names) enum(name string, declared *schema.Enum) Enum {
	enum := Enum{Name: name, Comment: declared.Comment, Flags: declared.Flags}
	scope := n.namer.NewScope(n.faults)
	for _, member := range declared.Members {
		enum.Members = append(enum.Members, Member{
			Name:      n.claim(scope, member.Name, member.Place),
			SheetName: member.Name,
			Value:     integer(strconv.Itoa(int(member.Value))),
			Comment:   member.Comment,
		})
	}
	return enum
}

// addFamily declares a struct that has no parent, and all its subtypes.
func (h *Header) addFamily(n *names, root *schema.Struct) {
	family := root.Family()
	var kinds string
	if root.Polymorphic() {
		types := &schema.Enum{Comment: "Names " + root.Name + " and its subtypes."}
		for _, s := range family {
			types.Members = append(types.Members, schema.EnumMember{Name: s.Name, Value: s.ID, Place: s.Place})
		}
		enum := n.enum(n.choose(n.global.Derive(n.types[root.Name], "Type")), types)
		h.Enums = append(h.Enums, enum)
		kinds = n.qualified(enum.Name)
	}
	for position, s := range family {
		class := Class{
			Name: n.types[s.Name], Comment: s.Comment, Engine: s.Engine,
			Polymorphic: root.Polymorphic(), Position: position, Kinds: kinds,
		}
		var inherited []*schema.Field
		if s.Parent != nil {
			class.Parent = n.qualified(n.types[s.Parent.Name])
			inherited = s.Parent.AllFields()
		}
		class.Fields = n.fields(&class, inherited, s.Fields)
		h.Structs = append(h.Structs, class)
	}
}

// fields also claims the inherited names, so that a field which would hide one is reported.
func (n *names) fields(class *Class, inherited, own []*schema.Field) []Field {
	reserved := []string{class.Name, "record_"}
	if class.Polymorphic {
		reserved = append(reserved, "As ConcreteType position_")
	}
	scope := n.members.NewScope(n.faults, reserved...)
	var fields []Field
	for i, f := range slices.Concat(inherited, own) {
		field := Field{Name: n.claim(scope, f.Name, f.Place), Comment: f.Comment, Type: n.typeName(f.Type)}
		field.Place = strconv.Itoa(i - len(inherited))
		if class.Position > 0 {
			field.Place = fmt.Sprintf("%d, %s", class.Position, field.Place)
		}
		fields = append(fields, field)
	}
	return fields[len(inherited):]
}
