package resolve

import (
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project/lock"
)

// typeOfBranches finds the type of the branches, which lie depth list levels inside the field.
func (r *resolver) typeOfBranches(d *draft, same []*branch, depth int) *schema.Type {
	b := same[0]
	for _, other := range same {
		if (len(other.children) == 0) != (len(b.children) == 0) || other.hasIndexes() != b.hasIndexes() {
			r.report(diag.TypeMismatch, other.first().NamePlace, d.Name, b.first().Name).WithText(other.first().Name).WithOther(b.first().NamePlace)
			return nil
		}
	}
	if len(b.children) == 0 {
		return r.typeOfColumns(d, same, depth)
	}
	if first := b.first(); first.expression != nil {
		// Tried quietly: if this is only the first column's type, it is resolved again for that column.
		trial := *r
		trial.faults = &diag.List{}
		if t := trial.typeOf(first.expression, first.typePlace(), first.typeText); t != nil && b.isWholeType(b.rowType(t)) {
			for _, each := range same {
				if c := each.first(); c.expression != nil && !sameExpression(c.expression, first.expression) {
					r.report(diag.TypeMismatch, c.typePlace(), d.Name, first.typeText).WithText(c.typeText).WithOther(first.typePlace())
					return nil
				}
				d.columns = append(d.columns, each.columns()...)
			}
			return r.typeOf(first.expression, first.typePlace(), first.typeText)
		}
	}
	var children []*branch
	for _, each := range same {
		children = append(children, each.children...)
	}
	if !b.hasIndexes() {
		return r.structOfColumns(d, children)
	}
	if item := r.typeOfBranches(d, children, depth+1); item != nil {
		return &schema.Type{Kind: schema.List, Elem: item}
	}
	return nil
}

// structOfColumns declares the struct that columns such as Reward.Item and Reward.Count imply.
func (r *resolver) structOfColumns(d *draft, children []*branch) *schema.Type {
	made := &schema.Struct{Name: impliedName(d.owner, d.Name), Place: d.Place}
	if !r.claimTypeName(made.Name, d.Place) {
		return nil
	}
	r.structs[made.Name] = made
	usable, groups := true, schema.Nobody
	for _, same := range byName(children) {
		field, ok := r.fieldOf(made.Name, same, false)
		if field.Tags.Has("rows") { // it is the enclosing field that runs down the rows
			field.Tags = slices.DeleteFunc(field.Tags, func(tag schema.Tag) bool { return tag.Name == "rows" })
			d.Tags = append(d.Tags, schema.Tag{Name: "rows"})
		}
		r.refuseTableTags(field)
		made.Fields, usable, groups = append(made.Fields, field), usable && ok, either(groups, field.Groups)
	}
	if d.Groups = groups; !usable {
		return nil
	}
	return &schema.Type{Kind: schema.StructKind, Struct: made}
}

// typeOfColumns takes the declared type, else the pinned one, else infers one.
func (r *resolver) typeOfColumns(d *draft, same []*branch, depth int) *schema.Type {
	var declared *column
	var t *schema.Type
	for _, b := range same {
		c := b.first()
		d.columns = append(d.columns, c)
		d.profile.Add(c.facts.Profile)
		switch {
		case c.badType:
			r.report(diag.BadType, c.typePlace()).WithText(c.typeText).WithFixes(c.aliasFix("string"))
			return nil
		case c.expression == nil:
		case declared == nil:
			declared = c
		case !sameExpression(c.expression, declared.expression):
			r.report(diag.TypeMismatch, c.typePlace(), d.Name, declared.typeText).WithText(c.typeText).WithOther(declared.typePlace())
			return nil
		}
	}
	open := declared != nil && declared.expression.Elem != nil && declared.expression.Elem.Open
	if declared != nil && !open {
		if t = r.typeOf(declared.expression, declared.typePlace(), declared.typeText); t == nil {
			r.offerAlias(declared)
		}
		return t
	}
	if t = r.pinnedType(d, depth); t != nil && (!open || t.Kind == schema.List) {
		d.TypeInferred = true
		if twin := d.profile.Lookalike; twin != nil && t.Kind.IsFloat() {
			r.report(diag.LookalikeNumbers, twin.Place).WithText(twin.Text).WithPath(d.Name).
				WithFixes(d.columns[0].fix("string"), d.columns[0].fix("double"))
		}
		return t
	}
	if d.profile.IsTrees() && !open {
		return r.typeOfShape(d, d.profile.Shape, depth)
	}
	guess := d.profile.Type()
	if open {
		guess = d.profile.ItemType()
		guess.Type = &schema.Type{Kind: schema.List, Elem: guess.Type}
	}
	if guess.Warning != nil {
		r.faults.Add(guess.Warning.WithPath(d.Name).WithFixes(d.columns[0].fix("string")))
	}
	d.TypeInferred, d.guessed = guess.Firm, true
	return guess.Type
}

// offerAlias adds to the fault about an unknown type the meanings that its spelling may have.
func (r *resolver) offerAlias(c *column) {
	fault := r.faults.Items[len(r.faults.Items)-1]
	if fault.Code != diag.UnknownType || fault.Place != c.typePlace() || c.typeText != c.Type {
		return
	}
	if fault.Suggestion != "" {
		fault.WithFixes(c.aliasFix(strings.Replace(c.typeText, fault.Args[0], fault.Suggestion, 1)))
	} else {
		fault.WithFixes(c.aliasFix("string"))
	}
}

func sameExpression(a, b *schema.Expression) bool {
	if a == nil || b == nil {
		return a == b
	}
	flatA, flatB := *a, *b
	flatA.Elem, flatA.Key, flatB.Elem, flatB.Key = nil, nil, nil, nil
	return flatA == flatB && sameExpression(a.Elem, b.Elem) && sameExpression(a.Key, b.Key)
}

func (r *resolver) pinnedType(d *draft, depth int) *schema.Type {
	text, _ := r.Lock.Get(lock.Type, d.lockOwner(), d.Name)
	expression, _, ok := schema.ParseType(text, nil)
	for ; ok && depth > 0; depth-- {
		expression, ok = expression.Elem, expression.Kind == schema.List
	}
	if !ok {
		return nil
	}
	return r.typeOf(expression, diag.Place{File: lock.FileName}, text)
}
