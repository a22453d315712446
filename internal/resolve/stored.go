package resolve

import (
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
)

// checkStoredNames reports a name that data files could not hold, or would give to two fields of one record.
func (r *resolver) checkStoredNames(s *schema.Schema) {
	for _, table := range s.Tables {
		if table.Record == nil { // a record's fields are checked below
			r.checkStoredAmong(table.Fields)
		}
	}
	for _, declared := range s.Structs {
		r.checkStoredAmong(declared.AllFields())
	}
}

func (r *resolver) checkStoredAmong(fields []*schema.Field) {
	for _, field := range fields {
		name := field.StoredName()
		if name == field.Name || field.Locale != "" {
			continue
		}
		clashes := func(other *schema.Field) bool {
			return other != field && other.Locale == "" && other.StoredName() == name
		}
		if other := slices.IndexFunc(fields, clashes); other >= 0 {
			r.report(diag.StoredNameTaken, field.TagsPlace, field.Name, fields[other].Name, name).
				WithOther(fields[other].Place)
		} else if strings.HasPrefix(name, "$") { // formats keep these for themselves
			r.report(diag.BadTag, field.TagsPlace, schema.StoredTag).WithText(name)
		}
	}
}

func (r *resolver) settlePermanence(table *schema.Table) {
	isTagged := func(field *schema.Field) bool { return field.Tags.Has(schema.PermanentTag) }
	table.Permanent = table.Permanent || slices.ContainsFunc(table.Fields, isTagged)
	if table.Permanent && table.Key() == nil {
		r.report(diag.PermanentWithoutKey, table.Place, table.Name)
	}
}

// storedName is needed for the lock before a draft has the tags of its columns.
func (d *draft) storedName() string {
	for _, c := range d.columns {
		if name, found := c.tags.Get(schema.StoredTag); found {
			return name
		}
	}
	return d.StoredName()
}
