package codegen

import (
	"maps"
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project"
)

// OwnTypes has a team's own types, by the names of the enums and structs that they stand for.
type OwnTypes map[string]project.OwnType

// OwnSyntax says which texts are no more than names in a language. Nothing else gets into the code.
type OwnSyntax struct {
	IsType, IsFunction func(string) bool
	TakesMappings      bool // those of declarations, under the target's own
	NeedsModule        bool
	Example            string // of a whole setting
}

// OwnTypes gives those of the target's settings that are sound, and whose types its group gets. It reports the unsound.
func (r *Request) OwnTypes(syntax OwnSyntax) OwnTypes {
	sound := OwnTypes{}
	stated := OwnTypes{}
	if syntax.TakesMappings {
		stated = r.mappings()
	}
	maps.Copy(stated, r.Target.Types)
	for _, name := range slices.Sorted(maps.Keys(stated)) {
		own := stated[name]
		declared := declaredType(r.Schema, name)
		if fault := syntax.check(name, own); fault != nil {
			r.Faults.Add(fault.WithPath(r.Target.Name))
		} else if fault := checkConversion(r.Schema, declared, own); fault != nil {
			r.Faults.Add(fault.WithPath(r.Target.Name))
		} else if declared != nil {
			sound[name] = own
		}
	}
	return sound
}

func (r *Request) mappings() OwnTypes {
	mapped := OwnTypes{}
	isTargets := func(group string) bool { return schema.HasGroup(r.Target.Group, group) }
	add := func(name string, mappings []schema.Mapping) {
		for _, mapping := range slices.Backward(mappings) {
			if slices.ContainsFunc(mapping.Groups, isTargets) {
				mapped[name] = project.OwnType{Type: mapping.Type, Convert: mapping.Convert}
			}
		}
	}
	for _, enum := range r.Schema.Enums {
		add(enum.Name, enum.Mappings)
	}
	for _, declared := range r.Schema.Structs {
		add(declared.Name, declared.Mappings)
	}
	return mapped
}

// Converted gives the setting for a type whose values go through a function of the team's.
func (o OwnTypes) Converted(t *schema.Type) (project.OwnType, bool) {
	own := o.of(t)
	return own, own.Convert != ""
}

// Cast gives the setting for an enum that the team's replaces everywhere, number for number.
func (o OwnTypes) Cast(t *schema.Type) (project.OwnType, bool) {
	own := o.of(t)
	return own, own.Type != "" && own.Convert == ""
}

func (o OwnTypes) of(t *schema.Type) project.OwnType {
	switch {
	case t == nil:
	case t.Kind == schema.EnumKind:
		return o[t.Enum.Name]
	case t.Kind == schema.StructKind:
		return o[t.Struct.Name]
	}
	return project.OwnType{}
}

// SettingFault is a fault in the project file.
func SettingFault(code diag.Code, args ...string) *diag.Diagnostic {
	return diag.New(code, diag.Place{File: project.FileName}, args...)
}

func (s OwnSyntax) check(name string, own project.OwnType) *diag.Diagnostic {
	refuse := func(setting, given string) *diag.Diagnostic {
		return SettingFault(diag.BadOwnType, name, setting, diag.Quote(given), s.Example)
	}
	switch {
	case !s.IsType(own.Type):
		return refuse("type", own.Type)
	case own.Convert != "" && !s.IsFunction(own.Convert):
		return refuse("convert", own.Convert)
	case s.NeedsModule == (own.From == ""):
		return refuse("from", own.From)
	}
	return nil
}

func checkConversion(s *schema.Schema, declared *schema.Type, own project.OwnType) *diag.Diagnostic {
	switch {
	case declared == nil:
	case declared.Struct != nil && own.Convert == "":
		return SettingFault(diag.NoConversion, declared.String())
	case declared.Enum != nil && own.Convert != "":
		if field := keyedBy(s, declared.Enum); field != nil {
			return SettingFault(diag.ConvertedKey, declared.String(), field.Name).WithOther(field.Place)
		}
	}
	return nil
}

// keyedBy finds a field in which an enum is the key of a lookup or of a map.
func keyedBy(s *schema.Schema, enum *schema.Enum) *schema.Field {
	isIt := func(t *schema.Type) bool { return t != nil && t.Enum != nil && t.Enum.Name == enum.Name }
	for _, table := range s.Tables {
		for _, lookup := range table.Lookups {
			for _, field := range lookup.Fields {
				if isIt(table.Fields[field].Type) {
					return table.Fields[field]
				}
			}
		}
	}
	for _, field := range s.Fields() {
		for t := field.Type; t != nil; t = t.Elem {
			if isIt(t.Key) {
				return field
			}
		}
	}
	return nil
}

func declaredType(s *schema.Schema, name string) *schema.Type {
	if at := slices.IndexFunc(s.Enums, func(e *schema.Enum) bool { return e.Name == name }); at >= 0 {
		return &schema.Type{Kind: schema.EnumKind, Enum: s.Enums[at]}
	}
	if at := slices.IndexFunc(s.Structs, func(s *schema.Struct) bool { return s.Name == name }); at >= 0 {
		return &schema.Type{Kind: schema.StructKind, Struct: s.Structs[at]}
	}
	return nil
}

// CheckOwnNames takes the whole schema, since it is no mistake to name a type that only another group gets.
func CheckOwnNames(target *project.Target, whole *schema.Schema, faults *diag.List) {
	if len(target.Types) == 0 {
		return
	}
	var known []string
	for _, enum := range whole.Enums {
		known = append(known, enum.Name)
	}
	for _, declared := range slices.Concat(whole.Structs, schema.EngineValues()) {
		known = append(known, declared.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(target.Types)) {
		if !slices.Contains(known, name) {
			faults.Add(SettingFault(diag.UndeclaredOwnType, name).WithPath(target.Name).Suggest(name, known))
		}
	}
}
