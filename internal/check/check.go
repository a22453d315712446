// Package check finds what is wrong with values that each fit their type: clashes, broken references and broken rules.
package check

import (
	"cmp"
	"slices"
	"strings"

	"sheetpack/internal/check/rules"
	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/project"
)

// Context is what a table's checks need from outside it.
type Context struct {
	Keys     map[*schema.Table]*Keys // of each table that is referred to
	Followed []*table.Table          // those that its rules read
	Assets   *Assets                 // nil if no root is set
	Loading  project.AssetLoading
	Content  *Assets  // where textures are: the asset root, else the first source folder
	Groups   []string // those whose references must hold within what they get
}

// Table runs every check on one table, and returns the assets that it found, on which the outcome depends.
func Table(t *table.Table, context *Context, faults *diag.List) (assets []string) {
	for _, lookup := range t.Schema.Lookups {
		checkLookup(t, lookup, faults)
	}
	checkRowNames(t, faults)
	rules.Check(t, context.Followed, faults)
	checkSubtypes(t, context.Groups, faults)
	return checkValues(t, context, faults)
}

func checkLookup(t *table.Table, lookup *schema.Lookup, faults *diag.List) {
	for _, field := range lookup.Fields {
		for row, number := range t.Columns[field].Floats {
			if number != number {
				faults.Add(diag.New(diag.NaNKey, t.Place(row, field)).WithPath(t.Schema.Fields[field].Name))
			}
		}
	}
	if !lookup.Unique {
		return
	}
	index := t.Index(lookup)
	// Where a quarter of the rows repeat a key, the column is likelier no key than so many rows are slips.
	var fixes []diag.Fix
	repeats := t.Len - (len(index.Starts) - 1)
	if lookup == t.Schema.Key() && repeats > 1 && 4*repeats >= t.Len {
		fixes = append(fixes, diag.NewFix(t.Schema.Place, "key", "[]").Choice())
	}
	for group := range len(index.Starts) - 1 {
		if rows := index.Order[index.Starts[group]:index.Starts[group+1]]; len(rows) > 1 {
			reportClash(t, lookup, rows, fixes, faults)
		}
	}
}

func reportClash(t *table.Table, lookup *schema.Lookup, rows []int32, fixes []diag.Fix, faults *diag.List) {
	first := -1
	for _, number := range rows {
		row := int(number)
		switch {
		case slices.ContainsFunc(lookup.Fields, func(field int) bool { return t.IsFaulty(row, field) }):
		case first < 0:
			first = row
		default:
			faults.Add(clashAt(t, lookup, row).WithFixes(fixes...).
				WithPath(strings.Join(t.Schema.FieldNames(lookup), ", ")).WithOther(t.Place(first, lookup.Fields[0])))
		}
	}
}

func clashAt(t *table.Table, lookup *schema.Lookup, row int) *diag.Diagnostic {
	const blank = `""`
	values := make([]string, len(lookup.Fields))
	for i, field := range lookup.Fields {
		values[i] = cmp.Or(t.Columns[field].Text(row), blank)
	}
	text := strings.Join(values, ", ")
	place := t.Place(row, lookup.Fields[0])
	switch {
	case lookup == t.Schema.Key():
		return diag.New(diag.DuplicateKey, place, text).WithText(text)
	case len(values) == 1 && isBlankCell(t, row, lookup.Fields[0]):
		return diag.New(diag.BlankNotUnique, place)
	}
	return diag.New(diag.NotUnique, place, text).WithText(text)
}

// isBlankCell is true of a text of only spaces, and of an empty cell that stands for zero.
func isBlankCell(t *table.Table, row, field int) bool {
	text := t.Columns[field].Text(row)
	if text != "0" || t.Origins == nil {
		return strings.TrimSpace(text) == ""
	}
	origin := t.OriginOf(row, field)
	from := t.Sources[origin.Source]
	return t.Place(row, field).Grid && from.TextAt(from.FieldAt(origin.At, t.Schema.Fields[field].Name)) == ""
}

// Schema reports each field that refers to a table whose rows a group that gets the field cannot look up,
// or whose type that group is not to get.
func Schema(s *schema.Schema, groups []string, faults *diag.List) {
	for _, group := range groups {
		seen := map[*schema.Struct]bool{}
		for _, t := range s.Tables {
			if t.Reaches(group) {
				checkStatedSubtype(t.Record, group, t.Place, faults)
				checkReach(t.Fields, group, seen, faults)
			}
		}
	}
}

func checkReach(fields []*schema.Field, group string, seen map[*schema.Struct]bool, faults *diag.List) {
	for _, field := range fields {
		if !field.Groups.Reaches(group) {
			continue
		}
		checkReferencesReach(field, group, faults)
		checkLentTextReaches(field, group, faults)
		held := field.Type.Leaf().Struct
		if held == nil {
			continue
		}
		checkStatedSubtype(held, group, field.Place, faults)
		for _, member := range held.Root().Family() {
			isDelivered := member.Withholder(group) == nil || held.Is(member)
			if isDelivered && !seen[member] {
				seen[member] = true
				checkReach(member.Fields, group, seen, faults)
			}
		}
	}
}

func checkReferencesReach(field *schema.Field, group string, faults *diag.List) {
	for t := field.Type; t != nil; t = t.Elem {
		for _, part := range []*schema.Type{t, t.Key} {
			if part == nil || part.Ref == nil || part.Ref.Offers(part.Ref.Key(), group) {
				continue
			}
			faults.Add(diag.New(diag.HiddenTable, field.Place, part.Ref.Name, group).
				WithPath(field.Name).WithOther(part.Ref.Place))
		}
	}
}

// checkLentTextReaches is for a reference that reads as its row's text, and so ships a copy of it.
func checkLentTextReaches(field *schema.Field, group string, faults *diag.List) {
	leaf := field.Type.Leaf()
	if !leaf.Translated || leaf.Ref == nil {
		return
	}
	if text := leaf.Ref.SoleText(); text != nil && !text.Groups.Reaches(group) {
		fault := diag.New(diag.HiddenText, field.Place, leaf.Ref.Name, group)
		faults.Add(fault.WithPath(field.Name).WithOther(text.Place))
	}
}
