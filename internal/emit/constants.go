package emit

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/support/cache"
)

// codeOf prepares the making of a target's code, which can then run beside the checks.
// Its named keys come from the tables as they were loaded, so that nothing applied to those later changes code.
func (e *emitter) codeOf(j *job) func() {
	lists := map[string]listNamedKeys{}
	for _, t := range e.Tables {
		if own := j.Schema.Table(t.Schema.Name); own != nil && own.NameColumns() != nil {
			columns := own.FieldNames(&schema.Lookup{Fields: own.NameColumns()})
			lists[own.Name] = listNamedKeys{Values: t.Values, Columns: columns, Group: j.Target.Group}
		}
	}
	return func() {
		step := generateCode{Schema: j.Schema, Settings: j.settings, Templates: j.templates}
		step.NamedKeys = map[string][]codegen.NamedKey{}
		for name, list := range lists {
			step.NamedKeys[name] = cache.Do(e.cache, list, &diag.List{})
			delete(lists, name) // lets go of the table
		}
		generate := func() files { return cache.Do(e.cache, step, &j.codeFaults) }
		if len(e.jobs) > 1 && !e.writesOwnCode(j) {
			same := cache.Fingerprint([]any{j.encoding, step.Schema, step.NamedKeys})
			first, _ := e.code.LoadOrStore(same, sync.OnceValue(generate))
			generate = first.(func() files)
		}
		j.Code = generate()
	}
}

// writesOwnCode reports a target whose code may depend on its name, its groups or its folders.
func (e *emitter) writesOwnCode(j *job) bool {
	return j.templates != nil || j.Target.ConfigClasses || e.Project.Luban != nil
}

// listNamedKeys is a cache.Step. It gives the names of the rows that a group gets, in the columns that it gets.
type listNamedKeys struct {
	Values  *cache.Derived[*table.Table]
	Columns []string
	Group   string
}

func (s listNamedKeys) Run(*diag.List) []codegen.NamedKey {
	t := s.Values.Get()
	keys := t.Columns[t.Schema.Key().Fields[0]]
	var named []codegen.NamedKey
	for _, column := range s.Columns {
		field := schema.FieldIndex(t.Schema.Fields, column)
		for row := range t.Len {
			name := t.RowName(row, field)
			if name != "" && (t.RowGroups == nil || t.RowGroups[row].Reaches(s.Group)) {
				named = append(named, codegen.NamedKey{Name: name, Key: keyText(keys, row), Place: t.Place(row, field)})
			}
		}
	}
	// Sorted, so that moving rows changes no code. A name that two rows have is for the checks to report.
	slices.SortStableFunc(named, func(a, b codegen.NamedKey) int { return strings.Compare(a.Name, b.Name) })
	return slices.CompactFunc(named, func(a, b codegen.NamedKey) bool { return a.Name == b.Name })
}

func keyText(keys *table.Column, row int) string {
	if keys.Type.Kind == schema.EnumKind {
		return strconv.FormatInt(keys.Ints[row], 10)
	}
	return keys.Text(row)
}
