package typescript

import (
	"regexp"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/output"
	"sheetpack/internal/support/lazy"
	tsruntime "sheetpack/runtime/typescript"
)

// Node needs an extension in a relative import, and Cocos Creator refuses one. So the modules import only types from
// each other, which neither gets to see.

// canJoin is false if one of a team's templates knows nothing of Model.Joined, and so expects runtime.ts.
func canJoin(replaced map[string]string) bool {
	return !slices.ContainsFunc([]string{"index.ts.tmpl", "types.ts.tmpl"}, func(name string) bool {
		text, isReplaced := replaced[name]
		return isReplaced && !strings.Contains(text, ".Joined")
	})
}

func render(templates *codegen.Templates, model *Model, faults *diag.List) []output.File {
	file := func(path string, parts ...[]byte) output.File {
		return output.File{Path: path, Data: append([]byte(codegen.Header), slices.Concat(parts...)...)}
	}
	runtime := joinRuntime(model.Locales != nil)
	if model.Joined {
		model.Runtime = regexp.MustCompile(`(?m)^export (type )?\{.*\n`).ReplaceAllString(runtime, "")
	}
	index := templates.Render("index.ts.tmpl", model, faults)
	types := templates.Render("types.ts.tmpl", model, faults)
	constants := templates.Render("named_keys.ts.tmpl", model.Constants, faults)
	if model.Joined {
		return []output.File{file("index.ts", index, constants), file("types.ts", types)}
	}
	reader := file("runtime.ts", []byte(runtime))
	return []output.File{file("index.ts", index), file("types.ts", types, constants), reader}
}

// joinRuntime makes one module of the reader, because Cocos Creator wraps every script in code of its own and cannot
// shorten the names that scripts export.
func joinRuntime(withLocales bool) string {
	patterns := []string{"format.ts", "*.ts"} // the constants come first
	if withLocales {
		patterns = append(patterns, "optional/locales.ts")
	}
	var joined strings.Builder
	for _, source := range codegen.Sources(tsruntime.Sources, patterns...) {
		joined.WriteString("\n" + unexported(unlinked(source)))
	}
	return joined.String()
}

// unlinked drops what a module says of its neighbours.
func unlinked(source string) string {
	return neighbours().ReplaceAllString(source, "")
}

func unexported(source string) string { return declarations().ReplaceAllString(source, "$1") }

var (
	neighbours   = lazy.Regexp(`(?m)^import .* from "\..*\n+| from "\./\w+"`)
	declarations = lazy.Regexp(`(?m)^export (const|function|class|interface|type \w)`)
)

// TypeNames lists what types.ts exports and index.ts does not declare.
func (m *Model) TypeNames() []string {
	names := []string{"AsyncTables", "TableName", "Tables"}
	if m.Locales != nil {
		names = append(names, m.Locales.Type)
	}
	for _, t := range m.Tables {
		names = append(names, t.Row.Name)
		if !t.Single {
			names = append(names, t.Type)
		}
	}
	for _, enum := range m.Enums {
		if !m.EnumObjects {
			names = append(names, enum.Name)
		}
	}
	for _, declared := range m.Structs {
		names = append(names, declared.Name)
	}
	return names
}

// MentionsDeclared reports whether index.ts names any type of types.ts through $declared.
func (m *Model) MentionsDeclared() bool {
	namesEnumKeys := func(c codegen.Constants) bool { return c.Key.Type.Kind == schema.EnumKind && c.Members != nil }
	return m.Converts() || m.Joined && slices.ContainsFunc(m.Constants, namesEnumKeys)
}
