package codegen

import (
	"bytes"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"text/template"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project"
	"sheetpack/internal/support/lazy"
)

// Request is all that a generator sees. It holds no data but NamedKeys, so no other value changes code.
type Request struct {
	Schema    *schema.Schema // only what the target's group gets
	Target    *project.Target
	Templates map[string]string // the team's own, by file name; each replaces the built-in one of that name
	Faults    *diag.List
	// NamedKeys has, by table, the rows of the group that a column tagged const names. See PlanConstants.
	NamedKeys map[string][]NamedKey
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

// Templates is a parsed set of templates, safe for concurrent use through separate fault lists.
type Templates struct {
	set    *template.Template
	folder string
}

// ParseTemplates reads a generator's embedded templates/*.tmpl, or the team's replacements for them.
// It reports a faulty one and returns nil.
func (r *Request) ParseTemplates(embedded fs.FS, functions template.FuncMap) *Templates {
	builtin, _ := fs.Sub(embedded, "templates") // the name is valid
	names, texts := r.only, map[string]string{}
	if names == nil {
		names, _ = fs.Glob(builtin, "*.tmpl") // the pattern is valid
	}
	for _, name := range names {
		text, _ := fs.ReadFile(builtin, name) // just listed
		texts[name] = string(text)
		if r.Builtin != nil {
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
		text := strings.ReplaceAll(texts[name], "\r\n", "\n") // git may check a template out either way
		if _, err := t.set.New(name).Parse(text); err != nil {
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

var placedError = lazy.Regexp(`(?s)^template: (.+?):(\d+):(?:\d+:)? (.*)$`)

func (t *Templates) fault(name string, err error) *diag.Diagnostic {
	message, line := err.Error(), 0
	if match := placedError().FindStringSubmatch(message); match != nil {
		name, message = match[1], match[3]
		line, _ = strconv.Atoi(match[2])
	}
	return diag.New(diag.BadTemplate, diag.Place{File: path.Join(t.folder, name), Row: line}, message)
}
