package scaffold

import (
	"bytes"
	"context"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/command/draft"
	"sheetpack/internal/diag"
	"sheetpack/internal/project"
	"sheetpack/internal/resolve"
	"sheetpack/internal/snapshot"
	"sheetpack/internal/source/sources"
	"sheetpack/internal/source/typesfile"
)

// LacksSources reports a project with no files to build, but perhaps some XML or JSON that is not data.
func LacksSources(result *snapshot.Snapshot) bool {
	count := len(result.Project.Files(sources.IsSource, &diag.List{}))
	for _, fault := range result.Faults.Items {
		if fault.Code == diag.NotData {
			count--
		}
	}
	return count == 0
}

// TypesName finds a name for a new types file, in the first source folder.
func TypesName(p *project.Project) string {
	folder := p.Name(p.Path(p.Sources[0]))
	name := path.Join(folder, "content"+typesfile.Extension)
	for number := 2; ; number++ {
		if _, err := os.Lstat(p.Path(name)); err != nil {
			return name
		}
		name = path.Join(folder, "content-"+strconv.Itoa(number)+typesfile.Extension)
	}
}

const xnbTarget = `
# For MonoGame and FNA, use this in place of the target above.
# [targets.content]
# format = "xnb"
# assembly = "MyGame"      # the assembly that compiles the generated code
`

// ProjectFile writes a first project file. It has the settings that drafted documents need, in place of their faults.
func ProjectFile(ctx context.Context, drafted draft.Draft, result *snapshot.Snapshot, target Target) []byte {
	settled := *result
	settled.Faults.Items = slices.DeleteFunc(slices.Clone(result.Faults.Items), func(fault *diag.Diagnostic) bool {
		return drafted.Files[fault.Place.File] || fault.Code == diag.NotData
	})
	text := projectFile(ctx, &settled, target.stated(), target.Lines(drafted))
	if lines := projectLines(drafted, target); lines != nil {
		text = bytes.Replace(text, []byte("\n\n"), []byte("\n\n"+strings.Join(lines, "\n")+"\n"), 1)
	}
	if drafted.Settings != nil {
		const heading = "\n[sheets]\n"
		text = bytes.Replace(text, []byte(heading), []byte(heading+strings.Join(drafted.Settings, "\n")+"\n"), 1)
	}
	if drafted.Content && !target.IsXNB {
		text = append(text, xnbTarget...)
	}
	return text
}

// projectLines lists the settings that come before any section.
func projectLines(drafted draft.Draft, target Target) (lines []string) {
	if target.IsXNB {
		lines = append(lines, `exclude = ["/bin", "/obj"]`)
	}
	if drafted.Assets != "" {
		lines = append(lines, "assets = "+diag.Quote(drafted.Assets))
	}
	if drafted.IgnoreCase {
		lines = append(lines, "ignore_case = true   # some paths differ from their files in letter case")
	}
	return lines
}

func documentFiles(plan *resolve.Plan) (files []string) {
	for _, planned := range plan.Documents {
		files = append(files, planned.File)
	}
	return files
}
