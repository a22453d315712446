package lubanproject

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout/luban/conf"
	"sheetpack/internal/layout/luban/defs"
	"sheetpack/internal/layout/luban/records"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project"
	"sheetpack/internal/source"
	"sheetpack/internal/support/cache"
	"sheetpack/internal/support/lazy"
)

// listClaims reads a table for the validators that the type system has no word for: paths, and references to
// several tables or to a field that is not the key. Loading the table reports its faults.
type listClaims struct{ Rows rows }

func (s listClaims) Run(*diag.List) []records.Claim {
	r := s.Rows.newReader(&diag.List{})
	r.KeepsClaims = true
	for run := range s.Rows.runs(r, false) {
		run.Rows(func(*source.Node) bool { return true })
	}
	return r.Claims
}

type listKeys struct {
	Rows  rows
	Field string
}

type keys struct {
	Has map[string]bool
	// Incomplete means that a reference which seems broken may be to a row that could not be read.
	Incomplete bool
}

func (s listKeys) Run(*diag.List) keys {
	r := s.Rows.newReader(&diag.List{})
	index := records.ChildIndex(s.Rows.Table.Bean, s.Field)
	has := map[string]bool{}
	for run := range s.Rows.runs(r, false) {
		for row := range run.Rows {
			has[row.Children[index].Value.String()] = true
		}
	}
	return keys{has, r.Faults.Errors > 0}
}

func (p *Project) checkClaims(faults *diag.List) {
	checksPaths := p.conf.Options[conf.AssetRoot] != ""
	makesClaims := func(t *defs.Type) bool {
		c := t.Checks
		return c != nil && (c.References != nil && c.Linked == "" || c.Path != "" && checksPaths || c.IsTextKey)
	}
	known := map[defs.Reference]keys{}
	p.textGroups = map[string]schema.Groups{}
	for _, t := range p.model.Tables {
		if !t.Bean.Holds(makesClaims) {
			continue
		}
		for _, claim := range cache.Do(p.cache, listClaims{p.rowsOf(t)}, faults) {
			var fault *diag.Diagnostic
			switch {
			case claim.IsTextKey:
				p.noteTextHolder(claim.Value, t.Groups.And(claim.Groups))
				fault = p.checkTextKey(claim, known)
			case claim.References != nil:
				fault = p.checkReference(claim, known)
			case checksPaths && !p.namesAsset(claim):
				fault = diag.New(diag.MissingAsset, claim.Place, claim.Value)
			}
			if fault != nil {
				faults.Add(fault.WithPath(claim.Field).WithText(claim.Value))
			}
		}
	}
}

// checkTextKey leaves a key that reads as its text to the check of references.
func (p *Project) checkTextKey(claim records.Claim, known map[defs.Reference]keys) *diag.Diagnostic {
	if p.texts.Converts || p.model.Table(p.texts.Table) == nil {
		return nil
	}
	claim.References = []defs.Reference{{Table: p.texts.Table, Field: p.texts.KeyField}}
	return p.checkReference(claim, known)
}

func (p *Project) checkReference(claim records.Claim, known map[defs.Reference]keys) *diag.Diagnostic {
	var tables []string
	for _, reference := range claim.References {
		found, isKnown := known[reference]
		if !isKnown {
			found = cache.Do(p.cache, listKeys{p.rowsOf(p.model.Table(reference.Table)), reference.Field}, &diag.List{})
			known[reference] = found
		}
		if found.Has[claim.Value] || found.Incomplete {
			return nil
		}
		tables = append(tables, schema.ShortName(reference.Table))
	}
	return diag.New(diag.MissingRow, claim.Place, strings.Join(tables, ", "), claim.Value)
}

// unrealPath is /Game/Icons/Sword.Sword, perhaps in Texture2D'…'.
var unrealPath = lazy.Regexp(`^(?:\w+')?/Game/([^.']+)(?:\.[^']+)?'?$`)

func (p *Project) namesAsset(claim records.Claim) bool {
	kind, pattern, _ := strings.Cut(claim.PathKind, ";")
	kind, mayBeEmpty := strings.CutSuffix(kind, "?")
	var candidates []string
	switch kind {
	case "ue":
		if match := unrealPath().FindStringSubmatch(claim.Value); match != nil {
			candidates = []string{match[1] + ".uasset", match[1] + ".umap"}
		}
	case "godot":
		if name, isResource := strings.CutPrefix(claim.Value, "res://"); isResource {
			candidates = []string{name}
		}
	case "unity":
		candidates = []string{claim.Value}
	default:
		candidates = []string{strings.Replace(pattern, "*", claim.Value, 1)}
	}
	root := p.conf.Path(p.conf.Options[conf.AssetRoot])
	return claim.Value == "" && mayBeEmpty || slices.ContainsFunc(candidates, func(name string) bool {
		info, err := fs.Stat(p.project.FS, project.PathIn(p.project.Path(path.Join(root, name))))
		return err == nil && !info.IsDir()
	})
}
