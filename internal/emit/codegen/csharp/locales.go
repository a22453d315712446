package csharp

import "slices"

// localeMembers names what Tables has for its locales, making way for the tables' own names.
func (g *generator) localeMembers(members *Scope) Locales {
	model := Locales{
		Names:      g.locales.Names,
		All:        members.Derive("Locales"),
		Current:    members.Derive("Locale"),
		WithLocale: members.Derive("WithLocale"),
	}
	if g.locales.ByKey == nil {
		return model
	}
	table := g.tables[g.locales.ByKey.Name]
	text := slices.Index(table.Schema.Fields, table.Schema.SoleText())
	model.ByKey = &TextByKey{
		Get:     members.Derive("GetText"),
		TryGet:  members.Derive("TryGetText"),
		Table:   table.Property.Name,
		KeyType: table.Lookups[0].Last.Type,
		Member:  table.Row.Members[text].Name,
	}
	return model
}
