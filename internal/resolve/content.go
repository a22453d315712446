package resolve

import (
	_ "embed"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/source/typesfile"
)

//go:embed framework.types
var frameworkTypes []byte

// addFrameworkTypes declares Matrix, Curve and the like for a project with documents, unless it has its own.
func (r *resolver) addFrameworkTypes() {
	if len(r.Documents) == 0 {
		return
	}
	own := slices.Clip(r.Declarations)
	for _, d := range typesfile.Parse(xnaname.Framework, frameworkTypes, r.faults) {
		hasItsName := func(other schema.Declaration) bool { return schema.ShortName(other.Name) == d.Name }
		if !slices.ContainsFunc(own, hasItsName) {
			r.Declarations = append(slices.Clip(r.Declarations), d)
		}
	}
}

// applyContentTags runs once a field has its type. A shared field holds only the ID of its value.
func (r *resolver) applyContentTags(field *schema.Field) {
	if field.Tags.Has("shared") {
		field.Target = field.Type.Required()
		field.Type = &schema.Type{Kind: schema.Optional, Elem: &schema.Type{Kind: schema.String}}
	}
	if target, _ := field.Tags.Get("external"); r.structs[r.fullNames[target]] != nil {
		field.Target = &schema.Type{Kind: schema.StructKind, Struct: r.structs[r.fullNames[target]]}
	}
	if field.Tags.Has("texture") || field.Tags.Has("external") { // these have checks of their own
		field.Type.Leaf().Asset = false
	}
}

// checkContentTags drops, with a fault, each tag for documents and XNB that does not fit where it is.
func (r *resolver) checkContentTags(plans []*Plan) {
	var fields []*schema.Field
	for _, plan := range plans {
		fields = append(fields, plan.Table.Fields...)
	}
	for _, declared := range r.sortedStructs() {
		fields = append(fields, declared.Fields...)
		if declared.Tags.Has("valuetype") && declared.Polymorphic() {
			r.report(diag.TagMisfit, declared.Place, "valuetype", declared.Name)
		}
		only, standsForField := declared.Tags.Get("only")
		if standsForField && !canStandFor(declared, only) {
			r.report(diag.TagMisfit, declared.Place, "only", declared.Name).WithText(only)
		}
	}
	for _, field := range fields {
		r.dropMisfits(field)
		r.refuseRestrictedKey(field)
	}
	for _, enum := range r.enums {
		if _, fits := xnaname.EnumStorage(enum); !fits {
			r.report(diag.TagMisfit, enum.Place, "underlying", enum.Name)
		}
	}
}

// canStandFor reports a plain struct that has a field of that name, which holds no struct.
func canStandFor(s *schema.Struct, name string) bool {
	i := schema.FieldIndex(s.Fields, name)
	return i >= 0 && !s.Polymorphic() && s.Fields[i].Type.Leaf().Struct == nil && s.Fields[i].Target == nil
}

func (r *resolver) dropMisfits(field *schema.Field) {
	field.Tags = slices.DeleteFunc(slices.Clone(field.Tags), func(tag schema.Tag) bool {
		fits := tagFits(field, tag)
		if !fits {
			r.report(diag.TagMisfit, field.TagsPlace, tag.Name, field.Type.String()).WithText(tag.Value)
		}
		return !fits
	})
}

func (r *resolver) refuseRestrictedKey(field *schema.Field) {
	if name, keyed := field.Tags.Get("keyed"); keyed && !isShared(field) {
		fields := field.Type.Required().Elem.Struct.AllFields()
		key := fields[schema.FieldIndex(fields, name)]
		if key.Groups != schema.Everyone && key.Groups != field.Groups {
			r.report(diag.RestrictedMapKey, field.TagsPlace, key.Name, field.Name).WithOther(key.Place)
		}
	}
}

// fieldsOf lists all that a table reaches, and also the fields of its record, of which its own are copies.
func fieldsOf(table *schema.Table) []*schema.Field {
	if table.Record == nil {
		return schema.Reachable(table.Fields)
	}
	return append(schema.Reachable(table.Fields), table.Record.AllFields()...)
}

func tagFits(field *schema.Field, tag schema.Tag) bool {
	t := field.Type.Required()
	if field.Tags.Has("shared") && field.Target != nil {
		t = field.Target
	}
	isText := t.Leaf().Kind == schema.String && t.Leaf().Ref == nil
	switch tag.Name {
	case "item":
		return t.Elem != nil
	case "flatten":
		isOneStruct := t.Struct != nil && len(t.Struct.Subtypes) == 0 && !t.Struct.Abstract
		return t == field.Type && (t.Elem != nil || isOneStruct)
	case "keyed":
		return isKeyedBy(t, tag.Value)
	case "shared":
		isClass := t.Struct != nil && !t.Struct.Engine && !t.Struct.Tags.Has("valuetype")
		return t.Elem != nil || isClass
	case "link":
		isFlatList := t.Kind == schema.List && t.Elem.Elem == nil
		return !isShared(field) && (t.Leaf() == t || isFlatList) && t.Leaf().Struct == nil
	case "texture":
		namesSomethingElse := slices.ContainsFunc([]string{"external", "shared", "link"}, field.Tags.Has)
		return isText && !namesSomethingElse && !xnaname.IsChar(field.Tags)
	case "external":
		namesSomethingElse := slices.ContainsFunc([]string{"shared", "link"}, field.Tags.Has)
		isKnownAsset := field.Target != nil || xnaname.FrameworkAsset(tag.Value) != ""
		return isText && isKnownAsset && !namesSomethingElse
	case "into", "take":
		return field.Tags.Has("link")
	case "getonly":
		return t == field.Type && t.Elem != nil && !xnaname.IsArray(t, field.Tags) && !field.Tags.Has("texture")
	case "underlying":
		if tag.Value == "char" {
			return isText
		}
		return fitsLists(t, strings.Split(tag.Value, ","))
	}
	return !slices.Contains([]string{"valuetype", "assembly", "reader", "only", "without"}, tag.Name) // for structs
}

// fitsLists takes the word array alone, or else array or list for each level of lists.
func fitsLists(t *schema.Type, words []string) bool {
	if slices.Equal(words, []string{"array"}) {
		return t.Elem != nil
	}
	levels := 0
	for ; t != nil; t = t.Elem {
		if t.Kind == schema.List {
			levels++
		}
	}
	isOther := func(word string) bool { return word != "array" && word != "list" }
	return len(words) == levels && !slices.ContainsFunc(words, isOther)
}

// isKeyedBy reports a map of structs that have a field of that name, and of the keys' type.
func isKeyedBy(t *schema.Type, name string) bool {
	if t.Kind != schema.Map || t.Elem.Struct == nil {
		return false
	}
	return slices.ContainsFunc(t.Elem.Struct.AllFields(), func(key *schema.Field) bool {
		return key.Name == name && key.Type.String() == t.Key.String()
	})
}

// addResources gives a table of assets a map for each type that its shared fields hold, and links them to it.
func (r *resolver) addResources(table *schema.Table) {
	for added := true; added; {
		added = false
		for _, field := range fieldsOf(table) {
			if !field.Tags.Has("shared") {
				continue
			}
			resources := resourcesOf(field)
			if !field.Tags.Has("link") {
				field.Tags = append(slices.Clip(field.Tags), schema.Tag{Name: "link", Value: resources.Name})
			}
			if schema.FieldIndex(table.Resources(), resources.Name) < 0 {
				table.Fields = append(table.Fields, resources)
				added = true
			}
		}
	}
}

func resourcesOf(shared *schema.Field) *schema.Field {
	tags := slices.DeleteFunc(slices.Clone(shared.Tags), func(tag schema.Tag) bool {
		return tag.Name != "underlying" && tag.Name != "item"
	})
	return &schema.Field{
		Name:      "Shared" + typeWord(shared.Target, tags),
		Place:     shared.Place,
		TagsPlace: shared.TagsPlace,
		Tags:      append(tags, schema.Tag{Name: schema.ResourcesTag}),
		Type:      &schema.Type{Kind: schema.Map, Key: &schema.Type{Kind: schema.String}, Elem: shared.Target},
	}
}

// resolveLinks finds the map that each link names, in every table that has the link.
func (r *resolver) resolveLinks(table *schema.Table) {
	for _, field := range fieldsOf(table) {
		name, linked := field.Tags.Get("link")
		if isMisplacedShared(field, table) {
			r.report(diag.MisplacedShared, field.Place, table.Name)
		} else if linked {
			r.resolveLink(field, table, name)
		}
	}
}

func isMisplacedShared(field *schema.Field, table *schema.Table) bool {
	if isShared(field) && !table.RowsAreAssets { // only an asset has resources
		return true
	}
	// Every group gets all the resources, so none may be a secret.
	return field.Groups != schema.Everyone && slices.ContainsFunc(schema.Reachable([]*schema.Field{field}), isShared)
}

func isShared(field *schema.Field) bool { return field.Tags.Has("shared") }

func (r *resolver) resolveLink(field *schema.Field, table *schema.Table, name string) {
	key := field.Type.Leaf().String()
	if i := schema.FieldIndex(table.Fields, name); i >= 0 && canLink(field, table.Fields[i]) {
		field.Target = table.Fields[i].Type.Elem
		return
	}
	others := slices.DeleteFunc(schema.Names(table.Fields), func(other string) bool { return other == name })
	r.report(diag.BadLinkTarget, field.TagsPlace, table.Name, name, key).WithOther(table.Place).Suggest(name, others)
}

// canLink reports a map that has the link's keys and values, and goes to whoever gets the link.
func canLink(link, to *schema.Field) bool {
	switch {
	case to.Type.Kind != schema.Map:
		return false
	case to.Groups != schema.Everyone && to.Groups != link.Groups:
		return false
	case to.Type.Key.String() != link.Type.Leaf().String():
		return false
	}
	return link.Target == nil || link.Target.String() == to.Type.Elem.String()
}
