// Package protocs generates the C# that reads protobuf: plain classes with decoders of their own, or with the
// attributes of protobuf-net.
package protocs

import (
	"embed"
	"slices"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/codegen/csharp"
	"sheetpack/internal/emit/codegen/protofile"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/emit/spec/protospec"
	"sheetpack/internal/output"
	"sheetpack/internal/project"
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
	read    string // the method that decodes a class
	classes map[*protofile.Message]*Class
}

func Generator() codegen.Generator {
	return codegen.Generator{
		Format:    protospec.Format,
		Languages: []string{csharp.Name},
		Settings:  []string{"namespace", "engine", "member_names", "types", "protobuf_net", "config_classes"},
		Preset:    presetConfigClasses,
		Generate:  Generate,
	}
}

// Generate makes Messages.cs, Enums.cs, StaticData.cs or Tables.cs, the runtime as Sheetpack.cs, and the .proto file.
func Generate(r *codegen.Request) []output.File {
	g := &generator{Request: r, classes: map[*protofile.Message]*Class{}}
	reserved := []string{tablesClass, protospec.BundleMessage, csharp.RuntimeNamespace, "ProtoBuf"}
	if r.Target.ConfigClasses {
		reserved = append(reserved, configClass)
		checkConfigClasses(r)
	}
	g.names = csharp.NewNames(r, reserved...)
	g.useOwnTypes()
	g.read = g.names.Private("read")
	writer := csharp.NewWriter(r.Only("file.cs.tmpl", "enums.cs.tmpl", csharp.ConstantsTemplate), g.names)
	templates := r.ParseTemplates(builtin, csharp.Functions())
	if r.Faults.Errors > 0 {
		return nil
	}
	renderIn := func(namespace, path, template string, model any) output.File {
		body := g.directives() + string(templates.Render(template, model, r.Faults))
		return writer.FrameIn(namespace, path, body, r.Faults)
	}
	render := func(path, template string, model any) output.File {
		return renderIn(g.names.Namespace, path, template, model)
	}

	g.model = protofile.NewModel(r)
	classes, valueObjects := g.messages()
	files := append(g.model.Definition(r), g.runtimeFile(), render("Messages.cs", "messages.cs.tmpl", classes))
	if len(r.Schema.Enums) > 0 {
		files = append(files, writer.Enums(r.Schema.Enums, r.Faults))
	}
	if g.model.Bundle != nil {
		files = append(files, render(protospec.BundleMessage+".cs", "bundle.cs.tmpl", g.bundle()))
		return append(files, writer.Constants(r, g.names.Type)...)
	}
	tables := g.tables()
	if r.Target.ConfigClasses {
		files = append(files,
			renderIn(g.configNamespace(), "VO.cs", "messages.cs.tmpl", valueObjects),
			renderIn(g.configNamespace(), configClass+".cs", "config.cs.tmpl", g.config(tables)))
	}
	files = append(files, render(tablesClass+".cs", "indexed.cs.tmpl", tables))
	return append(files, writer.Constants(r, g.names.Type)...)
}

// directives begin each file's declarations.
func (g *generator) directives() string {
	text := "using Runtime = " + g.names.Qualified(csharp.RuntimeNamespace) + ";\n"
	if g.Target.MemberNames == naming.Typed {
		text += "#pragma warning disable CS8981 // a class may be named in lower case\n"
	}
	return text
}

// runtimeFile has only the sources that the target's shape needs.
func (g *generator) runtimeFile() output.File {
	own := []string{"*.cs"}
	borrowed := []string{"Checksum.cs"}
	if g.model.Bundle == nil {
		own = append(own, "tables/*.cs")
		borrowed = append(borrowed, "Errors.cs", "Rows.cs", "SortKey.cs", "SortedGroups.cs", "Table.cs")
	}
	if g.model.BCL != nil {
		own = append(own, "optional/WireBcl.cs")
	}
	sources := slices.Concat(
		codegen.Sources(protoruntime.Sources, own...),
		codegen.Sources(packruntime.Sources, borrowed...),
		csharp.OptionalSources(g.Schema),
	)
	return g.names.RuntimeFile("Sheetpack.cs", "protobuf reader", sources)
}

func usesProtobufNet(t *project.Target) bool { return t.ProtobufNet != nil && *t.ProtobufNet }
