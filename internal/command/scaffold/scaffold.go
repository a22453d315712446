// Package scaffold writes what init leaves behind: an account of each sheet, a project file, and a first workbook.
package scaffold

import (
	"context"
	_ "embed"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/backends"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project"
	"sheetpack/internal/snapshot"
)

const StarterName = "Items.xlsx"

//go:embed Items.xlsx
var Starter []byte

//go:embed sheetpack.toml
var projectTemplate string

// Describe says what was understood of each sheet.
func Describe(result *snapshot.Snapshot, language diag.Language) string {
	var text strings.Builder
	line := func(wording diag.Text, args ...string) {
		text.WriteString(diag.Printable(wording.Format(language, args...)) + "\n")
	}
	for _, each := range result.Tables {
		table, plan := each.Schema, each.Plan
		line(diag.SayTableRows, table.Name, strconv.Itoa(each.Rows))
		for _, part := range plan.Parts {
			var rows []string
			for _, row := range part.Part.Layout.Header {
				rows = append(rows, strconv.Itoa(row.Number)+" "+string(row.Role))
			}
			line(diag.SayTableSource, part.Part.Layout.Place.String())
			line(diag.SayTableHeader, strings.Join(rows, ", "))
		}
		if files := documentFiles(plan); files != nil {
			line(diag.SayTableSource, diag.Sample(files))
		}
		switch table.Shape {
		case schema.Keyed:
			line(diag.SayTableKey, strings.Join(table.FieldNames(table.Key()), ", "))
		case schema.Keyless:
			line(diag.SayTableIsList)
		case schema.Single:
			line(diag.SayTableIsRecord)
		}
		var columns []string
		for _, field := range table.Fields {
			column := field.Name + " " + field.Type.String()
			if field.TypeInferred {
				column += diag.SayInferred[language]
			}
			columns = append(columns, column)
		}
		line(diag.SayTableColumns, strings.Join(columns, ", "))
	}
	return text.String()
}

// projectFile writes one target and the layouts that were guessed. What is still in question follows as comments,
// each with the lines that would settle it.
func projectFile(ctx context.Context, result *snapshot.Snapshot, stated *project.Target, settings []string) []byte {
	target := backends.Defaults(stated)
	layouts, lines := proposeLayouts(ctx, result)
	text := strings.NewReplacer(
		"LANGUAGES", diag.Alternatives(backends.Languages()),
		"FORMATS", diag.Alternatives(backends.Formats()),
		"LANG", target.Lang,
		"FORMAT", target.Format,
		"GROUP", target.Group,
		"DATA", target.Data,
		"CODE", target.Code,
		"SETTINGS", strings.Join(append(settings, ""), "\n"),
		"LAYOUTS", layouts,
	).Replace(projectTemplate)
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
