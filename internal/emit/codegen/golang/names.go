package golang

import (
	"go/token"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/model/schema"
)

// namer makes every designer's name an exported one, which no keyword or private name can be.
func namer() naming.Namer {
	return naming.Namer{RaiseFirst: true, NeedsUpper: true, IsKeyword: token.IsKeyword, Escape: "%s_"}
}

// newMethodScope also reserves the names for which go vet demands a standard signature.
func (n *names) newMethodScope(reserved ...string) *naming.Scope {
	const standard = `GobDecode GobEncode MarshalJSON MarshalXML UnmarshalJSON UnmarshalXML ReadByte ReadRune
		UnreadByte UnreadRune WriteByte Unwrap`
	return n.members.NewScope(n.faults, append(reserved, standard)...)
}

// names says what everything is called that more than one file mentions.
type names struct {
	faults  *diag.List
	global  *naming.Scope
	methods *naming.Scope // of Tables
	members naming.Namer
	tables  map[string]*Table // with only their names
	enums   map[string]string
	structs map[string]structNames
	own     codegen.OwnTypes
}

type structNames struct {
	Name   string
	Reader string // makes one from a cell
	Family string // in a root: describes the family to the runtime
}

func newNames(r *codegen.Request, runtime []string) *names {
	n := &names{
		faults:  r.Faults,
		tables:  map[string]*Table{},
		enums:   map[string]string{},
		structs: map[string]structNames{},
	}
	n.members = namer()
	n.members.JoinsWords = r.Target.MemberNames == naming.Pascal
	n.global = namer().NewScope(r.Faults, append(runtime, "Open", "OpenBundle", "OpenWithoutManifest", "tableSpecs")...)
	types := codegen.NameTypes(r.Schema, n.global, func(value *schema.Struct) string {
		return namer().Identifier(value.Name)
	})
	for _, enum := range r.Schema.Enums {
		n.enums[enum.Name] = types[enum.Name]
	}
	for _, s := range r.Schema.Structs {
		n.nameStruct(s, types[s.Name])
	}
	n.methods = n.newMethodScope("OpenAll", "DataVersion")
	for number, t := range r.Schema.Tables {
		stem, derive := namer().Identifier(t.Name), n.global.Derive
		n.tables[t.Name] = &Table{
			Number: number,
			Method: n.methods.Claim(t.Name, t.Place),
			Name:   derive(stem + "Table"),
			Row:    derive(stem + "Row"),
			Ref:    derive(stem + "Ref"),
			Reader: derive("read" + stem + "Row"),
			Spec:   derive("specOf" + stem),
		}
	}
	n.own = n.ownTypes(r)
	return n
}

func (n *names) nameStruct(s *schema.Struct, identifier string) {
	n.structs[s.Name] = structNames{
		identifier,
		n.global.Derive("read" + identifier),
		n.global.Derive("familyOf" + identifier),
	}
}

// newParameterScope reserves what the bodies of lookups mention.
func newParameterScope() *naming.Scope {
	return namer().NewScope(nil, "t", "found", "ok", "time", "int64", "float64", "listOf",
		"boolKey", "integerKey", "floatKey", "textKey", "timeKey", "durationKey")
}

// doc gives the lines of a designer's comment. One that gofmt would turn into a build constraint is quoted.
func doc(comment string) []string {
	lines := codegen.CommentLines(comment)
	for i, line := range lines {
		if strings.HasPrefix(line, "+build") {
			lines[i] = strconv.Quote(line)
		}
	}
	return lines
}
