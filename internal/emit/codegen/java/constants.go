package java

import (
	"fmt"
	"slices"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/model/schema"
)

// constantsInClass keeps the code that sets a class's constants within the 64 KB that Java allows a method.
const constantsInClass = 2000

// Constant is a static field.
type Constant struct{ Name, Value, Doc string }

// Constants are those of one class. It inherits what it has no room for from interfaces.
type Constants struct {
	Class     string
	Type      string
	Own       []Constant
	Inherited []Constants
}

func (n *names) shareOut(class, typeName string, all []Constant) Constants {
	shared := Constants{Class: class, Type: typeName}
	if len(all) <= constantsInClass {
		shared.Own = all
		return shared
	}
	for part := range slices.Chunk(all, constantsInClass) {
		name := n.deriveClass(fmt.Sprintf("%sPart%d", class, len(shared.Inherited)+1))
		shared.Inherited = append(shared.Inherited, Constants{Class: name, Type: typeName, Own: part})
	}
	return shared
}

// Keys is the model of a table's named keys.
type Keys struct {
	SheetName string
	Constants Constants
}

func keyFiles(r *codegen.Request, n *names) (files []*file) {
	spell := func(t *schema.Type) string { return n.newBuilder().typeName(t.Stored()) }
	keyTypes := map[string]string{} // by class
	planned := codegen.PlanConstants(r, codegen.ConstantStyle{
		Name: func(t *schema.Table) string {
			class := n.deriveClass(classNamer().Identifier(t.Name) + codegen.KeysSuffix)
			keyTypes[class] = spell(t.Fields[t.Key().Fields[0]].Type)
			return class
		},
		// A constant with the name of an enum would hide it from the others.
		NewScope: func(class string) *naming.Scope { return memberNamer().NewScope(n.faults, keyTypes[class]) },
		Type:     spell,
		Literal:  func(t *schema.Type, key string) string { return literal(t.Kind, spell(t), key) },
	})
	for _, keys := range planned {
		var constants []Constant
		for _, member := range keys.Members {
			constants = append(constants, Constant{Name: member.Name, Value: member.Value})
		}
		b := n.newBuilder()
		model := Keys{keys.Table.Name, n.shareOut(keys.Name, b.typeName(keys.Key.Type.Stored()), constants)}
		files = append(files, b.file(keys.Name, "named_keys.java.tmpl", model))
	}
	return files
}

func literal(kind schema.Kind, typeName, key string) string {
	switch {
	case kind == schema.String:
		return quote(key)
	case kind == schema.EnumKind:
		return fmt.Sprintf("%s.forNumber(%s)", typeName, key)
	case kind == schema.Uint64:
		return fmt.Sprintf("new %s(%s)", typeName, quote(key))
	case typeName == "long":
		return key + "L"
	}
	return key
}
