package xnb

import (
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/spec/xnbspec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project"
)

// checkTarget reports each tag that would otherwise be passed over, and leave the game with a null or a wrong value.
func checkTarget(target *project.Target, s *schema.Schema, faults *diag.List) {
	checkTextureSettings(target, faults)
	c := tagChecker{target, faults}
	if !target.HasOwnClasses() {
		c.refuseClassTags(s)
		return
	}
	uses := xnbspec.Uses(target, s.Tables...)
	for _, use := range uses {
		isReadByHand := use.Kind == xnbspec.Own ||
			slices.Contains(uses, xnbspec.Use{Struct: use.Struct, Kind: xnbspec.InPlace})
		for _, field := range xnbspec.StoredFields(use.Fields) {
			c.checkWays(field, isReadByHand)
			c.checkCompanion(use, field)
		}
	}
	for _, table := range s.Tables {
		c.checkLinks(table)
	}
}

type tagChecker struct {
	target *project.Target
	faults *diag.List
}

func (c tagChecker) report(code diag.Code, field *schema.Field, tag string) {
	value, _ := field.Tags.Get(tag)
	c.faults.Add(diag.New(code, field.TagsPlace, tag).WithPath(field.Name).WithText(value))
}

func (c tagChecker) refuseClassTags(s *schema.Schema) {
	for _, table := range s.Tables {
		for _, declared := range xnbspec.Structs(table) {
			for _, tag := range []string{"reader", "only"} {
				if declared.Tags.Has(tag) {
					c.faults.Add(diag.New(diag.TagNeedsOwnClasses, declared.Place, tag))
				}
			}
		}
		for _, field := range schema.Reachable(table.Fields) {
			for _, tag := range []string{"read", "take"} {
				if field.Tags.Has(tag) {
					c.report(diag.TagNeedsOwnClasses, field, tag)
				}
			}
		}
	}
}

func (c tagChecker) checkWays(field *schema.Field, isReadByHand bool) {
	stated, isStated := field.Tags.Get("read")
	switch {
	case isStated && !isReadByHand:
		c.report(diag.TagNeedsOwnReader, field, "read")
	case !xnbspec.WaysFit(field):
		fault := diag.New(diag.BadReadTag, field.TagsPlace, field.Type.String())
		c.faults.Add(fault.WithPath(field.Name).WithText(stated))
	}
}

func (c tagChecker) checkCompanion(use xnbspec.Use, field *schema.Field) {
	isGenerated := use.Kind == xnbspec.Generated
	isReadInPlace := use.Kind.IsHandWritten() && xnbspec.LeafWay(field) == xnbspec.Inline
	// A struct is copied, so what is resolved after it has been read would not reach it.
	isCopied := isGenerated && use.Tags.Has("valuetype")
	switch {
	case field.Tags.Has("take") && (!isGenerated || xnbspec.Companion(field, c.target) == ""):
		c.report(diag.TagNeedsGeneratedReader, field, "take")
	case !isGenerated && xnbspec.StatedCompanion(field) != "":
		c.report(diag.TagNeedsGeneratedReader, field, xnbspec.CompanionTag(field))
	case !isGenerated && !isReadInPlace && xnbspec.StandIn(field.Type.Leaf().Struct) != nil:
		c.report(diag.TagNeedsGeneratedReader, field, "only")
	case isCopied && field.Tags.Has("shared"):
		c.report(diag.LinkOutOfReach, field, "shared")
	case isCopied && c.isFilledLink(field):
		c.report(diag.LinkOutOfReach, field, "link")
	}
}

func (c tagChecker) isFilledLink(field *schema.Field) bool {
	return xnbspec.IsLink(field) && xnbspec.Companion(field, c.target) != ""
}

// checkLinks reports the links that are to fill a member, but are not read by the reader that has their map.
func (c tagChecker) checkLinks(table *schema.Table) {
	if !slices.ContainsFunc(schema.Reachable(table.Fields), c.isFilledLink) {
		return
	}
	row := xnbspec.RowOf(table)
	if row == nil || xnbspec.ReaderOf(row, c.target) != xnbspec.Generated {
		c.refuseLinks(table)
		return
	}
	for _, use := range xnbspec.Uses(c.target, table) {
		if use.Kind != xnbspec.Generated {
			c.refuseLinks(&schema.Table{Record: use.Struct})
		}
		for _, field := range use.Fields {
			held := field.Type.Leaf().Struct
			if field.Tags.Has("shared") || held != nil && !xnbspec.IsAllGenerated(held, c.target) {
				c.refuseLinks(&schema.Table{RowsAreAssets: true, Fields: []*schema.Field{{}, field}})
			}
		}
	}
}

func (c tagChecker) refuseLinks(table *schema.Table) {
	for _, use := range xnbspec.Uses(c.target, table) {
		for _, field := range use.Fields {
			if use.Kind == xnbspec.Generated && c.isFilledLink(field) {
				c.report(diag.LinkOutOfReach, field, "link")
			}
		}
	}
}
