package load

import (
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
)

// family finds a struct and its subtypes by name. Of two with one name, the first has it.
type family struct {
	members    []*schema.Struct
	byName     map[string]int // without the namespace
	byFolded   map[string]int // the same, in lower case
	byAlias    map[string]int
	byFullName map[string]int // of those that have a namespace
	concrete   []string
	speller    *diag.Speller // made when a value first needs it
}

func (l *loader) familyOf(declared *schema.Struct) *family {
	if known := l.families[declared]; known != nil {
		return known
	}
	f := &family{members: declared.Family(), byFullName: map[string]int{}}
	f.byName, f.byFolded, f.byAlias = map[string]int{}, map[string]int{}, map[string]int{}
	for i, member := range slices.Backward(f.members) {
		f.byName[schema.ShortName(member.Name)] = i
		f.byFolded[strings.ToLower(schema.ShortName(member.Name))] = i
		if strings.Contains(member.Name, ".") {
			f.byFullName[member.Name] = i
		}
		for _, alias := range member.Aliases {
			f.byAlias[alias] = i
		}
	}
	for _, member := range f.members {
		if !member.Abstract {
			f.concrete = append(f.concrete, member.Name)
		}
	}
	l.families[declared] = f
	return f
}

// named looks up a name or an alias, in any letter case if none has it exactly. It gives nil if there is none.
func (f *family) named(name string) *schema.Struct {
	if full, isFull := f.byFullName[name]; isFull {
		return f.members[full]
	}
	exact, isName := f.byName[schema.ShortName(name)]
	aliased, isAlias := f.byAlias[name]
	switch {
	case isName && isAlias:
		return f.members[min(exact, aliased)]
	case isName:
		return f.members[exact]
	case isAlias:
		return f.members[aliased]
	}
	if folded, found := f.byFolded[strings.ToLower(schema.ShortName(name))]; found {
		return f.members[folded]
	}
	return nil
}

func (f *family) closest(name string) string {
	if f.speller == nil {
		f.speller = diag.NewSpeller(f.concrete)
	}
	return f.speller.Closest(name)
}

func (l *loader) subtypeOf(declared *schema.Struct, name string) (*schema.Struct, *diag.Diagnostic) {
	concrete := declared
	if name != "" {
		concrete = l.familyOf(declared).named(name)
	}
	if concrete != nil && !concrete.Abstract {
		return concrete, nil
	}
	relatives := l.familyOf(declared)
	unknown := fault(diag.UnknownSubtype, declared.Name, diag.Sample(relatives.concrete))
	if !l.faults.Full() {
		unknown.Suggestion = relatives.closest(name)
	}
	return nil, unknown
}
