package typescript

import (
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/model/schema"
)

// Locales is what the templates get of a target that has translated text.
type Locales struct {
	Names    []string
	Type     string   // the union of those
	List     string   // the constant that has them
	WithText []string // names of tables
	Shared   []string // names of the tables that have neither text nor references

	Current, WithLocale, LoadLocale, GetText string // members of Tables

	ByKey   []string // the properties of the table of keys and of its text; or nil
	KeyType string
}

func (n *names) locales(plan *codegen.Locales, tables []*Table, members *naming.Scope) *Locales {
	model := &Locales{
		Names:      plan.Names,
		Type:       n.global.Derive("Locale"),
		List:       n.global.Derive("locales"),
		Current:    members.Derive("locale"),
		WithLocale: members.Derive("withLocale"),
		LoadLocale: members.Derive("loadLocale"),
		GetText:    members.Derive("getText"),
	}
	for _, t := range tables {
		if t.Schema.HoldsText() {
			model.WithText = append(model.WithText, t.Schema.Name)
		} else if !holdsReferences(t.Schema) {
			model.Shared = append(model.Shared, t.Schema.Name)
		}
		if t.Schema == plan.ByKey {
			model.ByKey = []string{t.member, t.Schema.SoleText().Name}
			model.KeyType = t.Key.Params[0].Type
		}
	}
	return model
}

func holdsReferences(t *schema.Table) (holds bool) {
	seen := map[*schema.Struct]bool{}
	for _, field := range t.Fields {
		field.Type.Walk(seen, func(part *schema.Type) { holds = holds || part.Ref != nil })
	}
	return holds
}

func stringTuple(texts []string) string { return tuple(quoted(texts)) }
