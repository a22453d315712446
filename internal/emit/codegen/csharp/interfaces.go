package csharp

import (
	"fmt"
	"slices"

	"sheetpack/internal/model/schema"
)

const collections = "global::System.Collections.Generic."

// interfaceSet plans an interface for each row and struct. Their members have only types that a test can make.
type interfaceSet struct {
	*generator
	byType map[string]*Interface // by the type of the record
	all    []*Interface
}

func (g *generator) interfaces(tables []*Table, structs Structs) []*Interface {
	set := &interfaceSet{generator: g, byType: map[string]*Interface{}}
	for _, table := range tables {
		set.name(table.Row)
	}
	for _, family := range structs.Families {
		for _, record := range family.Records {
			set.name(record)
		}
	}
	for _, each := range set.all { // parents come first
		set.addMembers(each)
	}
	return set.all
}

func (s *interfaceSet) name(record Record) {
	name := s.names.Types.Derive("I", record.Name)
	added := &Interface{Name: name, Type: s.names.Qualified(name), Record: record}
	if lineage := record.Lineage; lineage != nil {
		if lineage.Ancestors != nil {
			added.Parent = s.byType[lineage.Ancestors[0]]
		}
		if lineage.Descendants != nil {
			added.View = s.newView(added)
		}
	}
	s.byType[record.Type] = added
	s.all = append(s.all, added)
}

func (s *interfaceSet) newView(of *Interface) *View {
	scope := s.names.NewScope(of.Record.Name, of.Record.Lineage.Subtype.Name, of.Record.Lineage.Is)
	for _, member := range of.Record.Members {
		scope.Derive(member.Name)
	}
	return &View{Method: scope.Derive("AsInterface"), Class: s.names.Types.Derive(of.Record.Name, "View")}
}

func (s *interfaceSet) addMembers(to *Interface) {
	owner := "this"
	if to.View != nil {
		owner = "this.value"
		for _, descendant := range slices.Backward(to.Record.Lineage.Descendants) { // subtypes before their parents
			to.View.Casts = append(to.View.Casts, s.byType[descendant.Type])
		}
	}
	for _, member := range to.Record.Members {
		seen := s.seen(member.field.Type, member.follows, owner+"."+member.Name, 0)
		implemented := InterfaceMember{Member: member, Interface: to.Type}
		implemented.Type = seen.typeName
		implemented.Read = seen.value
		if inherited := to.Parent.find(member); inherited != nil {
			implemented.Interface = inherited.Interface
			implemented.Name = inherited.Name
		}
		to.Members = append(to.Members, implemented)
	}
}

// find goes by the field, since a subtype may have had to call an inherited property something else.
func (i *Interface) find(member Member) *InterfaceMember {
	if i == nil {
		return nil
	}
	for at, each := range i.Members {
		if each.field == member.field && each.follows == member.follows {
			return &i.Members[at]
		}
	}
	return nil
}

// seenValue is a record's value as its interface gives it.
type seenValue struct{ typeName, value string }

// seen converts an expression of the type. The depth keeps the variables of nested conversions apart.
func (s *interfaceSet) seen(t *schema.Type, follow bool, value string, depth int) seenValue {
	stored := s.column(t, follow).value
	if _, isConverted := s.names.Own.Converted(t.Required()); isConverted {
		return seenValue{stored, value}
	}
	if t.Elem != nil {
		return s.seenParts(t, follow, value, depth)
	}
	switch own := s.byType[stored]; {
	case own == nil:
		return seenValue{stored, value}
	case own.View != nil:
		return seenValue{own.Type, value + "." + own.View.Method + "()"}
	default:
		return seenValue{own.Type, value}
	}
}

// seenParts is seen for a list, an optional or a map.
func (s *interfaceSet) seenParts(t *schema.Type, follow bool, value string, depth int) seenValue {
	variable := fmt.Sprintf("item%d", depth)
	item := s.seen(t.Elem, follow, variable, depth+1)
	storedItem := s.column(t.Elem, follow).value
	isKept := item.typeName == storedItem
	var result seenValue
	switch t.Kind {
	case schema.Optional:
		result.typeName = item.typeName + "?"
		result.value = fmt.Sprintf("%s is { } %s ? %s : default(%s)", value, variable, item.value, result.typeName)
	case schema.List:
		result.typeName = collections + "IReadOnlyList<" + item.typeName + ">"
		list := generic("ListView", storedItem, item.typeName)
		result.value = fmt.Sprintf("new %s(%s, %s => %s)", list, value, variable, item.value)
	default:
		key := s.seen(t.Key, follow, "key", depth+1).typeName
		storedKey := s.column(t.Key, follow).value
		isKept = isKept && key == storedKey
		result.typeName = collections + "IReadOnlyDictionary<" + key + ", " + item.typeName + ">"
		copier := generic("MapCopy.Of", storedKey, storedItem, key, item.typeName)
		result.value = fmt.Sprintf("%[1]s(%[2]s, %[3]s => %[3]s, %[3]s => %[4]s)", copier, value, variable, item.value)
	}
	if isKept {
		result.value = value
	}
	return result
}
