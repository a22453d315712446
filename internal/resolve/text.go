package resolve

import (
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/locale"
	"sheetpack/internal/model/schema"
)

// settleText marks the strings that are translated, and the fields that hold their translations.
// In a project without locales, the tag does nothing.
func (r *resolver) settleText(s *schema.Schema, plans []*Plan) {
	if r.Text == nil {
		return
	}
	for _, declared := range s.Structs {
		r.markText(declared.Fields, true)
	}
	var tablesOfKeys []*schema.Table
	for _, plan := range plans {
		r.markText(plan.Table.Fields, plan.Documents != nil)
		r.checkTextLookups(plan.Table)
		if len(plan.Parts) > 0 && plan.Parts[0].Part.IsTableOfKeys {
			tablesOfKeys = append(tablesOfKeys, plan.Table)
			r.reportStrayLocales(plan.Table)
		}
	}
	for _, field := range s.Fields() {
		leaf := field.Type.Leaf()
		if leaf.Translated && leaf.Ref != nil && leaf.Ref.SoleText() == nil {
			r.report(diag.NoTextToLend, field.TagsPlace, leaf.Ref.Name).WithOther(leaf.Ref.Place)
			leaf.Translated = false
		}
	}
	r.chooseTextByKey(tablesOfKeys)
}

func (r *resolver) markText(fields []*schema.Field, inStruct bool) {
	rules := r.Text.ColumnRules()
	for _, field := range fields {
		if field.Tags.Has("translate") && field.Locale == "" && !r.isSibling(field.Name) {
			r.markTranslated(field, inStruct)
		}
	}
	for _, field := range fields {
		name, own := rules.Cut(field.Name)
		source := schema.FieldIndex(fields, name)
		switch {
		case own == "" || field.Locale != "":
		case source >= 0 && fields[source].Type.Leaf().Kind == schema.String && own != rules.Source():
			r.markTranslated(fields[source], inStruct)
			r.markSibling(field, fields[source], own)
		case r.isSibling(field.Name):
			r.report(diag.NoSourceColumn, field.Place, field.Name, name, rules.Source())
		}
	}
	r.reportStrangers(fields)
}

// isSibling is true of a name such as Name@ja.
func (r *resolver) isSibling(name string) bool {
	_, word, found := locale.CutMark(name)
	return found && r.Text != nil && r.Text.ColumnRules().Named(word) != ""
}

func (r *resolver) markTranslated(field *schema.Field, inStruct bool) {
	leaf := field.Type.Leaf()
	namesFile := leaf.Asset || slices.ContainsFunc([]string{"texture", "external", "link", "shared"}, field.Tags.Has)
	switch {
	case leaf.Translated:
	case leaf.Ref == nil && leaf.Kind != schema.String, namesFile:
		r.report(diag.TagMisfit, field.TagsPlace, "translate", field.Type.String())
	default:
		field.Type = withTranslatedLeaf(field.Type)
		field.InStruct = inStruct
	}
}

// withTranslatedLeaf copies a type, which other fields may share.
func withTranslatedLeaf(t *schema.Type) *schema.Type {
	copied := *t
	if t.Elem != nil {
		copied.Elem = withTranslatedLeaf(t.Elem)
	} else {
		copied.Translated = true
	}
	return &copied
}

func (r *resolver) markSibling(field, source *schema.Field, own string) {
	if field.Type.Required().String() != source.Type.Required().String() || source.Type.Leaf().Ref != nil {
		r.report(diag.SiblingUnlikeSource, field.Place, field.Name, source.Name).WithOther(source.Place)
		return
	}
	if source.Groups.And(field.Groups) != source.Groups {
		r.report(diag.SiblingWithheld, field.Place, field.Name, source.Name).WithOther(source.Place)
	}
	field.Locale = own
	field.Translates = source.Name
	field.Type = withPlainLeaf(source.Type)
	field.Groups = source.Groups
	field.InStruct = source.InStruct
	for _, tag := range source.Tags {
		if (tag.Name == "sep" || tag.Name == "split") && !field.Tags.Has(tag.Name) {
			field.Tags = append(field.Tags, tag)
		}
	}
	if !field.MayBeOmitted() { // a document need not have it
		field.Tags = append(field.Tags, schema.Tag{Name: "default"})
	}
}

func withPlainLeaf(t *schema.Type) *schema.Type {
	plain := withTranslatedLeaf(t)
	plain.Leaf().Translated = false
	return plain
}

// reportStrangers catches Name@fr beside Name, where the settings lack French. It would ship as a column of its own.
func (r *resolver) reportStrangers(fields []*schema.Field) {
	rules := r.Text.ColumnRules()
	for _, source := range fields {
		if source.Type.Leaf().Kind != schema.String || source.Locale != "" {
			continue
		}
		for _, field := range fields {
			if field.Locale != "" || len(field.Name) <= len(source.Name) {
				continue
			}
			word := rules.Stranger(field.Name, source.Name)
			isMeantAsOne := source.Type.Leaf().Translated || locale.LooksLikeOne(word)
			if word != "" && isMeantAsOne && rules.Named(word) == "" && field.Type.Leaf().Kind == schema.String {
				r.faults.Add(r.Text.Unknown(word, field.Place))
			}
		}
	}
}

func (r *resolver) reportStrayLocales(table *schema.Table) {
	for _, field := range table.Fields[1:] {
		if locale.LooksLikeOne(field.Name) && field.Type.Kind == schema.String {
			r.faults.Add(r.Text.Unknown(field.Name, field.Place))
		}
	}
}

// checkTextLookups lets unique stand, as a check of the source alone.
func (r *resolver) checkTextLookups(table *schema.Table) {
	for _, lookup := range table.Lookups {
		for _, i := range lookup.Fields {
			field := table.Fields[i]
			if field.Type.Translated && (lookup == table.Key() || !lookup.Unique) {
				r.report(diag.TranslatedLookup, field.Place, field.Name)
				field.Type.Translated = false
			}
		}
	}
}

func (r *resolver) chooseTextByKey(tablesOfKeys []*schema.Table) {
	if r.Partial {
		return
	}
	fits := func(t *schema.Table) bool { return t.Key() != nil && len(t.Key().Fields) == 1 && t.SoleText() != nil }
	stated := r.tables[strings.ToLower(r.Text.Keys)]
	switch {
	case r.Text.Keys == "":
		if len(tablesOfKeys) == 1 && fits(tablesOfKeys[0]) {
			tablesOfKeys[0].GivesTextByKey = true
		}
	case stated != nil && fits(stated):
		stated.GivesTextByKey = true
	case stated != nil:
		r.report(diag.NoTextToLend, stated.Place, stated.Name)
	case !r.Unreadable[strings.ToLower(r.Text.Keys)]:
		r.report(diag.UnknownTable, r.SettingsPlace, r.Text.Keys)
	}
}
