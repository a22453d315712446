package check

import (
	"strconv"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
)

const faultsWorthSuggestions = 20

// test finds fault with value i of a column, or returns nil.
type test func(c *table.Column, i int) *diag.Diagnostic

// finding is a failed test. Columns are scanned flat, which is quick; only if there are findings are the rows
// walked, to learn each one's path and who gets it.
type finding struct {
	fault *diag.Diagnostic
	// target, for a value that names a row or an asset which not everyone gets, is who does.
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
		groups := t.GroupsOf(row)
		for field, value := range t.Fields(row) {
			v.walk(value, field.Name, groups.And(field.Groups))
		}
	}
	for _, reference := range v.broken {
		if reference.count > 0 {
			fault := reference.fault
			fault.Code = diag.MissingRows
			fault.Args = append(fault.Args, strconv.Itoa(reference.count), diag.Sample(reference.others))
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
			if part != nil && part.Type.Asset {
				v.scanAssets(field, part)
			}
		}
		if c.Set != nil && !v.visited[c.Set] {
			v.visited[c.Set] = true
			v.scanSet(c.Set)
		}
	}
}

func (v *valueChecker) scanAssets(field *schema.Field, c *table.Column) {
	if v.Assets == nil {
		v.faults.Add(diag.New(diag.NoAssetRoot, field.Place).WithPath(field.Name))
		return
	}
	v.scan(c, v.assetTest(field))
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
		row := keys.row(c, i)
		value := table.Value{Column: c, Index: i}
		switch {
		case origin.IsFaulty():
		case row < 0 && !keys.Incomplete:
			v.findings[value] = finding{fault: diag.New(diag.MissingRow, diag.Place{}, c.Type.Ref.Name, c.Text(i))}
		case row >= 0 && keys.Groups != nil && keys.Groups[row] != schema.Everyone:
			v.findings[value] = finding{target: keys.Groups[row]}
		}
	}
}

func (v *valueChecker) walk(value table.Value, path string, groups schema.Groups) {
	if found, has := v.findings[value]; has {
		delete(v.findings, value)
		v.report(found, value, path, groups)
	}
	kind := value.Type.Kind
	switch {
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
			default: // an optional's value has the optional's own path
			}
			v.walk(table.Value{Column: value.Items, Index: i}, itemPath, groups)
		}
	}
}

func (v *valueChecker) report(found finding, value table.Value, path string, groups schema.Groups) {
	fault := found.fault
	if fault == nil {
		fault = v.denial(value, groups, found.target)
	}
	if fault == nil {
		return
	}
	origin := value.Origins[value.Index]
	from := v.table.Sources[origin.Source]
	fault.Place = from.Locate(origin.At)
	fault.WithPath(path).WithText(from.TextAt(origin.At))
	if fault.Code == diag.MissingRow {
		v.reportMissingRow(fault, v.Keys[value.Type.Ref])
	} else {
		v.faults.Add(fault)
	}
}

// denial finds fault with a value if some group gets it, but not the row or the asset that it names.
func (v *valueChecker) denial(value table.Value, audience, target schema.Groups) *diag.Diagnostic {
	for _, group := range v.Groups {
		if !audience.Reaches(group) || target.Reaches(group) {
			continue
		}
		if value.Type.Ref == nil {
			return diag.New(diag.HiddenAsset, diag.Place{}, value.Text(value.Index), group)
		}
		return diag.New(diag.HiddenRow, diag.Place{}, value.Type.Ref.Name, value.Text(value.Index), group)
	}
	return nil
}

// reportMissingRow takes a deleted row for one mistake, however many cells refer to it.
func (v *valueChecker) reportMissingRow(fault *diag.Diagnostic, keys *Keys) {
	const placesKept = 10
	tableAndKey := [2]string(fault.Args)
	if first := v.broken[tableAndKey]; first != nil {
		first.count++
		if len(first.others) < placesKept {
			first.others = append(first.others, fault.Place.Within(first.fault.Place))
		}
		return
	}
	v.broken[tableAndKey] = &brokenReference{fault: fault}
	if len(v.broken) <= faultsWorthSuggestions {
		fault.Suggest(tableAndKey[1], keys.Strings)
	}
	v.faults.Add(fault)
}
