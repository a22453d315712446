package golang

import (
	"fmt"
	"slices"
	"strings"

	"sheetpack/internal/model/schema"
)

// Types is the model of the file of enums and structs.
type Types struct {
	Enums    []*Enum
	Families []*Family
}

type Enum struct {
	Name    string
	Doc     []string
	Flags   bool
	Members []Member
}

type Member struct {
	Name      string
	SheetName string
	Value     int32
	Doc       []string
	Repeat    bool // an earlier member has its value
}

// Family is a struct without a parent, then all its subtypes.
type Family struct {
	Spec    string
	Kinds   *Enum // names the concrete types; nil without subtypes
	Structs []*Struct
}

type Struct struct {
	structNames
	SheetName string
	Doc       []string
	Engine    bool
	ID        int32
	Parent    int     // a position in the family
	Fields    []Field // inherited ones first
	Own       []Field

	ConcreteType string // the method's name
	Ancestors    []Conversion
	Descendants  []Conversion
}

type Conversion struct {
	Method   string
	Type     string
	Position int // in the family
}

func (b *builder) types(s *schema.Schema) *Types {
	types := &Types{}
	for _, enum := range s.Enums {
		types.Enums = append(types.Enums, b.enum(b.enums[enum.Name], enum))
	}
	for _, root := range s.Structs {
		if root.Parent == nil {
			types.Families = append(types.Families, b.family(root))
		}
	}
	return types
}

func (b *builder) enum(name string, declared *schema.Enum) *Enum {
	if !declared.Flags {
		b.use("strconv")
	}
	enum := &Enum{Name: name, Doc: doc(declared.Comment), Flags: declared.Flags}
	members := namer().NewScope(b.faults)
	seen := map[int32]bool{}
	for _, member := range declared.Members {
		suffix := members.Claim(member.Name, member.Place)
		if !strings.HasPrefix(strings.ToUpper(member.Name), "X") {
			suffix = strings.TrimPrefix(suffix, "X") // the enum's name already exports it
		}
		enum.Members = append(
			enum.Members,
			Member{b.global.Derive(name + suffix), member.Name, member.Value, doc(member.Comment), seen[member.Value]},
		)
		seen[member.Value] = true
	}
	return enum
}

func (b *builder) family(root *schema.Struct) *Family {
	members := root.Family()
	family := &Family{Spec: b.structs[root.Name].Family}
	kinds := &schema.Enum{}
	for _, member := range members {
		family.Structs = append(family.Structs, b.structOf(member, members))
		kinds.Members = append(
			kinds.Members,
			schema.EnumMember{Name: member.Name, Value: member.ID, Place: member.Place},
		)
	}
	if root.Polymorphic() {
		rootName := b.structs[root.Name].Name
		family.Kinds = b.enum(b.global.Derive(rootName+"Type"), kinds)
		family.Kinds.Doc = []string{family.Kinds.Name + " names [" + rootName + "] and its subtypes."}
	}
	return family
}

func (b *builder) structOf(declared *schema.Struct, family []*schema.Struct) *Struct {
	s := &Struct{
		structNames: b.structs[declared.Name], SheetName: declared.Name, Doc: doc(declared.Comment),
		Engine: declared.Engine, ID: declared.ID, Parent: max(slices.Index(family, declared.Parent), 0),
	}
	methods := b.newMethodScope()
	for position, owner := range family {
		if !declared.Is(owner) {
			continue
		}
		for i, field := range owner.Fields {
			cell := fmt.Sprintf("SubtypeField(%d, %d)", position, i)
			if position == 0 {
				cell = fmt.Sprintf("Field(%d)", i)
			}
			s.Fields = append(s.Fields, b.field(field, methods, cell))
		}
	}
	s.Own = s.Fields[len(s.Fields)-len(declared.Fields):]
	s.ConcreteType = methods.Derive("ConcreteType")
	for position, other := range family {
		name := b.structs[other.Name].Name
		switch {
		case other == declared:
		case declared.Is(other):
			s.Ancestors = append(s.Ancestors, Conversion{methods.Derive("As" + name), name, position})
		case other.Is(declared):
			s.Descendants = append(s.Descendants, Conversion{methods.Derive("As" + name), name, position})
		}
	}
	return s
}
