package cpp

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project"
)

// names says what everything is called.
type names struct {
	faults    *diag.List
	namespace string
	namer     naming.Namer
	members   naming.Namer // of fields and tables, in the target's style
	global    *naming.Scope
	methods   *naming.Scope     // of Tables
	types     map[string]string // enums and structs, by their names in the sheet
	tables    map[string]*Table // with only their names
	chosen    map[string]bool   // every identifier that is a designer's word alone
}

func newNames(r *codegen.Request) *names {
	n := &names{faults: r.Faults, namer: newNamer(), tables: map[string]*Table{}, chosen: map[string]bool{}}
	n.namespace = n.namespaceOf(cmp.Or(r.Target.NamespaceOr(""), defaultNamespace))
	n.members = n.namer.InStyle(r.Target.MemberNames)
	n.global = n.namer.NewScope(r.Faults, "Tables ToString HasFlags")
	n.types = codegen.NameTypes(r.Schema, n.global, func(value *schema.Struct) string {
		return n.namer.Identifier(value.Name)
	})
	for _, identifier := range n.types {
		n.chosen[identifier] = true
	}
	n.methods = n.members.NewScope(r.Faults, "Tables Open OpenBundle OpenWithoutManifest OpenAll DataVersion handle_")
	for number, t := range r.Schema.Tables {
		stem := n.namer.Identifier(t.Name)
		n.tables[t.Name] = &Table{
			Number: number,
			Method: n.claim(n.methods, t.Name, t.Place),
			Name:   n.choose(n.global.Derive(stem, "Table")),
			Row:    Class{Name: n.choose(n.global.Derive(stem, "Row"))},
		}
	}
	return n
}

// namespaceOf takes Game::Data, or Game.Data as C# has it. It reports one that C++ would refuse.
func (n *names) namespaceOf(stated string) string {
	parts := strings.Split(strings.ReplaceAll(stated, "::", "."), ".")
	asTyped := n.namer.InStyle(naming.Typed)
	if slices.ContainsFunc(parts, func(part string) bool { return asTyped.Identifier(part) != part || part == "std" }) {
		n.faults.Add(diag.New(diag.BadCppNamespace, diag.Place{File: project.FileName}, strconv.Quote(stated)))
	}
	return strings.Join(parts, "::")
}

func (n *names) claim(scope *naming.Scope, name string, place diag.Place) string {
	return n.choose(scope.Claim(name, place))
}

func (n *names) choose(identifier string) string {
	n.chosen[identifier] = true
	return identifier
}

// possibleMacros lists the identifiers that some header of the game's might have defined.
func (n *names) possibleMacros() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(n.chosen)), func(name string) bool { return !isASCII(name) })
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII })
}

// qualified lets a class mention a type although it has a method of that name, as in Kind Kind().
func (n *names) qualified(identifier string) string { return "::" + n.namespace + "::" + identifier }

func (n *names) typeName(t *schema.Type) string {
	switch {
	case t.Ref != nil && !t.Translated:
		return "sheetpack::Ref<" + n.qualified(n.tables[t.Ref.Name].Name) + ">"
	case t.Kind == schema.List:
		return "sheetpack::List<" + n.typeName(t.Elem) + ">"
	case t.Kind == schema.Optional:
		return "std::optional<" + n.typeName(t.Elem) + ">"
	case t.Kind == schema.Map:
		return fmt.Sprintf("sheetpack::Map<%s, %s>", n.typeName(t.Key), n.typeName(t.Elem))
	case t.Kind == schema.StructKind:
		return n.qualified(n.types[t.Struct.Name])
	}
	return n.plainType(t)
}

// plainType spells a scalar, and a reference as its key.
func (n *names) plainType(t *schema.Type) string {
	if t.Enum != nil {
		return n.qualified(n.types[t.Enum.Name])
	}
	return scalarType(t.Kind)
}
