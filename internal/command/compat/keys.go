package compat

import (
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
)

// keyChanges is what has become of a table's keys.
type keyChanges struct {
	gone  []string // in their shipped order
	added int
}

func compareKeys(was, is *data, t *schema.Table) keyChanges {
	shipped, current := keyColumns(was, is, t)
	if shipped == nil || current == nil {
		return keyChanges{}
	}
	before, after := spellKeys(shipped), spellKeys(current)
	if slices.Equal(before, after) {
		return keyChanges{}
	}
	if len(setOf(before)) < len(before) { // these columns were not the key
		return keyChanges{}
	}
	kept := setOf(after)
	gone := slices.DeleteFunc(slices.Clone(before), func(key string) bool { return kept[key] })
	return keyChanges{gone: gone, added: len(after) - len(before) + len(gone)}
}

// keyColumns gives those of the shipped key, then and now. One is nil if the table or a column is gone or retyped.
func keyColumns(was, is *data, t *schema.Table) (shipped, current []*table.Column) {
	if was.messages != nil {
		return was.sentKeys(t), is.sentKeys(t)
	}
	old, now := was.table(t.Name), is.table(t.Name)
	if old == nil || now == nil || old.Schema.Key() == nil {
		return nil, nil
	}
	for _, field := range old.Schema.Key().Fields {
		at := schema.FieldIndex(now.Schema.Fields, old.Schema.Fields[field].Name)
		if at < 0 || !now.Columns[at].Type.Kind.IsScalar() {
			return nil, nil
		}
		shipped = append(shipped, old.Columns[field])
		current = append(current, now.Columns[at])
	}
	return shipped, current
}

func (d *data) table(name string) *table.Table {
	if at := slices.IndexFunc(d.tables, func(t *table.Table) bool { return t.Schema.Name == name }); at >= 0 {
		return d.tables[at]
	}
	return nil
}

func (d *data) sentKeys(t *schema.Table) []*table.Column {
	for _, m := range d.messages {
		if t.Key() != nil && (m.Table == nil || m.Table.Name == t.Name) {
			return m.KeyColumns(t)
		}
	}
	return nil
}

func spellKeys(columns []*table.Column) []string {
	keys := make([]string, columns[0].Len())
	parts := make([]string, len(columns))
	for row := range keys {
		if len(columns) == 1 {
			keys[row] = columns[0].Text(row)
			continue
		}
		for i, c := range columns {
			parts[i] = c.Text(row)
			if c.Strings != nil {
				parts[i] = strconv.Quote(parts[i])
			}
		}
		keys[row] = "(" + strings.Join(parts, ", ") + ")"
	}
	return keys
}

// reportKeys reports the shipped keys that are gone, which players may still own.
func reportKeys(was, is *data, current *schema.Schema, faults *diag.List) {
	for _, t := range current.Tables {
		gone := compareKeys(was, is, t).gone
		if len(gone) == 0 {
			continue
		}
		code := diag.KeysGone
		if t.Permanent {
			code = diag.PermanentKeysGone
		}
		fault := diag.New(code, t.Place, t.Name, strconv.Itoa(len(gone)), diag.Sample(gone))
		if strings.Join(gone, ", ") != diag.Sample(gone) { // JSON has all of the text
			fault.Text = strings.Join(gone, ", ")
		}
		faults.Add(fault)
	}
}
