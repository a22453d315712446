package resolve

import (
	"maps"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
)

// typeOf resolves the names in a type. It reports one that it cannot, and returns nil.
func (r *resolver) typeOf(e *schema.Expression, place diag.Place, text string) *schema.Type {
	switch {
	case e.Open:
		r.report(diag.BadType, place).WithText(text)
		return nil
	case e.Ref != "":
		t := &schema.Type{}
		r.references = append(r.references, reference{t, e.Ref, place})
		return t
	case e.Name != "":
		return r.namedType(e.Name, place, text)
	}
	t := &schema.Type{Kind: e.Kind, Asset: e.Asset}
	if e.Elem != nil {
		t.Elem = r.typeOf(e.Elem, place, text)
		if t.Elem == nil {
			return nil
		}
	}
	if e.Key != nil {
		t.Key = r.typeOf(e.Key, place, text)
		if t.Key == nil {
			return nil
		}
		if e.Key.Ref == "" && !t.Key.Kind.Is(schema.Exact) {
			r.report(diag.BadMapKey, place).WithText(text)
			return nil
		}
	}
	return t
}

func (r *resolver) namedType(name string, place diag.Place, text string) *schema.Type {
	if full := r.fullNames[name]; full != "" {
		name = full
	}
	if enum := r.enums[name]; enum != nil {
		return &schema.Type{Kind: schema.EnumKind, Enum: enum}
	}
	if declared := r.structs[name]; declared != nil {
		return &schema.Type{Kind: schema.StructKind, Struct: declared}
	}
	r.reportUnknownType(name, place, text)
	return nil
}

func (r *resolver) reportUnknownType(name string, place diag.Place, text string) {
	known := slices.Concat(slices.Sorted(maps.Keys(r.fullNames)), schema.TypeNames())
	r.report(diag.UnknownType, place, name).WithText(text).Suggest(name, known)
}

func (r *resolver) parseTags(text string, place diag.Place) schema.Tags {
	tags, bad := schema.ParseTags(text)
	if bad != nil {
		r.reportTag(bad, place).WithText(text)
	}
	return tags
}

func (r *resolver) reportTag(bad *schema.TagError, place diag.Place) *diag.Diagnostic {
	if bad.Unknown {
		return r.report(diag.UnknownTag, place, bad.Word).Suggest(bad.Word, schema.TagNames())
	}
	return r.report(diag.BadTag, place, bad.Word)
}

// applyTags lets tags change the field's groups and type. A field whose type failed becomes a string with no checks.
func (r *resolver) applyTags(field *schema.Field) {
	field.Groups = field.Groups.And(r.groupsOfTags(field.Tags, field.TagsPlace))
	if field.Type == nil {
		field.Type = &schema.Type{Kind: schema.String}
		field.Tags = slices.DeleteFunc(field.Tags, func(tag schema.Tag) bool { return tag.Name != "key" })
		return
	}
	leaf := field.Type.Leaf()
	if table, found := field.Tags.Get("ref"); found && leaf.Kind.IsScalar() {
		table, mayBeNone := strings.CutSuffix(table, "?")
		if mayBeNone && field.Type == leaf {
			field.Type = &schema.Type{Kind: schema.Optional, Elem: leaf}
		}
		r.references = append(r.references, reference{leaf, table, field.TagsPlace})
	} else if found {
		r.report(diag.TagMisfit, field.TagsPlace, "ref", field.Type.String())
	}
	if leaf.Kind == schema.String && (field.Tags.Has("path") || field.Tags.Has("ext")) {
		leaf.Asset = true
	}
	r.applyContentTags(field)
}

func (r *resolver) groupsOfTags(tags schema.Tags, place diag.Place) schema.Groups {
	var groups []string
	for _, tag := range tags {
		switch tag.Name {
		case schema.Client, schema.Server:
			groups = append(groups, tag.Name)
		case "group":
			groups = append(groups, r.groupNames(tag.Value, place)...)
		}
	}
	if groups == nil || slices.Contains(groups, schema.All) {
		return schema.Everyone
	}
	return schema.GroupsOf(groups...)
}

func (r *resolver) groupNames(list string, place diag.Place) []string {
	names := strings.FieldsFunc(strings.ToLower(list), func(r rune) bool { return strings.ContainsRune(",|;+ ", r) })
	for i, name := range names {
		meant := diag.Closest(name, []string{schema.Client, schema.Server})
		switch {
		case name == "cs" || name == "sc" || name == "both":
			names[i] = schema.All
		case name == "c":
			names[i] = schema.Client
		case name == "s":
			names[i] = schema.Server
		case meant != "" && meant != name:
			r.report(diag.MisspeltGroup, place, name).Suggestion = meant
		}
	}
	return names
}

func (r *resolver) refuseTableTags(field *schema.Field) {
	for _, name := range []string{"key", "unique", "index", "rows", "rule", "const"} {
		if field.Tags.Has(name) {
			r.report(diag.TagOnlyForColumns, field.TagsPlace, name)
		}
	}
}
