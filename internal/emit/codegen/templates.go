package codegen

import (
	"bytes"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"text/template"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/output"
	"sheetpack/internal/project"
)

// Request is all that a generator sees. It holds no data, so editing values never changes code.
type Request struct {
	Schema    *schema.Schema // only what the target's group gets
	Target    *project.Target
	Templates map[string]string // the team's own, by file name; each replaces the built-in one of that name
	Faults    *diag.List
	// Builtin, unless nil, collects the text of every template that the generator lets a team replace, by file name.
	Builtin map[string]string

	only []string
}

// Only gives a request for a generator that borrows just these of another's templates.
func (r *Request) Only(names ...string) *Request {
	narrowed := *r
	narrowed.only = names
	return &narrowed
}

// Generator makes the source files of a target.
type Generator func(*Request) []output.File

// Templates is a parsed set of templates, safe for concurrent use through separate fault lists.
type Templates struct {
	set    *template.Template
	folder string
}

// ParseTemplates reads the *.tmpl files at the top of builtin, or the team's replacements for them.
// It reports a faulty one and returns nil.
func (r *Request) ParseTemplates(builtin fs.FS, functions template.FuncMap) *Templates {
	names, texts := r.only, map[string]string{}
	if names == nil {
		names, _ = fs.Glob(builtin, "*.tmpl") // the pattern is valid
	}
	for _, name := range names {
		embedded, _ := fs.ReadFile(builtin, name) // just listed
		if texts[name] = string(embedded); r.Builtin != nil {
			r.Builtin[name] = texts[name]
		}
		if text, replaced := r.Templates[name]; replaced {
			texts[name] = text
		}
	}
	return r.ParseTexts(texts, functions)
}

// ParseTexts is ParseTemplates for templates that are already at hand, by file name.
func (r *Request) ParseTexts(texts map[string]string, functions template.FuncMap) *Templates {
	t := &Templates{set: template.New("").Funcs(functions).Option("missingkey=error"), folder: r.Target.Templates}
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		if _, err := t.set.New(name).Parse(texts[name]); err != nil {
			r.Faults.Add(t.fault(name, err))
			return nil
		}
	}
	return t
}

// Render runs one template. It reports a failure and returns nil.
func (t *Templates) Render(name string, model any, faults *diag.List) []byte {
	var text bytes.Buffer
	if err := t.set.ExecuteTemplate(&text, name, model); err != nil {
		faults.Add(t.fault(name, err))
		return nil
	}
	return text.Bytes()
}

func (t *Templates) fault(name string, err error) *diag.Diagnostic {
	message, line := err.Error(), 0
	if match := regexp.MustCompile(`(?s)^template: (.+?):(\d+):(?:\d+:)? (.*)$`).FindStringSubmatch(message); match != nil {
		name, message = match[1], match[3]
		line, _ = strconv.Atoi(match[2])
	}
	return diag.New(diag.BadTemplate, diag.Place{File: path.Join(t.folder, name), Row: line}, message)
}
