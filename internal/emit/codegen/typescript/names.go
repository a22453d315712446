package typescript

import (
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/support/lazy"
)

// keywords cannot name a type or a parameter.
const keywords = reservedWords + ` abstract any arguments as asserts async bigint boolean declare eval infer intrinsic
	keyof never number object readonly string symbol type undefined unique unknown`

// ownNames are those that the generated modules declare or mention, and those that compilers add to them.
const ownNames = `Tables TableName AsyncTables Subtypes Polymorphic runtime openTables openTablesWithManifest openBundle
	loadTables PackError PackErrorKind AsyncLoader Bytes Loader Plain Table Promise ReadonlyMap Object
	exports require globalThis readPackManifest PackManifest PackListing`

// Namer makes the names of types. Properties need none: they are called as in the sheet.
func Namer() naming.Namer {
	return naming.Namer{IsKeyword: naming.Among(keywords), Escape: "%s_"}
}

// newPropertyScope starts the scope of an object's properties.
func newPropertyScope(faults *diag.List, reserved ...string) *naming.Scope {
	return naming.Namer{Verbatim: true}.NewScope(faults, reserved...)
}

var plainProperty = lazy.Regexp(`^[A-Za-z_$][\w$]*$`)

// Property spells a name where a class or an interface declares it. A class would take constructor for its own.
func Property(name string) string {
	if plainProperty().MatchString(name) && name != "constructor" {
		return name
	}
	return "[" + codegen.Quote(name) + "]"
}

// Doc makes a designer's comment a doc comment, indented by some spaces and ending its line, or gives "".
func Doc(indent int, comment string) string {
	lines := codegen.CommentLines(comment)
	margin := strings.Repeat(" ", indent)
	escaper := strings.NewReplacer("*/", `*\/`, "@", `\@`) // compilers act on tags such as @internal and @ts-ignore
	for i, line := range lines {
		lines[i] = escaper.Replace(line)
	}
	switch len(lines) {
	case 0:
		return ""
	case 1:
		return margin + "/** " + lines[0] + " */\n"
	}
	return margin + "/**\n" + margin + " * " + strings.Join(lines, "\n"+margin+" * ") + "\n" + margin + " */\n"
}

// names says what the types are called. Designers' names are claimed first.
type names struct {
	faults  *diag.List
	namer   naming.Namer
	global  *naming.Scope
	types   map[string]string // of enums and structs, by the name in the sheet
	rows    map[string]string // by table
	own     codegen.OwnTypes
	modules []*Module
}

func newNames(r *codegen.Request) *names {
	n := &names{faults: r.Faults, namer: Namer(), rows: map[string]string{}, own: ownTypes(r)}
	n.global = n.namer.NewScope(r.Faults, ownNames)
	valueName := func(value *schema.Struct) string { return naming.Capitalised(value.Name) }
	n.types = codegen.NameTypes(r.Schema, n.global, valueName)
	for _, t := range r.Schema.Tables {
		n.rows[t.Name] = n.tableType(t, "Row")
	}
	return n
}

func (n *names) tableType(t *schema.Table, suffix string) string {
	return n.global.Derive(naming.Capitalised(t.Name) + suffix)
}
