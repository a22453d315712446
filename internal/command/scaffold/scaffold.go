// Package scaffold writes what init leaves behind: an account of each sheet, a project file, and a first workbook.
package scaffold

import (
	_ "embed"
	"strconv"
	"strings"

	"sheetpack/internal/build"
	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project"
)

const StarterName = "Items.xlsx"

//go:embed Items.xlsx
var Starter []byte

//go:embed sheetpack.toml
var projectTemplate string

// Describe says what was understood of each sheet.
func Describe(result *build.Result, language diag.Language) string {
	var text strings.Builder
	line := func(wording diag.Text, args ...string) {
		text.WriteString(diag.Printable(wording.Format(language, args...)) + "\n")
	}
	for i, plan := range result.Plans {
		table := plan.Table
		line(diag.Text{"{0}: {1} row(s)", "{0}：{1} 行"}, table.Name, strconv.Itoa(result.Rows[i]))
		for _, part := range plan.Parts {
			var rows []string
			for _, row := range part.Part.Layout.Header {
				rows = append(rows, strconv.Itoa(row.Number)+" "+string(row.Role))
			}
			line(diag.Text{"  from:    {0}", "  来源：{0}"}, part.Part.Layout.Place.String())
			line(diag.Text{"  header:  {0}", "  表头：{0}"}, strings.Join(rows, ", "))
		}
		if files := documentFiles(plan); files != nil {
			line(diag.Text{"  from:    {0}", "  来源：{0}"}, diag.Sample(files))
		}
		switch table.Shape {
		case schema.Keyed:
			line(diag.Text{"  key:     {0}", "  主键：{0}"}, strings.Join(table.FieldNames(table.Key()), ", "))
		case schema.Keyless:
			line(diag.Text{"  key:     none, so a list", "  主键：无，按列表处理"})
		case schema.Single:
			line(diag.Text{"  key:     none, a single record", "  主键：无，单条记录"})
		}
		var columns []string
		for _, field := range table.Fields {
			column := field.Name + " " + field.Type.String()
			if field.TypeInferred {
				column += diag.Text{" (inferred)", "（推断）"}[language]
			}
			columns = append(columns, column)
		}
		line(diag.Text{"  columns: {0}", "  列：{0}"}, strings.Join(columns, ", "))
	}
	return text.String()
}

// ProjectFile writes one target and the layouts that were guessed. What is still in question follows as comments,
// each with the lines that would settle it.
func ProjectFile(p *project.Project, result *build.Result, lang string) []byte {
	group := schema.Client
	if lang == "go" {
		group = schema.Server
	}
	layouts, lines := proposeLayouts(p, result)
	text := strings.NewReplacer("LANG", lang, "GROUP", group, "LAYOUTS", layouts).Replace(projectTemplate)
	for _, line := range lines {
		text += line + "\n"
	}
	for _, fault := range result.Faults.Items {
		if fault.Offers == nil || fault.Code.Severity() != diag.Error {
			continue
		}
		text += "\n# " + diag.Printable(fault.Place.String()+": "+fault.Message(diag.English)) + "\n"
		for _, offer := range fault.Offers {
			text += "# " + diag.Printable(offer.Describe(diag.English)) + "\n"
		}
	}
	return []byte(text)
}
