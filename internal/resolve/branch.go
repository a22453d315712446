package resolve

import (
	"cmp"
	"slices"
	"strconv"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/model/schema"
)

// branch is a field, or a part of one, as one sheet's column names spell it out.
type branch struct {
	segment
	column   *column // the one named exactly this, or its $type column
	children []*branch

	childAt map[segment]*branch
	sorted  []*branch // see inOrder
	refused []*column // of a whole field: those that clash with an earlier column, and so are in no branch
}

type column struct {
	*layout.Column
	header
	position int // in its part's Layout.Columns
	facts    Facts
	sheet    diag.Place
	settings *layout.Layout
	audience schema.Groups // of its sheet
}

// branchesOf arranges a sheet's columns by their names.
func (r *resolver) branchesOf(part *Part) []*branch {
	root := &branch{}
	for i := range part.Layout.Columns {
		c := &column{
			Column:   &part.Layout.Columns[i],
			position: i,
			facts:    part.Facts[i],
			sheet:    part.Layout.Place,
			audience: part.Layout.Groups,
			settings: &part.Layout.Settings,
		}
		c.header = readHeader(&part.Layout, c.Column, r.isDeclared)
		steps := stepsOf(&part.Layout, c.Column)
		field := root.child(steps[0])
		if !r.insert(field, steps[1:], c) {
			field.refused = append(field.refused, c)
		}
	}
	var fields []*branch
	for _, b := range root.children {
		if b.onlyLooksNested() {
			fields = append(fields, b.flatten()...)
		} else {
			fields = append(fields, b)
		}
	}
	return fields
}

// child finds the branch one step further down, or adds it.
func (b *branch) child(step segment) *branch {
	if b.childAt == nil {
		b.childAt = map[segment]*branch{}
	}
	if b.childAt[step] == nil {
		b.childAt[step] = &branch{segment: step}
		b.children = append(b.children, b.childAt[step])
	}
	return b.childAt[step]
}

// flatten makes each of the branch's columns a field of its own.
func (b *branch) flatten() []*branch {
	flat := &branch{}
	for _, c := range b.columns() {
		flat.child(segment{name: c.Name}).column = c
	}
	for _, c := range b.refused {
		field := cmp.Or(flat.childAt[segment{name: c.Name}], flat.children[0])
		field.refused = append(field.refused, c)
	}
	return flat.children
}

// onlyLooksNested reports names that cannot be the parts of one value, such as frames[6], or power beside power.max.
// Each is then a field of its own.
func (b *branch) onlyLooksNested() bool {
	stated := b.first().expression
	if stated != nil && stated.Kind == schema.Optional {
		stated = stated.Elem
	}
	switch {
	case len(b.children) == 0:
		return false
	case b.column != nil: // power beside power.max, unless it names a subtype
		return b.column.Name == b.name && (stated == nil || stated.Kind.IsScalar())
	case stated != nil && stated.Kind == schema.Map: // Prices[1001] is the entry with that key
		return false
	}
	return b.hasIndexes() && b.inOrder()[0].index() > 1
}

// insert puts a column some steps below a branch, unless it clashes with one that is there.
func (r *resolver) insert(at *branch, steps []segment, c *column) bool {
	for _, step := range steps {
		if step.name == subtypeColumn {
			break
		}
		if len(at.children) > 0 && at.hasIndexes() != step.indexed { // Drops[0] beside Drops.Item
			r.report(diag.DuplicateColumn, c.NamePlace, at.name).WithText(c.Name).WithOther(at.first().NamePlace)
			return false
		}
		at = at.child(step)
	}
	if at.column != nil {
		letters := diag.ColumnLetters(c.NamePlace.Column)
		rename := diag.NewFix(c.sheet, "rename."+diag.Quote("$"+letters), diag.Quote(c.Name+"_"+letters))
		r.report(diag.DuplicateColumn, c.NamePlace, c.Name).
			WithText(c.Name).WithOther(at.column.NamePlace).WithFixes(rename)
		return false
	}
	at.column = c
	return true
}

// positions lists every column that was typed for a whole field, bound or not.
func (b *branch) positions() []int {
	var positions []int
	for _, c := range slices.Concat(b.columns(), b.refused) {
		positions = append(positions, c.position)
	}
	slices.Sort(positions)
	return positions
}

func (b *branch) first() *column {
	if b.column != nil {
		return b.column
	}
	return b.children[0].first()
}

func (b *branch) columns() []*column {
	var all []*column
	if b.column != nil {
		all = append(all, b.column)
	}
	for _, child := range b.children {
		all = append(all, child.columns()...)
	}
	return all
}

func (b *branch) hasIndexes() bool { return len(b.children) > 0 && b.children[0].indexed }

func (b *branch) index() int {
	index, _ := strconv.Atoi(b.name) // a few digits
	return index
}

func (b *branch) binding() *Binding {
	bound := &Binding{Name: b.name, Column: -1, Indexed: b.hasIndexes()}
	if b.column != nil {
		bound.Column = b.column.Index
	}
	for _, child := range b.inOrder() {
		bound.Children = append(bound.Children, child.binding())
	}
	return bound
}

// inOrder gives the children, with numbered ones sorted. It is for use once all columns are inserted.
func (b *branch) inOrder() []*branch {
	if !b.hasIndexes() {
		return b.children
	}
	if b.sorted == nil {
		b.sorted = slices.Clone(b.children)
		slices.SortFunc(b.sorted, func(x, y *branch) int { return cmp.Compare(x.index(), y.index()) })
	}
	return b.sorted
}

// isWholeType reports whether a type written on the branch's first column is that of the whole branch,
// as in Reward for Reward.Item, and not just that column's.
func (b *branch) isWholeType(t *schema.Type) bool {
	if len(b.children) == 0 {
		return true
	}
	t = t.Required()
	child := b.children[0]
	switch {
	case t.Kind == schema.Map && !child.indexed:
		return b.othersAgree()
	case t.Elem != nil:
		return child.indexed && child.isWholeType(t.Elem)
	case t.Kind != schema.StructKind:
		return false
	case child.indexed: // one header merged over a struct's fields
		othersAreTyped := slices.ContainsFunc(b.columns()[1:], func(c *column) bool { return c.typeText != "" })
		return len(b.children) == len(t.Struct.AllFields()) && !othersAreTyped
	}
	return b.column != nil || familyField(t.Struct, child.name) != nil
}

// rowType is the type of what one row holds. Columns such as Drops.Item under a list type hold one item a row.
func (b *branch) rowType(t *schema.Type) *schema.Type {
	if t.Kind == schema.List && len(b.children) > 0 && !b.hasIndexes() {
		return t.Elem
	}
	return t
}

func (b *branch) othersAgree() bool {
	first := b.first().typeText
	return !slices.ContainsFunc(b.columns(), func(c *column) bool { return c.typeText != "" && c.typeText != first })
}

// familyField finds a field that a value of the struct, or of any subtype, can have.
func familyField(s *schema.Struct, name string) *schema.Field {
	for _, member := range s.Family() {
		fields := member.AllFields()
		if i := schema.FieldNamed(fields, name); i >= 0 {
			return fields[i]
		}
	}
	return nil
}

// checkNames makes sure that every column under a branch has a place in its type.
func (r *resolver) checkNames(b *branch, t *schema.Type) bool {
	if len(b.children) == 0 {
		return true
	}
	t = t.Required()
	isStruct := t.Kind == schema.StructKind
	canNameSubtype := isStruct && t.Struct.Polymorphic()
	if b.column != nil && !canNameSubtype { // Reward beside Reward.Item
		r.report(diag.DuplicateColumn, b.children[0].first().NamePlace, b.name).WithOther(b.column.NamePlace)
		return false
	}
	ok := !isStruct || b.hasIndexes() || r.inOverlay || r.checkComplete(b, t.Struct)
	for i, child := range b.inOrder() {
		place := child.first().NamePlace
		inner := b.childType(i, t)
		if inner == nil && isStruct && !child.indexed {
			names := schema.Names(t.Struct.AllFields())
			r.report(diag.UnknownField, place, child.name, t.Struct.Name, diag.Sample(names)).Suggest(child.name, names)
			return false
		}
		if inner == nil {
			r.report(diag.BadNestedName, place, t.String()).WithText(child.first().Name)
			return false
		}
		ok = r.checkNames(child, inner) && ok
	}
	return ok
}

// childType gives the type of child number i in order, or nil if a value of type t has no such part.
func (b *branch) childType(i int, t *schema.Type) *schema.Type {
	children := b.inOrder()
	child := children[i]
	switch {
	case t.Kind == schema.Map: // any name or number is a key
		return t.Elem
	case child.indexed && child.index() != i+min(children[0].index(), 1): // Drops[0] and then Drops[2]
		return nil
	case t.Kind == schema.List && !child.indexed: // Drops[0].Item, where the items are lists
		return nil
	case t.Kind != schema.StructKind:
		return t.Elem
	case child.indexed: // one header merged over a struct's fields
		if fields := t.Struct.AllFields(); i < len(fields) {
			return fields[i].Type
		}
		return nil
	}
	if field := familyField(t.Struct, child.name); field != nil {
		return field.Type
	}
	return nil
}

// checkComplete reports a field that has no column, and would be zero in every row.
func (r *resolver) checkComplete(b *branch, s *schema.Struct) bool {
	fields := s.AllFields()
	present := map[int]bool{}
	for _, child := range b.children {
		if familyField(s, child.name) == nil {
			return true // it may be the missing one misspelt, and is reported itself
		}
		present[schema.FieldNamed(fields, child.name)] = true
	}
	for i, field := range fields {
		if !present[i] && !field.MayBeOmitted() && field.Type.Elem == nil {
			r.report(diag.MissingColumn, b.first().NamePlace, field.Name, s.Name)
			return false
		}
	}
	return true
}
