package resolve

import (
	_ "embed"
	"slices"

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
		if !slices.ContainsFunc(own, func(other schema.Declaration) bool { return lastPart(other.Name) == d.Name }) {
			r.Declarations = append(slices.Clip(r.Declarations), d)
		}
	}
}

// applyContentTags runs once a field has its type. A shared field holds only the ID of its value.
func (r *resolver) applyContentTags(field *schema.Field) {
	if field.Tags.Has("shared") {
		field.Target, field.Type = field.Type.Required(), &schema.Type{Kind: schema.Optional, Elem: &schema.Type{Kind: schema.String}}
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
		if key := fields[schema.FieldIndex(fields, name)]; key.Groups != schema.Everyone && key.Groups != field.Groups {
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
		return t == field.Type && (t.Elem != nil || t.Struct != nil && len(t.Struct.Subtypes) == 0 && !t.Struct.Abstract)
	case "keyed":
		return t.Kind == schema.Map && t.Elem.Struct != nil && slices.ContainsFunc(t.Elem.Struct.AllFields(), func(key *schema.Field) bool {
			return key.Name == tag.Value && key.Type.String() == t.Key.String()
		})
	case "shared":
		return t.Elem != nil || t.Struct != nil && !t.Struct.Engine && !t.Struct.Tags.Has("valuetype")
	case "link":
		return !field.Tags.Has("shared") && (t.Leaf() == t || t.Kind == schema.List && t.Elem.Elem == nil) && t.Leaf().Struct == nil
	case "texture":
		return isText && !slices.ContainsFunc([]string{"external", "shared", "link"}, field.Tags.Has) && !xnaname.IsChar(field.Tags)
	case "external":
		return isText && (field.Target != nil || xnaname.FrameworkAsset(tag.Value) != "") && !field.Tags.Has("shared") && !field.Tags.Has("link")
	case "underlying":
		return tag.Value == "char" && isText || tag.Value == "array" && t.Elem != nil
	}
	return tag.Name != "valuetype" && tag.Name != "assembly"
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
			if !slices.ContainsFunc(table.Resources(), func(known *schema.Field) bool { return known.Name == resources.Name }) {
				table.Fields, added = append(table.Fields, resources), true
			}
		}
	}
}

func resourcesOf(shared *schema.Field) *schema.Field {
	tags := slices.DeleteFunc(slices.Clone(shared.Tags), func(tag schema.Tag) bool { return tag.Name != "underlying" && tag.Name != "item" })
	return &schema.Field{
		Name: "Shared" + typeWord(shared.Target, tags), Place: shared.Place, TagsPlace: shared.TagsPlace, Tags: append(tags, schema.Tag{Name: schema.ResourcesTag}),
		Type: &schema.Type{Kind: schema.Map, Key: &schema.Type{Kind: schema.String}, Elem: shared.Target},
	}
}

// resolveLinks finds the map that each link names, in every table that has the link.
func (r *resolver) resolveLinks(table *schema.Table) {
	for _, field := range fieldsOf(table) {
		name, linked := field.Tags.Get("link")
		// Every group gets all the resources, so none may be a secret.
		if isShared(field) && !table.RowsAreAssets || field.Groups != schema.Everyone && slices.ContainsFunc(schema.Reachable([]*schema.Field{field}), isShared) {
			r.report(diag.MisplacedShared, field.Place, table.Name)
		} else if linked {
			r.resolveLink(field, table, name)
		}
	}
}

func isShared(field *schema.Field) bool { return field.Tags.Has("shared") }

func (r *resolver) resolveLink(field *schema.Field, table *schema.Table, name string) {
	key := field.Type.Leaf().String()
	if i := schema.FieldIndex(table.Fields, name); i >= 0 {
		t, groups := table.Fields[i].Type, table.Fields[i].Groups
		if t.Kind == schema.Map && (groups == schema.Everyone || groups == field.Groups) &&
			t.Key.String() == key && (field.Target == nil || field.Target.String() == t.Elem.String()) {
			field.Target = t.Elem
			return
		}
	}
	others := slices.DeleteFunc(schema.Names(table.Fields), func(other string) bool { return other == name })
	r.report(diag.BadLinkTarget, field.TagsPlace, table.Name, name, key).WithOther(table.Place).Suggest(name, others)
}
