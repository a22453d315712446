package resolve

import (
	"slices"

	"sheetpack/internal/model/schema"
)

// restrictAssets tells each table that has external references which assets not every group gets.
func restrictAssets(plans []*Plan) {
	isExternal := func(field *schema.Field) bool { return field.Tags.Has("external") }
	var restricted map[string]schema.Groups
	for _, plan := range plans {
		if !slices.ContainsFunc(schema.Reachable(plan.Table.Fields), isExternal) {
			continue
		}
		if restricted == nil {
			restricted = restrictedAssets(plans)
		}
		plan.Table.RestrictedAssets = restricted
	}
}

func restrictedAssets(plans []*Plan) map[string]schema.Groups {
	assets := map[string]schema.Groups{}
	add := func(name string, groups schema.Groups) {
		if other, known := assets[name]; known { // odds.xml beside odds.json
			groups = either(groups, other)
		}
		assets[name] = groups
	}
	for _, plan := range plans {
		for _, document := range plan.Documents {
			add(document.Asset, document.Groups.And(audienceOfTable(plan.Table)))
		}
		if plan.Documents == nil {
			add(plan.Table.File, audienceOfTable(plan.Table))
		}
	}
	for name, groups := range assets {
		if groups == schema.Everyone {
			delete(assets, name)
		}
	}
	return assets
}

// audienceOfTable says who gets any of a table: not a group that has none of its fields.
func audienceOfTable(table *schema.Table) schema.Groups {
	if len(table.Fields) == 0 {
		return table.Groups
	}
	holders := schema.Nobody
	for _, field := range table.Fields {
		holders = either(holders, field.Groups)
	}
	return table.Groups.And(holders)
}
