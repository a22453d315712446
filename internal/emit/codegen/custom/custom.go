// Package custom renders a team's own templates: those in a target's folder that replace no built-in one.
package custom

import (
	"bytes"
	"errors"
	"maps"
	"path"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/output"
)

// tableMark in a template's file name has it rendered once for each table, whose name takes the mark's place.
const tableMark = "{table}"

// Extend makes a target's whole generator. It runs the built-in one, which may be nil, and then renders the team's
// other templates, which can spell names and types in any of the languages.
func Extend(builtin codegen.Generate, languages []codegen.Language) codegen.Generate {
	return func(r *codegen.Request) (files []output.File) {
		r.Builtin = map[string]string{}
		if builtin != nil {
			files = builtin(r)
		}
		own := maps.Clone(r.Templates)
		maps.DeleteFunc(own, func(name, _ string) bool { return r.Builtin[name] != "" })
		if len(own) == 0 || r.Faults.Errors > 0 {
			return files
		}
		return render(r, languages, own, files)
	}
}

// render adds to the files. A template that gives only white space makes none, so it can hold shared definitions.
func render(
	r *codegen.Request,
	languages []codegen.Language,
	texts map[string]string,
	files []output.File,
) []output.File {
	templates := r.ParseTexts(texts, functions(newSpellings(r, languages)))
	if templates == nil {
		return nil
	}
	project := newProject(r, defaultNamespace(r.Target.Lang, languages))
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		place := diag.Place{File: path.Join(r.Target.Templates, name)}
		for _, page := range pages(project, strings.TrimSuffix(name, ".tmpl")) {
			text := templates.Render(name, page, r.Faults)
			if r.Faults.Errors > 0 {
				return nil
			}
			if len(bytes.TrimSpace(text)) == 0 {
				continue
			}
			if slices.ContainsFunc(files, func(other output.File) bool { return overlap(other.Path, page.path) }) {
				r.Faults.Add(diag.New(diag.TemplateOutputTaken, place, page.path))
				return nil
			}
			files = append(files, output.File{Path: page.path, Data: text})
		}
	}
	return files
}

func pages(project *Project, file string) []*Page {
	if !strings.Contains(file, tableMark) {
		return []*Page{{Project: project, path: file}}
	}
	var pages []*Page
	for _, table := range project.Tables {
		pages = append(
			pages,
			&Page{Project: project, Table: table, path: strings.ReplaceAll(file, tableMark, table.File)},
		)
	}
	return pages
}

// overlap reports whether two paths are one, or one is a folder of the other, where letter case does not count.
func overlap(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	return strings.EqualFold(a, b[:len(a)]) && (len(a) == len(b) || b[len(a)] == '/')
}

// Page is what a template is given.
type Page struct {
	*Project
	Table *Table // nil unless the template is rendered for each table

	path string
}

// SaveAs chooses the output's path inside the code folder.
func (p *Page) SaveAs(path string) (string, error) {
	if !output.IsPlainPath(path) {
		return "", errors.New(codegen.Quote(path) + " is not a plain relative path inside the code folder")
	}
	p.path = path
	return "", nil
}
