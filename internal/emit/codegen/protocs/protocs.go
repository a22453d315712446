// Package protocs generates the C# that reads protobuf: plain classes with decoders of their own, or with the
// attributes of protobuf-net.
package protocs

import (
	"embed"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/codegen/csharp"
	"sheetpack/internal/emit/codegen/protofile"
	"sheetpack/internal/emit/spec/protospec"
	"sheetpack/internal/output"
	packruntime "sheetpack/runtime/csharp"
	protoruntime "sheetpack/runtime/csharp-protobuf"
)

const tablesClass = "Tables"

//go:embed templates/*.tmpl
var builtin embed.FS

type generator struct {
	*codegen.Request
	model   *protofile.Model
	names   *csharp.Names
	classes map[*protofile.Message]*Class
}

func Generator() codegen.Generator {
	return codegen.Generator{
		Format:    protospec.Format,
		Languages: []string{csharp.Name},
		Settings:  []string{"namespace", "engine", "protobuf_net"},
		Generate:  Generate,
	}
}

// Generate makes Messages.cs, Enums.cs, StaticData.cs or Tables.cs, the runtime as Sheetpack.cs, and the .proto file.
func Generate(r *codegen.Request) []output.File {
	g := &generator{Request: r, classes: map[*protofile.Message]*Class{}}
	g.names = csharp.NewNames(r, tablesClass, protospec.BundleMessage, csharp.RuntimeNamespace, "ProtoBuf")
	writer := csharp.NewWriter(r.Only("file.cs.tmpl", "enums.cs.tmpl"), g.names)
	templates := r.ParseTemplates(builtin, csharp.Functions())
	if r.Faults.Errors > 0 {
		return nil
	}
	render := func(path, template string, model any) output.File {
		aliases := "using Runtime = " + g.names.Qualified(csharp.RuntimeNamespace) + ";\n"
		return writer.Frame(path, aliases+string(templates.Render(template, model, r.Faults)), r.Faults)
	}

	g.model = protofile.NewModel(r)
	files := append(g.model.Definition(r), g.runtimeFile(), render("Messages.cs", "messages.cs.tmpl", g.messages()))
	if len(r.Schema.Enums) > 0 {
		files = append(files, writer.Enums(r.Schema.Enums, r.Faults))
	}
	if g.model.Bundle != nil {
		return append(files, render(protospec.BundleMessage+".cs", "bundle.cs.tmpl", g.bundle()))
	}
	return append(files, render(tablesClass+".cs", "indexed.cs.tmpl", g.tables()))
}

// runtimeFile has only the sources that the target's shape needs.
func (g *generator) runtimeFile() output.File {
	own, borrowed := []string{"*.cs"}, []string{"Checksum.cs"}
	if g.model.Bundle == nil {
		own, borrowed = append(
			own,
			"tables/*.cs",
		), append(
			borrowed,
			"Errors.cs",
			"Rows.cs",
			"SortKey.cs",
			"SortedGroups.cs",
			"Table.cs",
		)
	}
	sources := append(
		codegen.Sources(protoruntime.Sources, own...),
		codegen.Sources(packruntime.Sources, borrowed...)...)
	return g.names.RuntimeFile("Sheetpack.cs", "protobuf reader", sources)
}
