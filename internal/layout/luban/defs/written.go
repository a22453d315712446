// Package defs is Luban's definitions: as they are written, with their names resolved, and as declarations of the
// one type system.
package defs

import (
	"strings"

	"sheetpack/internal/diag"
)

// Written is what some files define, with every type still as text.
type Written struct {
	Beans     []WrittenBean
	Enums     []WrittenEnum
	Tables    []WrittenTable
	RefGroups []Named
	Constants []Named
}

// Heading is what every definition starts with.
type Heading struct {
	Name    string // with its module, unless it is a member's
	Alias   string
	Comment string
	Marks   []string // Luban's groups
	Place   diag.Place
}

type WrittenBean struct {
	Heading
	Parent  string
	Sep     string
	Fields  []WrittenField
	Mappers []Mapper
}

type WrittenField struct {
	Heading
	Type     string
	Variants []string

	// In the table of texts:
	Translated, IsTranslation bool
}

type WrittenEnum struct {
	Heading
	Flags   bool
	Items   []Named
	Mappers []Mapper
}

type WrittenTable struct {
	Heading
	Value      string // the bean of its rows
	Index      string
	Mode       string
	Inputs     []string
	Output     string
	FromHeader bool // the header of its first input defines the bean
}

// Named is an enum's item, a constant, or a group of references.
type Named struct {
	Heading
	Value string
}

// Mapper gives a definition a type of the game's own in some of Luban's targets.
type Mapper struct {
	Targets, CodeTargets []string
	Type, Constructor    string
	Place                diag.Place
}

func (w *Written) Add(more Written) {
	w.Beans = append(w.Beans, more.Beans...)
	w.Enums = append(w.Enums, more.Enums...)
	w.Tables = append(w.Tables, more.Tables...)
	w.RefGroups = append(w.RefGroups, more.RefGroups...)
	w.Constants = append(w.Constants, more.Constants...)
}

// Module is all of a name but its last part.
func Module(name string) string { return name[:max(strings.LastIndexByte(name, '.'), 0)] }

// InModule joins a module and a name, of which either may be empty.
func InModule(module, name string) string { return strings.Trim(module+"."+name, ".") }

// BeanName is the name under which a table's header defines its bean.
func (t *WrittenTable) BeanName() string {
	if Module(t.Value) != "" {
		return t.Value
	}
	return InModule(Module(t.Name), t.Value)
}

// Words splits a list at any of the separators, and drops blanks.
func Words(list, separators string) (words []string) {
	for word := range strings.FieldsFuncSeq(list, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		if word = strings.TrimSpace(word); word != "" {
			words = append(words, word)
		}
	}
	return words
}
