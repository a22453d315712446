package java

import (
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/model/schema"
)

// reservedClasses are those that the templates mention, and the field that would hide a class of its name.
// Other classes of the standard library make way for a designer's: see builder.standard.
const reservedClasses = `Arrays ByteBuffer Collections IllegalStateException Object Override String Tables TYPE
	PackBinding PackEnumType PackField PackKey PackLoader PackLocalisedTables PackRecordType PackRef PackRefMap
	PackSource PackStruct PackTable PackTableType PackTables PackView`

// takenFiles are in lower case. Windows has no file of a device's name.
const takenFiles = `tables aux con nul prn com1 com2 com3 com4 com5 com6 com7 com8 com9
	lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9`

func classNamer() naming.Namer {
	namer := memberNamer()
	namer.RaiseFirst = true
	return namer
}

// names says what everything is called that more than one file mentions.
type names struct {
	faults  *diag.List
	classes *naming.Scope
	files   naming.Taken // the classes in lower case, as some file systems see them
	getters naming.Namer // gives what follows get
	types   map[string]string
	tables  map[string]tableNames
	// families has, by root type, what follows get in all its relatives, which inherit each other's methods.
	families map[string]naming.Taken
}

type tableNames struct {
	Class  string
	Row    string
	Getter string // of Tables
	fields []string
}

func newNames(r *codegen.Request) *names {
	n := &names{
		faults:   r.Faults,
		classes:  classNamer().NewScope(r.Faults, reservedClasses),
		files:    naming.Words(takenFiles),
		getters:  naming.Namer{RaiseFirst: true, JoinsWords: r.Target.MemberNames == naming.Pascal},
		tables:   map[string]tableNames{},
		families: map[string]naming.Taken{},
	}
	n.nameTypes(r.Schema)
	getters := n.getters.NewScope(r.Faults, "Class DataVersion Locale")
	for _, t := range r.Schema.Tables {
		stem := classNamer().Identifier(t.Name)
		n.tables[t.Name] = tableNames{
			Class:  n.deriveClass(stem + "Table"),
			Row:    n.deriveClass(stem + "Row"),
			Getter: "get" + getters.Claim(t.Name, t.Place),
			fields: claimFields(n.newGetterScope(r.Faults), t.Fields),
		}
	}
	return n
}

func (n *names) nameTypes(s *schema.Schema) {
	n.types = codegen.NameTypes(s, n.classes, func(value *schema.Struct) string {
		return classNamer().Identifier(value.Name)
	})
	for _, enum := range s.Enums {
		n.types[enum.Name] = n.withOwnFile(n.types[enum.Name])
	}
	for _, declared := range s.Structs {
		n.types[declared.Name] = n.withOwnFile(n.types[declared.Name])
		n.noteGetters(declared)
	}
}

func (n *names) noteGetters(s *schema.Struct) {
	root := s.Root().Name
	if n.families[root] == nil {
		n.families[root] = naming.Taken{}
	}
	for _, field := range s.Fields {
		n.families[root][n.getters.Identifier(field.Name)] = true
	}
}

func (n *names) deriveClass(name string) string { return n.withOwnFile(n.classes.Derive(name)) }

// withOwnFile renames a class whose file would differ from another's only in letter case.
func (n *names) withOwnFile(class string) string {
	for n.files[strings.ToLower(class)] {
		class = n.classes.Derive(class)
	}
	n.files[strings.ToLower(class)] = true
	return class
}

// newGetterScope reserves getClass, which every object has.
func (n *names) newGetterScope(faults *diag.List) *naming.Scope {
	return n.getters.NewScope(faults, "Class")
}

func claimFields(scope *naming.Scope, fields []*schema.Field) (words []string) {
	for _, field := range fields {
		words = append(words, scope.Claim(field.Name, field.Place))
	}
	return words
}
