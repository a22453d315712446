package check

import (
	"slices"
	"strconv"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
)

// test finds fault with value i of a column, or returns nil.
type test func(c *table.Column, i int) *diag.Diagnostic

// finding is a failed test. Columns are scanned flat, which is quick; only if there are findings are the rows
// walked, to learn each one's path and who gets it.
type finding struct {
	fault *diag.Diagnostic
	// target, for a reference to a row that not everyone gets, is who does.
	target schema.Groups
}

type valueChecker struct {
	*Context
	table    *table.Table
	faults   *diag.List
	visited  map[*table.Set]bool
	findings map[table.Value]finding
	broken   map[[2]string]*brokenReference // by table and key

	assetsFound []string
}

type brokenReference struct {
	fault  *diag.Diagnostic
	others []string
	count  int
}

func checkValues(t *table.Table, context *Context, faults *diag.List) (assets []string) {
	v := &valueChecker{
		Context: context, table: t, faults: faults, visited: map[*table.Set]bool{},
		findings: map[table.Value]finding{}, broken: map[[2]string]*brokenReference{},
	}
	for i, field := range t.Schema.Fields {
		v.scanField(field, t.Columns[i])
	}
	v.scanLinks()
	for row := 0; row < t.Len && len(v.findings) > 0; row++ {
		groups := t.Schema.Groups
		if t.RowGroups != nil {
			groups = groups.And(t.RowGroups[row])
		}
		for field, value := range t.Fields(row) {
			v.walk(value, field.Name, groups.And(field.Groups))
		}
	}
	for _, reference := range v.broken {
		if reference.count > 0 {
			reference.fault.Code = diag.MissingRows
			reference.fault.Args = append(reference.fault.Args, strconv.Itoa(reference.count), diag.Sample(reference.others))
		}
	}
	return v.assetsFound
}

func (v *valueChecker) scanField(field *schema.Field, c *table.Column) {
	for _, tag := range field.Tags {
		if target, passes := compileTag(field, tag, c, v.faults); passes != nil {
			v.scan(target, passes)
		}
	}
	v.scanContent(field, c)
	for ; c != nil; c = c.Items {
		for _, part := range []*table.Column{c, c.Keys} {
			if part != nil && part.Type.Ref != nil {
				v.scanReferences(part)
			}
		}
		if c.Type.Asset && v.Assets == nil {
			v.faults.Add(diag.New(diag.NoAssetRoot, field.Place).WithPath(field.Name))
		} else if c.Type.Asset {
			v.scan(c, v.Assets.test(field, &v.assetsFound))
		}
		if c.Set != nil && !v.visited[c.Set] {
			v.visited[c.Set] = true
			v.scanSet(c.Set)
		}
	}
}

func (v *valueChecker) scanSet(set *table.Set) {
	for i, field := range set.Struct.Fields {
		v.scanField(field, set.Columns[i])
	}
	for _, subset := range set.Subsets {
		v.scanSet(subset)
	}
}

func (v *valueChecker) scan(c *table.Column, passes test) {
	for i, origin := range c.Origins {
		if origin.IsFaulty() {
			continue
		}
		if fault := passes(c, i); fault != nil {
			v.findings[table.Value{Column: c, Index: i}] = finding{fault: fault}
		}
	}
}

func (v *valueChecker) scanReferences(c *table.Column) {
	keys := v.Keys[c.Type.Ref]
	for i, origin := range c.Origins {
		switch row := keys.row(c, i); {
		case row >= 0 && (keys.Groups == nil || keys.Groups[row] == schema.Everyone), origin.IsFaulty():
		case row >= 0:
			v.findings[table.Value{Column: c, Index: i}] = finding{target: keys.Groups[row]}
		case !keys.Incomplete:
			v.findings[table.Value{Column: c, Index: i}] = finding{fault: diag.New(diag.MissingRow, diag.Place{}, c.Type.Ref.Name, c.Text(i))}
		}
	}
}

func (v *valueChecker) walk(value table.Value, path string, groups schema.Groups) {
	if found, has := v.findings[value]; has {
		delete(v.findings, value)
		v.report(found, value, path, groups)
	}
	switch kind := value.Type.Kind; {
	case kind == schema.StructKind && value.Index < value.Len():
		for field, part := range value.Record(value.Index).Fields() {
			v.walk(part, path+"."+field.Name, groups.And(field.Groups))
		}
	case value.Items != nil:
		from, to := value.Parts(value.Index)
		for i := from; i < to; i++ {
			itemPath := path
			switch kind {
			case schema.Map:
				itemPath += "[" + value.Keys.Text(i) + "]"
				v.walk(table.Value{Column: value.Keys, Index: i}, itemPath, groups)
			case schema.List:
				itemPath += "[" + strconv.Itoa(i-from) + "]"
			}
			v.walk(table.Value{Column: value.Items, Index: i}, itemPath, groups)
		}
	}
}

func (v *valueChecker) report(found finding, value table.Value, path string, groups schema.Groups) {
	fault := found.fault
	if fault == nil {
		denied := slices.IndexFunc(v.Groups, func(group string) bool { return groups.Reaches(group) && !found.target.Reaches(group) })
		if denied < 0 {
			return
		}
		fault = diag.New(diag.HiddenRow, diag.Place{}, value.Type.Ref.Name, value.Text(value.Index), v.Groups[denied])
	}
	origin := value.Origins[value.Index]
	from := v.table.Sources[origin.Source]
	fault.Place, fault.Path, fault.Text = from.Locate(origin.At), path, from.TextAt(origin.At)
	if fault.Code == diag.MissingRow {
		// A deleted row is one mistake, however many cells refer to it.
		key := [2]string(fault.Args)
		if first := v.broken[key]; first != nil {
			if first.count++; len(first.others) < 10 {
				first.others = append(first.others, fault.Place.Within(first.fault.Place))
			}
			return
		}
		v.broken[key] = &brokenReference{fault: fault}
		if keys := v.Keys[value.Type.Ref]; len(v.broken) <= 20 {
			fault.Suggest(key[1], keys.Strings)
		}
	}
	v.faults.Add(fault)
}
