package resolve

import (
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project/lock"
)

// typeOfBranches finds the type of the branches, which lie depth list levels inside the field.
func (r *resolver) typeOfBranches(d *draft, same []*branch, depth int) *schema.Type {
	b := same[0]
	first := b.first()
	for _, other := range same {
		nestsAlike := (len(other.children) == 0) == (len(b.children) == 0)
		if !nestsAlike || other.hasIndexes() != b.hasIndexes() {
			r.report(diag.TypeMismatch, other.first().NamePlace, d.Name, first.Name).
				WithText(other.first().Name).WithOther(first.NamePlace)
			return nil
		}
	}
	if len(b.children) == 0 {
		return r.typeOfColumns(d, same, depth)
	}
	if r.statesWholeType(b) {
		for _, each := range same {
			if !r.checkAgrees(d, each.first(), first) {
				return nil
			}
			d.columns = append(d.columns, each.columns()...)
		}
		return r.typeOf(first.expression, first.typePlace(), first.typeText)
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

// statesWholeType tries the first column's type quietly: if it is only that column's, it is resolved again for that.
func (r *resolver) statesWholeType(b *branch) bool {
	first := b.first()
	if first.expression == nil {
		return false
	}
	trial := *r
	trial.faults = &diag.List{}
	t := trial.typeOf(first.expression, first.typePlace(), first.typeText)
	return t != nil && b.isWholeType(b.rowType(t))
}

// checkAgrees reports a column that states another type than an earlier column of its field.
func (r *resolver) checkAgrees(d *draft, c, earlier *column) bool {
	if c.expression == nil || sameExpression(c.expression, earlier.expression) {
		return true
	}
	r.report(diag.TypeMismatch, c.typePlace(), d.Name, earlier.typeText).
		WithText(c.typeText).WithOther(earlier.typePlace())
	return false
}

// structOfColumns declares the struct that columns such as Reward.Item and Reward.Count imply.
func (r *resolver) structOfColumns(d *draft, children []*branch) *schema.Type {
	made := &schema.Struct{Name: impliedName(d.owner, d.Name), Place: d.Place}
	if !r.claimTypeName(made.Name, d.Place) {
		return nil
	}
	r.structs[made.Name] = made
	usable := true
	d.Groups = schema.Nobody
	for _, same := range byName(children) {
		field, ok := r.fieldOf(made.Name, same, false)
		if field.Tags.Has("rows") { // it is the enclosing field that runs down the rows
			field.Tags = slices.DeleteFunc(field.Tags, func(tag schema.Tag) bool { return tag.Name == "rows" })
			d.Tags = append(d.Tags, schema.Tag{Name: "rows"})
		}
		r.refuseTableTags(field)
		made.Fields = append(made.Fields, field)
		usable = usable && ok
		d.Groups = either(d.Groups, field.Groups)
	}
	if !usable {
		return nil
	}
	return &schema.Type{Kind: schema.StructKind, Struct: made}
}

// typeOfColumns takes the declared type, else the pinned one, else infers one.
func (r *resolver) typeOfColumns(d *draft, same []*branch, depth int) *schema.Type {
	var declared *column
	for _, b := range same {
		c := b.first()
		d.columns = append(d.columns, c)
		d.profile.Add(c.facts.Profile)
		switch {
		case c.badType:
			r.offerAliases(r.report(diag.BadType, c.typePlace()).WithText(c.typeText), c)
			return nil
		case c.expression == nil:
		case declared == nil:
			declared = c
		case !r.checkAgrees(d, c, declared):
			return nil
		}
	}
	open := declared != nil && declared.expression.Elem != nil && declared.expression.Elem.Open
	if declared != nil && !open {
		return r.declaredType(declared)
	}
	if t := r.pinnedType(d, depth); t != nil && (!open || t.Kind == schema.List) {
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
	d.TypeInferred = guess.Firm
	d.guessed = true
	return guess.Type
}

func (r *resolver) declaredType(c *column) *schema.Type {
	t := r.typeOf(c.expression, c.typePlace(), c.typeText)
	if t != nil || c.typeText != c.Type { // an alias has no effect on a type from the project file
		return t
	}
	fault := r.faults.Items[len(r.faults.Items)-1]
	if fault.Code == diag.UnknownType && fault.Place == c.typePlace() {
		r.offerAliases(fault, c)
	}
	return nil
}

func sameExpression(a, b *schema.Expression) bool {
	if a == nil || b == nil {
		return a == b
	}
	flat := func(e schema.Expression) schema.Expression {
		e.Elem = nil
		e.Key = nil
		return e
	}
	return flat(*a) == flat(*b) && sameExpression(a.Elem, b.Elem) && sameExpression(a.Key, b.Key)
}

func (r *resolver) pinnedType(d *draft, depth int) *schema.Type {
	text, _ := r.Lock.Get(lock.Type, d.lockOwner(), d.storedName())
	expression, _, ok := schema.ParseType(text, nil)
	for ; ok && depth > 0; depth-- {
		ok = expression.Kind == schema.List
		expression = expression.Elem
	}
	if !ok {
		return nil
	}
	return r.typeOf(expression, diag.Place{File: lock.FileName}, text)
}
