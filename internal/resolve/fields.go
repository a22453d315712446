package resolve

import (
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project/lock"
	"sheetpack/internal/resolve/infer"
)

// bindFields gives a table its fields, from the columns of all its sheets.
func (r *resolver) bindFields(plan *Plan) {
	table := plan.Table
	var all []*branch
	sheets := make([]map[string]*branch, len(plan.Parts))
	for i, part := range plan.Parts {
		sheets[i] = map[string]*branch{}
		for _, b := range r.branchesOf(part.Part) {
			sheets[i][b.name] = b
			all = append(all, b)
		}
		sheet := &part.Part.Layout
		if len(sheet.Columns) > 0 {
			plan.Parts[i].Lead = sheet.Columns[part.Part.Lead].Index
		}
		plan.Continued = plan.Continued || isTrue(sheet.Settings.Continuation)
		addRules(table, sheet.Settings.Rules, sheet.Place)
		table.Permanent = table.Permanent || isTrue(sheet.Settings.Permanent)
	}
	for _, same := range byName(all) {
		field, usable := r.fieldOf(table.Name, same, true)
		table.Fields = append(table.Fields, field)
		plan.Continued = plan.Continued || field.Tags.Has("rows")
		addRuleTags(table, field)
		holders := schema.Nobody // a column that only the server's sheets have is the server's
		for i := range plan.Parts {
			part := &plan.Parts[i]
			b := sheets[i][field.Name]
			part.bind(b, usable)
			if b == nil {
				r.checkOmission(table, field, &part.Part.Layout)
			} else {
				holders = either(holders, part.Part.Layout.Groups)
			}
		}
		if usable && holders != table.Groups {
			field.Groups = field.Groups.And(holders)
		}
		for _, b := range same {
			plan.KeyInDoubt = plan.KeyInDoubt || slices.ContainsFunc(b.columns(), (*column).mayHaveMisspeltKey)
		}
	}
}

// bind adds the table's next field. Its branch is nil if this part has no column for it.
func (p *PartPlan) bind(b *branch, usable bool) {
	var bound *Binding
	var positions []int
	unread := false
	if b != nil {
		positions = b.positions()
		unread = !usable || len(b.refused) > 0
		if usable {
			bound = b.binding()
		}
	}
	p.Fields = append(p.Fields, bound)
	p.Columns = append(p.Columns, positions)
	p.Unread = append(p.Unread, unread)
}

// checkOmission reports a sheet that has no column for a field of its table, unless that is allowed.
func (r *resolver) checkOmission(table *schema.Table, field *schema.Field, sheet *layout.Table) {
	if field.MayBeOmitted() || r.isSibling(field.Name) || sheet.Settings.MissingColumns == layout.MissingBlank {
		return
	}
	r.report(diag.MissingColumn, sheet.Place, field.Name, table.Name).WithOther(field.Place).
		WithFixes(layout.Layout{MissingColumns: layout.MissingBlank}.Fix(sheet.Place))
}

func addRules(table *schema.Table, rules []string, place diag.Place) {
	for _, rule := range rules {
		if !slices.ContainsFunc(table.Rules, func(known schema.RowRule) bool { return known.Expression == rule }) {
			table.Rules = append(table.Rules, schema.RowRule{Expression: rule, Place: place})
		}
	}
}

func addRuleTags(table *schema.Table, field *schema.Field) {
	for _, tag := range field.Tags {
		if tag.Name == "rule" {
			table.Rules = append(table.Rules, schema.RowRule{Expression: tag.Value, Place: field.TagsPlace})
		}
	}
}

// byName gathers the branches that share a name, in order of first appearance.
func byName(branches []*branch) [][]*branch {
	var groups [][]*branch
	at := map[string]int{}
	for _, b := range branches {
		if _, seen := at[b.name]; !seen {
			at[b.name] = len(groups)
			groups = append(groups, nil)
		}
		groups[at[b.name]] = append(groups[at[b.name]], b)
	}
	return groups
}

// draft is a field while its type is being worked out.
type draft struct {
	*schema.Field
	owner    string
	topLevel bool
	columns  []*column // those whose tags and flags are the field's, and not a part's
	profile  infer.Profile
	inCell   bool // the whole value is written in one cell
	guessed  bool // its type was inferred in this build
}

// fieldOf makes one field from its branches: one in each sheet, and in each item of a list that spans columns.
func (r *resolver) fieldOf(owner string, same []*branch, topLevel bool) (field *schema.Field, usable bool) {
	first := same[0].first()
	d := &draft{
		Field:    &schema.Field{Name: same[0].name, Place: first.NamePlace, TagsPlace: first.NamePlace},
		owner:    owner,
		topLevel: topLevel,
		inCell:   len(same[0].children) == 0,
	}
	d.Type = r.typeOfBranches(d, same, 0)
	for _, c := range d.columns {
		r.absorb(d, c)
	}
	d.Comment = commentOf(d.columns)
	for _, b := range same {
		if d.Type != nil && !r.checkNames(b, b.rowType(d.Type)) {
			d.Type = nil
		}
	}
	usable = d.Type != nil
	if usable {
		r.settleRows(d, same)
		d.widen()
	}
	r.applyTags(d.Field)
	if usable && d.needsSeparator() && !r.isSibling(d.Name) { // which takes its source's
		r.undecided = append(r.undecided, undecided{d, first})
	}
	return d.Field, usable
}

// needsSeparator reports a list or a map written in one cell, when nothing says what parts its items.
func (d *draft) needsSeparator() bool {
	isCollection := d.inCell && d.Type.Required().Elem != nil
	isParted := d.profile.IsTrees() || d.Tags.Has("sep") || d.Tags.Has("rows")
	if d.Tags.Has("split") && d.Type.Required().Kind == schema.List {
		return false
	}
	return isCollection && !isParted
}

func (r *resolver) absorb(d *draft, c *column) {
	if c.badTag != nil && c.badTagInType {
		r.reportTag(c.badTag, c.typePlace()).WithText(c.typeText)
	} else if c.badTag != nil {
		r.reportTag(c.badTag, c.tagsPlace()).WithText(c.Tags)
	}
	if len(d.Tags) == 0 && len(c.tags) > 0 {
		d.TagsPlace = c.tagsPlace()
	}
	for _, name := range []string{
		"default", "unit", "sep", "range", "length", "regex", "set", "ref", "path", "ext", schema.StoredTag,
	} {
		mine, has := c.tags.Get(name)
		if theirs, had := d.Tags.Get(name); has && had && mine != theirs {
			r.report(diag.ConflictingTags, c.tagsPlace(), d.Name, name).WithOther(d.TagsPlace)
		}
	}
	for _, tag := range c.tags {
		if !slices.Contains(d.Tags, tag) {
			d.Tags = append(d.Tags, tag)
		}
	}
	d.Groups = d.Groups.And(c.Groups)
}

// commentOf takes the first comment, but none from a withheld sheet if the client has the column from another.
func commentOf(columns []*column) string {
	isClients := func(c *column) bool { return c.audience.Reaches(schema.Client) }
	clientHasIt := slices.ContainsFunc(columns, isClients)
	for _, c := range columns {
		if c.Comment != "" && (isClients(c) || !clientHasIt) {
			return c.Comment
		}
	}
	return ""
}

func (c *column) mayHaveMisspeltKey() bool {
	return c.badTag != nil && diag.Closest(c.badTag.Word, []string{"key", "rows"}) != ""
}

// lockOwner keeps the pins of a struct's fields apart from those of a table with the same name.
func (d *draft) lockOwner() string {
	if d.topLevel {
		return d.owner
	}
	return lock.FieldOwner(&schema.Struct{Name: d.owner})
}

func (c *column) typePlace() diag.Place {
	if c.Type == "" {
		return c.NamePlace
	}
	return c.TypePlace
}

func (c *column) tagsPlace() diag.Place {
	if c.Tags == "" {
		return c.typePlace()
	}
	return c.TagsPlace
}

func (c *column) fix(typeAndTags string) diag.Fix {
	return diag.ColumnFix(c.sheet, c.Name, typeAndTags)
}

// settleRows decides whether a field gathers one item from each continuation row.
func (r *resolver) settleRows(d *draft, same []*branch) {
	continues := same[0].rowType(d.Type) != d.Type
	hasGaps := false
	for _, b := range same {
		for _, c := range b.columns() {
			continues = continues || c.facts.Continues
			hasGaps = hasGaps || c.facts.HasGaps
		}
	}
	isTagged := d.Tags.Has("rows")
	if !d.topLevel || !continues && !isTagged {
		return
	}
	// Where the type is that of one row's item, the field is a list of those.
	switch {
	case d.Type.Kind == schema.StructKind && len(d.columns) == 0: // implied by Drops.Item and Drops.Count
		d.Type = &schema.Type{Kind: schema.List, Elem: d.Type}
	case d.guessed && d.inCell:
		if hasGaps && d.Type.Kind != schema.Optional {
			d.Type = &schema.Type{Kind: schema.Optional, Elem: d.Type}
		}
		d.Type = &schema.Type{Kind: schema.List, Elem: d.Type}
	}
	gathers := d.Type.Kind == schema.List || d.Type.Kind == schema.Map
	switch {
	case isTagged && !gathers:
		r.report(diag.TagMisfit, d.TagsPlace, "rows", d.Type.String())
		d.Tags = slices.DeleteFunc(d.Tags, func(tag schema.Tag) bool { return tag.Name == "rows" })
	case gathers && !isTagged:
		d.Tags = append(d.Tags, schema.Tag{Name: "rows"})
	}
}
