package scaffold

import (
	"cmp"
	"strings"

	"sheetpack/internal/command/draft"
	"sheetpack/internal/diag"
	"sheetpack/internal/emit/spec/xnbspec"
	"sheetpack/internal/project"
)

// Target is the first target of a new project file.
type Target struct {
	Lang       string
	Data, Code string // empty for the usual folders

	IsXNB         bool
	Assembly      string // its name or its file, if that is known
	HasOwnClasses bool
}

func (t Target) stated() *project.Target {
	stated := &project.Target{
		Lang: t.Lang,
		Data: cmp.Or(t.Data, "generated/data"),
		Code: cmp.Or(t.Code, "generated/code"),
	}
	if t.IsXNB {
		stated.Format = xnbspec.Format
	}
	return stated
}

// Lines lists the settings that an XNB target needs, beside its format and its folders.
func (t Target) Lines(drafted draft.Draft) (lines []string) {
	if t.Assembly != "" {
		lines = append(lines, "assembly = "+diag.Quote(t.Assembly))
	}
	if t.HasOwnClasses {
		lines = append(lines, "reflective = true")
	}
	var patterns []string
	for _, pattern := range drafted.Textures {
		patterns = append(patterns, diag.Quote(pattern))
	}
	if patterns != nil {
		lines = append(lines, "textures = [{ files = ["+strings.Join(patterns, ", ")+"] }]")
	}
	return lines
}
