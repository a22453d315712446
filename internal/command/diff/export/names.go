package export

import (
	"slices"
	"strings"
	"unicode"

	"sheetpack/internal/model/schema"
	"sheetpack/internal/source/document"
)

// fold gives one text for max_hp, maxHp and MaxHP.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune("_-. ", r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

// sole finds the one candidate that passes the first test that any passes, or gives -1.
func sole[T any](candidates []T, tests ...func(T) bool) int {
	for _, test := range tests {
		first := slices.IndexFunc(candidates, test)
		if first < 0 {
			continue
		}
		if slices.ContainsFunc(candidates[first+1:], test) {
			return -1
		}
		return first
	}
	return -1
}

// members finds fields by what an exporter calls them.
type members struct {
	fields []*schema.Field
	found  map[string]int
}

func membersOf(fields []*schema.Field) *members { return &members{fields, map[string]int{}} }

// find gives -1 for a name that no field has, or that several could.
func (m *members) find(name string) int {
	at, known := m.found[name]
	if known {
		return at
	}
	folded := fold(name)
	at = sole(m.fields,
		func(f *schema.Field) bool { return f.Name == name },
		func(f *schema.Field) bool { return slices.Contains(f.Tags, schema.Tag{Name: "element", Value: name}) },
		func(f *schema.Field) bool { return strings.EqualFold(f.Name, name) },
		func(f *schema.Field) bool { return fold(f.Name) == folded },
	)
	m.found[name] = at
	return at
}

// isTypeMember reports the names under which exporters state a value's type.
func isTypeMember(name string) bool {
	return name == document.TypeMember || name == "_t" || name == "__type__" || name == "_type_"
}

// statedType gives the member that states an object's type.
func (m *members) statedType(object document.Element) (document.Element, bool) {
	for child := range object.Members() {
		if isTypeMember(child.Name()) && child.Kind() == document.Quoted && m.find(child.Name()) < 0 {
			return child, true
		}
	}
	return document.Element{}, false
}

func lastPart(name string) string { return name[strings.LastIndexAny(name, ".+")+1:] }

// subtypeNamed finds a struct of the family by its full name, by its name in the root's namespace, or by its last part.
func subtypeNamed(declared *schema.Struct, stated string) *schema.Struct {
	stated, _, _ = strings.Cut(stated, ",") // Json.NET adds the assembly
	namespace := strings.TrimSuffix(declared.Name, lastPart(declared.Name))
	family := declared.Family()
	at := sole(family,
		func(s *schema.Struct) bool { return s.Name == namespace+stated },
		func(s *schema.Struct) bool { return s.Name == stated },
		func(s *schema.Struct) bool { return slices.Contains(s.Tags, schema.Tag{Name: "class", Value: stated}) },
		func(s *schema.Struct) bool { return slices.Contains(s.Aliases, stated) },
		func(s *schema.Struct) bool { return fold(s.Name) == fold(stated) },
		func(s *schema.Struct) bool { return fold(lastPart(s.Name)) == fold(lastPart(stated)) },
	)
	if at < 0 {
		return nil
	}
	return family[at]
}

// tableNames gives a name, and then ever less of it: item_tbitem, tbitem, item.
func tableNames(name string) (whole string, loose []string) {
	suffixes := []string{"config", "conf", "cfg", "table", "data", "category"}
	name = name[strings.LastIndex(name, "/")+1:]
	whole = fold(name)
	for i, r := range name {
		if r == '_' || r == '.' || r == '-' {
			loose = append(loose, fold(name[i:]))
		}
	}
	loose = append(loose, whole)
	for _, each := range loose {
		for _, prefix := range []string{"tb", "tbl", "cfg", "conf", "config", "dt", "dr"} {
			loose = append(loose, strings.TrimPrefix(each, prefix))
		}
	}
	for _, each := range loose {
		for _, suffix := range suffixes {
			loose = append(loose, strings.TrimSuffix(each, suffix))
		}
	}
	namesNothing := func(each string) bool {
		return !strings.ContainsFunc(each, unicode.IsLetter) || each != whole && slices.Contains(suffixes, each)
	}
	slices.Sort(loose)
	return whole, slices.DeleteFunc(slices.Compact(loose), namesNothing)
}
