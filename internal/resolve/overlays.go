package resolve

import (
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/model/schema"
)

// Overlay is a sheet that changes a table's rows, and nothing of its schema.
type Overlay struct {
	*Part
	Folder string
}

// OverlayPlan binds such a sheet's columns to the fields of its table.
type OverlayPlan struct {
	PartPlan
	Folder string
}

// bindOverlays comes last, so that the schema is the same with and without them.
func (r *resolver) bindOverlays(plans []*Plan) {
	for _, part := range r.Parts {
		if sheet := &part.Layout; sheet.ActionsPlace.File != "" {
			r.report(diag.NotAnOverlay, sheet.ActionsPlace, layout.ActionColumn)
		} else if isTrue(sheet.Settings.Replace) {
			r.report(diag.NotAnOverlay, sheet.Place, "replace")
		}
	}
	r.inOverlay = true
	for _, overlay := range r.Overlays {
		plan := r.planChangedBy(overlay, plans)
		if plan == nil {
			continue
		}
		before := r.faults.Errors
		bound := r.bindOverlay(plan.Table, overlay.Part)
		if r.faults.Errors == before {
			plan.Overlays = append(plan.Overlays, OverlayPlan{bound, overlay.Folder})
		}
	}
}

// planChangedBy finds an overlay's table: the one whose sheet lies at the same path in the base, else by name.
func (r *resolver) planChangedBy(overlay Overlay, plans []*Plan) *Plan {
	sheet := &overlay.Layout
	if mirrored := mirroredBy(overlay, plans); len(mirrored) == 1 && sheet.Settings.Table == "" {
		return mirrored[0]
	}
	byFile := r.tableNamed(sheet.Name)
	bySheet := r.tableNamed(sheet.Place.Sheet)
	table := byFile
	switch {
	case sheet.Settings.Table != "" || bySheet == nil:
	case byFile != nil && byFile != bySheet:
		r.report(diag.OverlayTwoTables, sheet.Place, byFile.Name, bySheet.Name)
		return nil
	default:
		table = bySheet
	}
	var names []string
	for _, plan := range plans {
		if plan.Table == table {
			return plan
		}
		names = append(names, plan.Table.Name)
	}
	if !r.Partial && !r.Unreadable[strings.ToLower(sheet.Name)] {
		r.report(diag.OverlayUnknownTable, sheet.Place, sheet.Name).Suggest(sheet.Name, names)
	}
	return nil
}

// tableNamed also finds TbItem by Item, where another tool has named the tables.
func (r *resolver) tableNamed(name string) *schema.Table {
	name = strings.ToLower(strings.TrimSpace(name))
	if r.tables[name] == nil && r.Tables != nil {
		return r.tables["tb"+name]
	}
	return r.tables[name]
}

func mirroredBy(overlay Overlay, plans []*Plan) (mirrored []*Plan) {
	place := overlay.Layout.Place
	within := strings.TrimPrefix(place.File, overlay.Folder)
	isMirrored := func(part PartPlan) bool {
		base := part.Part.Layout.Place
		return base.Sheet == place.Sheet && strings.HasSuffix("/"+base.File, within)
	}
	for _, plan := range plans {
		if slices.ContainsFunc(plan.Parts, isMirrored) {
			mirrored = append(mirrored, plan)
		}
	}
	return mirrored
}

func (r *resolver) bindOverlay(table *schema.Table, part *Part) PartPlan {
	sheet := &part.Layout
	bound := PartPlan{Part: part, Fields: make([]*Binding, len(table.Fields)), Lead: sheet.Columns[0].Index}
	for _, b := range r.branchesOf(part) {
		first := b.first()
		i := schema.FieldNamed(table.Fields, b.name)
		switch names := schema.Names(table.Fields); {
		case i < 0:
			r.report(diag.OverlayUnknownColumn, first.NamePlace, b.name, table.Name, diag.Sample(names)).
				Suggest(b.name, names)
		case bound.Fields[i] != nil:
			r.report(diag.DuplicateColumn, first.NamePlace, b.name)
		default:
			bound.Fields[i] = b.binding()
			field := table.Fields[i]
			if r.checkNames(b, b.rowType(field.Type)) {
				r.checkAgreement(b, field, table.Groups)
			}
		}
	}
	if key := table.Key(); key != nil {
		for _, i := range slices.Backward(key.Fields) {
			if bound.Fields[i] == nil {
				r.report(diag.OverlayLacksKey, sheet.Place, table.Fields[i].Name, table.Name)
			} else if bound.Fields[i].Column >= 0 {
				bound.Lead = bound.Fields[i].Column
			}
		}
	}
	return bound
}

// checkAgreement reports a header that was copied from the base and then changed, as the base's alone counts.
func (r *resolver) checkAgreement(b *branch, field *schema.Field, audience schema.Groups) {
	audience = audience.And(field.Groups)
	if c := b.column; c != nil && len(b.children) == 0 {
		stated := audience.And(c.audience).And(c.Groups).And(r.groupsOfTags(c.tags, c.tagsPlace()))
		if stated != audience {
			r.report(diag.OverlayNarrows, c.NamePlace, c.Name).WithOther(field.Place)
		}
		r.checkSameReading(c, field)
		return
	}
	for i, child := range b.inOrder() {
		inner := &schema.Field{Name: field.Name, Place: field.Place, Tags: field.Tags}
		whole := b.rowType(field.Type).Required()
		inner.Type = b.childType(i, whole)
		if whole.Struct != nil && !child.indexed {
			inner = familyField(whole.Struct, child.name)
		}
		r.checkAgreement(child, inner, audience)
	}
}

func (r *resolver) checkSameReading(c *column, field *schema.Field) {
	for _, name := range []string{"unit", "sep", "split"} {
		mine, has := c.tags.Get(name)
		if theirs, had := field.Tags.Get(name); has && mine != theirs && (had || name == "unit") {
			r.report(diag.OverlayRedefines, c.tagsPlace(), c.Name, name+"="+theirs).WithOther(field.Place)
		}
	}
	if c.expression == nil || field.Type.Leaf().Ref != nil {
		return
	}
	stated, known := c.expression.Kind, field.Type.Required().Kind
	if stated.IsScalar() && known.IsScalar() && stated != known && known != schema.EnumKind && !field.TypeInferred {
		r.report(diag.OverlayRedefines, c.typePlace(), c.Name, field.Type.String()).WithOther(field.Place)
	}
}
