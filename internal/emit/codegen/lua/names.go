package lua

import (
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/emit/spec/luaspec"
	"sheetpack/internal/model/schema"
)

// names says what everything is called. Tables, fields and enums keep the names in the sheet, since any text can be
// a key in Lua. Only methods, parameters and the types in annotations need identifiers.
type names struct {
	faults     *diag.List
	readsPacks bool
	namespace  string
	classes    *naming.Scope
	types      map[string]string // of enums and structs, by the name in the sheet
	module     *naming.Scope     // what require gives
	members    *naming.Scope     // of the opened tables
	rows       map[string]string // by table
}

func newNames(r *codegen.Request, readsPacks bool) *names {
	verbatim := naming.Namer{Verbatim: true}
	n := &names{
		faults:     r.Faults,
		readsPacks: readsPacks,
		classes:    naming.Namer{}.NewScope(r.Faults),
		module: verbatim.NewScope(r.Faults,
			"open openWithManifest openBundle readPackManifest manifestName inOrder locales"),
		members: verbatim.NewScope(r.Faults, "openAll dataVersion locale withLocale getText"),
		rows:    map[string]string{},
	}
	for part := range strings.SplitSeq(r.Target.NamespaceOr(defaultNamespace), ".") {
		if part != "" {
			n.namespace += naming.Namer{}.Identifier(part) + "."
		}
	}
	valueName := func(value *schema.Struct) string { return naming.Capitalised(value.Name) }
	n.types = codegen.NameTypes(r.Schema, n.classes, valueName)
	for _, t := range r.Schema.Tables {
		n.rows[t.Name] = n.class(naming.Capitalised(t.Name) + "Row")
	}
	return n
}

// class derives the name of a type for annotations, which the language server holds in one space for a whole game.
func (n *names) class(name string) string { return n.namespace + n.classes.Derive(name) }

func (n *names) declared(name string) string { return n.namespace + n.types[name] }

// member spells a name where it follows the table that has it.
func member(name string) string {
	if luaspec.IsName(name) {
		return "." + name
	}
	return luaspec.Key(name)
}

// annotated spells a name after @field, which would take some words for a visibility.
func annotated(name string) string {
	switch name {
	case "public", "protected", "private", "package":
		return "public " + name
	}
	return luaspec.Key(name)
}

// doc makes a designer's comment into ended lines after a margin. None of them can be taken for an annotation.
func doc(margin, comment string) string {
	var text strings.Builder
	for _, line := range codegen.CommentLines(comment) {
		if strings.ContainsAny(line[:1], "@|-") {
			line = `\` + line
		}
		text.WriteString(margin + "--- " + line + "\n")
	}
	return text.String()
}
