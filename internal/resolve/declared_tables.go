package resolve

import (
	"cmp"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
)

// planDeclared makes a plan, with neither parts nor documents, for each table that is declared whole.
func (r *resolver) planDeclared() (plans []*Plan) {
	byFile := map[string]*schema.Table{} // in lower case
	for _, d := range r.Tables {
		table := &schema.Table{Name: d.Name, Comment: d.Comment, Groups: d.Groups, Place: d.Place}
		table.File = fileName(cmp.Or(d.File, d.Name))
		if other := byFile[strings.ToLower(table.File)]; other != nil {
			r.report(diag.DuplicateName, d.Place, table.File).WithOther(other.Place)
			continue
		}
		for _, column := range d.Columns {
			table.Fields = append(table.Fields, r.declareField(column))
		}
		if d.Single {
			table.Shape = schema.Single
		} else {
			r.setKey(table, d.Key)
		}
		byFile[strings.ToLower(table.File)] = table
		r.tables[strings.ToLower(d.Name)] = table
		plans = append(plans, &Plan{Table: table})
	}
	return plans
}
