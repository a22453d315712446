package golang

import (
	"slices"

	"sheetpack/internal/emit/codegen"
)

// Locales is the model of locales.go.tmpl.
type Locales struct {
	Names               []string
	All                 string // the function that lists them
	Current, WithLocale string // methods of Tables

	// GetText is the method that finds a text in a table of keys, if there is one.
	GetText string
	Keys    *Table
	KeyType string
	Field   string
}

func (b *builder) locales(plan *codegen.Locales) *Locales {
	model := &Locales{
		Names:      plan.Names,
		All:        b.global.Derive("Locales"),
		Current:    b.methods.Derive("Locale"),
		WithLocale: b.methods.Derive("WithLocale"),
	}
	if keys := plan.ByKey; keys != nil {
		model.GetText = b.methods.Derive("GetText")
		model.Keys = b.tables[keys.Name]
		model.KeyType = b.typeName(plain(model.Keys.Key.Params[0].Field.Type))
		model.Field = model.Keys.Fields[slices.Index(keys.Fields, keys.SoleText())].Name
	}
	return model
}
