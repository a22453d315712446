package resolve

import (
	"cmp"
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project/lock"
)

// declare resolves the enums and structs. Names come first, so that declarations can be in any order.
func (r *resolver) declare() {
	for _, engine := range schema.EngineValues() {
		if r.Tables == nil {
			r.structs[engine.Name] = engine
		}
	}
	var structs []schema.Declaration
	for _, d := range r.Declarations {
		if !r.claimTypeName(d.Name, d.Place) {
			continue
		}
		r.fullNames[d.Name] = d.Name
		if d.Kind != schema.StructDeclaration {
			r.enums[d.Name] = r.declareEnum(d)
			continue
		}
		structs = append(structs, d)
		r.structs[d.Name] = r.declareStruct(d)
	}
	r.addShortNames()
	for _, d := range structs {
		r.inherit(r.structs[d.Name], d.Parent)
	}
	for _, d := range structs {
		for _, member := range d.Members {
			r.structs[d.Name].Fields = append(r.structs[d.Name].Fields, r.declareField(member))
		}
	}
	for _, d := range structs {
		r.checkStruct(r.structs[d.Name])
	}
}

func (r *resolver) declareStruct(d schema.Declaration) *schema.Struct {
	s := &schema.Struct{
		Name:     d.Name,
		Comment:  d.Comment,
		Aliases:  d.Aliases,
		Abstract: d.Abstract,
		Mappings: d.Mappings,
		Guessed:  d.Guessed,
		Place:    d.Place,
		Tags:     r.declarationTags(d),
	}
	if d.Parent != "" {
		s.Groups = r.groupsOfTags(s.Tags, d.Place)
	}
	return s
}

// declarationTags takes groups only on a subtype. Any other type goes to whoever gets a field that uses it.
func (r *resolver) declarationTags(d schema.Declaration) schema.Tags {
	tags := r.parseTags(d.Tags, d.Place)
	for _, name := range groupTags() {
		if tags.Has(name) && d.Parent == "" {
			r.report(diag.TagMisfit, d.Place, name, d.Name)
		}
	}
	return tags
}

func (r *resolver) claimTypeName(name string, place diag.Place) bool {
	if enum := r.enums[name]; enum != nil {
		r.report(diag.DuplicateName, place, name).WithOther(enum.Place)
	} else if declared := r.structs[name]; declared != nil {
		r.report(diag.DuplicateName, place, name).WithOther(declared.Place)
	}
	return r.enums[name] == nil && r.structs[name] == nil
}

func (r *resolver) addShortNames() {
	owners := map[string][]string{}
	for name := range r.fullNames {
		owners[schema.ShortName(name)] = append(owners[schema.ShortName(name)], name)
	}
	for short, names := range owners {
		if len(names) == 1 {
			r.fullNames[short] = names[0]
		}
	}
}

func (r *resolver) isDeclared(name string) bool { return r.fullNames[name] != "" }

func (r *resolver) inherit(child *schema.Struct, parentName string) {
	if parentName == "" {
		return
	}
	parent := r.structs[r.fullNames[parentName]]
	switch {
	case parent == nil:
		r.reportUnknownType(parentName, child.Place, parentName)
	case parent.Is(child):
		r.report(diag.EndlessStruct, child.Place, child.Name)
	default:
		child.Parent = parent
		parent.Subtypes = append(parent.Subtypes, child)
	}
}

func (r *resolver) declareField(member schema.Member) *schema.Field {
	field := &schema.Field{
		Name:      member.Name,
		Comment:   member.Comment,
		Groups:    member.Groups,
		Place:     member.Place,
		TagsPlace: member.Place,
	}
	expression, tags, ok := schema.ParseType(member.Type, r.isDeclared)
	field.Tags = r.parseTags(tags, member.Place)
	if ok {
		field.Type = r.typeOf(expression, member.Place, member.Type)
	} else {
		r.report(diag.BadType, member.Place).WithText(member.Type)
	}
	r.applyTags(field)
	return field
}

func (r *resolver) checkStruct(s *schema.Struct) {
	all := s.AllFields()
	for _, field := range s.Fields {
		if first := all[schema.FieldIndex(all, field.Name)]; first != field {
			r.report(diag.DuplicateName, field.Place, field.Name).WithOther(first.Place)
		}
		if alwaysContains(field.Type, s, map[*schema.Struct]bool{}) {
			r.report(diag.EndlessStruct, field.Place, s.Name)
			field.Type = &schema.Type{Kind: schema.Optional, Elem: field.Type}
		}
	}
	if s.Parent == nil && s.Polymorphic() {
		r.numberSubtypes(s)
	}
}

// alwaysContains reports whether even a blank value of the type holds the struct, which could then never end.
func alwaysContains(t *schema.Type, s *schema.Struct, seen map[*schema.Struct]bool) bool {
	if t.Kind != schema.StructKind || seen[t.Struct] {
		return false
	}
	seen[t.Struct] = true
	holdsIt := func(field *schema.Field) bool { return alwaysContains(field.Type, s, seen) }
	return t.Struct.Is(s) || slices.ContainsFunc(t.Struct.AllFields(), holdsIt)
}

func (r *resolver) numberSubtypes(root *schema.Struct) {
	family := root.Family()
	var names []string
	for _, member := range family {
		names = append(names, member.Name)
	}
	ids := r.series(lock.SubtypeID, root.Name, names)
	for i, member := range family {
		member.ID = int32(ids.number(member.Name, member.Place))
		member.Renumbered = int(member.ID) != i+1
	}
	for _, member := range family {
		slices.SortFunc(member.Subtypes, func(a, b *schema.Struct) int { return cmp.Compare(a.ID, b.ID) })
	}
}
