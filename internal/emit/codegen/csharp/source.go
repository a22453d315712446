package csharp

import (
	"embed"
	"html"
	"strings"
	"text/template"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/output"
)

//go:embed templates/*.tmpl
var builtin embed.FS

// Functions are what C# templates can call.
func Functions() template.FuncMap {
	return template.FuncMap{"doc": DocComment, "quote": codegen.Quote, "indent": indent}
}

// DocComment makes a designer's comment into lines of XML documentation, each indented and ended; or nothing.
func DocComment(spaces int, comment string) string {
	lines := codegen.CommentLines(html.EscapeString(comment))
	switch len(lines) {
	case 0:
		return ""
	case 1:
		return indent(spaces, "/// <summary>"+lines[0]+"</summary>\n")
	}
	return indent(spaces, "/// <summary>\n/// "+strings.Join(lines, "<br/>\n/// ")+"\n/// </summary>\n")
}

func indent(spaces int, text string) string {
	var indented strings.Builder
	for line := range strings.Lines(text) {
		if line != "\n" {
			indented.WriteString(strings.Repeat(" ", spaces))
		}
		indented.WriteString(line)
	}
	return indented.String()
}

// Writer renders source files in a target's namespace.
type Writer struct {
	names     *Names
	templates *codegen.Templates
	runtime   string
}

// NewWriter reads the templates. It reports a faulty one and returns nil.
func NewWriter(r *codegen.Request, names *Names) *Writer {
	templates := r.ParseTemplates(builtin, Functions())
	if templates == nil {
		return nil
	}
	return &Writer{names: names, templates: templates}
}

// Frame puts declarations in a file of the target's namespace.
func (w *Writer) Frame(path, body string, faults *diag.List) output.File {
	return w.FrameIn(w.names.Namespace, path, body, faults)
}

// FrameIn is Frame for any namespace, or none.
func (w *Writer) FrameIn(namespace, path, body string, faults *diag.List) output.File {
	file := File{Namespace: namespace, Runtime: w.runtime, Body: strings.Trim(body, "\n")}
	return output.File{Path: path, Data: w.templates.Render("file.cs.tmpl", file, faults)}
}

func (w *Writer) render(path, template string, model any, faults *diag.List) output.File {
	return w.Frame(path, string(w.templates.Render(template, model, faults)), faults)
}
