// Package xna generates the C# classes and ContentTypeReaders that load XNB files without reflection.
package xna

import (
	"cmp"
	"embed"
	"maps"
	"slices"
	"strings"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/codegen/csharp"
	"sheetpack/internal/emit/spec/dotnet"
	"sheetpack/internal/emit/spec/xnbspec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/output"
)

//go:embed templates/*.tmpl
var builtin embed.FS

// space is one namespace, and what is declared in it.
type space struct {
	*csharp.Names
	request *codegen.Request
	Types
}

type generator struct {
	*codegen.Request
	spaces  map[string]*space
	home    *space // the target's namespace
	enums   map[*schema.Enum]string
	classes map[*schema.Struct]*Class
	structs []*schema.Struct // the keys of classes, parents first
	reading *csharp.Scope    // the members of the class that does the reading
	fillers *fillerSet       // nil unless the classes are the game's own
	Readers
}

func Generator() codegen.Generator {
	return codegen.Generator{
		Format:    xnbspec.Format,
		Languages: []string{csharp.Name},
		Settings:  []string{"namespace"},
		Generate:  Generate,
	}
}

// Generate makes ContentReaders.cs, and a file of classes and one of enums for each namespace.
// A game that has its own classes gets only the readers, and no file if it needs none.
func Generate(r *codegen.Request) []output.File {
	templates := r.ParseTemplates(builtin, csharp.Functions())
	if templates == nil {
		return nil
	}
	g := &generator{
		Request: r,
		spaces:  map[string]*space{},
		enums:   map[*schema.Enum]string{},
		classes: map[*schema.Struct]*Class{},
	}
	if r.Target.HasOwnClasses() {
		readers := g.generateFillers(templates)
		return append(readers, g.constants()...)
	}
	g.nameTypes()
	g.describe()

	var files []output.File
	for _, namespace := range slices.Sorted(maps.Keys(g.spaces)) {
		s, stem := g.spaces[namespace], strings.TrimPrefix(namespace+".", ".")
		writer := csharp.NewWriter(s.request.Only("file.cs.tmpl", "enums.cs.tmpl"), s.Names)
		if writer == nil {
			return nil
		}
		if len(s.Classes)+len(s.Tables) > 0 {
			classes := templates.Render("classes.cs.tmpl", s.Types, r.Faults)
			files = append(files, writer.Frame(stem+"Types.cs", string(classes), r.Faults))
		}
		if enums := s.request.Schema.Enums; len(enums) > 0 {
			file := writer.Enums(enums, r.Faults)
			files = append(files, output.File{Path: stem + file.Path, Data: file.Data})
		}
		if s == g.home {
			readers := templates.Render("readers.cs.tmpl", g.Readers, r.Faults)
			files = append(files, writer.Frame(xnbspec.ReadersClass+".cs", string(readers), r.Faults))
		}
	}
	return append(files, g.constants()...)
}

// split gives the namespace and the name that a declaration is generated under.
func (g *generator) split(name string, tags schema.Tags) (namespace, short string) {
	class := xnaname.Class(name, tags)
	namespace, short = class.Split()
	if class.Args != nil { // each use of a generic class is declared, and generated, under a name of its own
		_, short = xnaname.TypeName{Name: name}.Split()
	}
	return cmp.Or(namespace, g.Target.NamespaceOr(dotnet.DefaultNamespace)), short
}

// spaceOf starts a namespace that has these enums.
func (g *generator) spaceOf(namespace string, enums []*schema.Enum) *space {
	if g.spaces[namespace] == nil {
		request, target := *g.Request, *g.Target
		request.Schema, request.Target, target.Namespace = &schema.Schema{Enums: enums}, &target, &namespace
		g.spaces[namespace] = &space{Names: csharp.NewNames(&request, xnbspec.ReadersClass), request: &request}
	}
	return g.spaces[namespace]
}

// readingMembers lists what reading.tmpl declares.
func readingMembers() []string {
	return []string{"Reading", "Link", "Load", "ReadList", "ReadMap", "Unknown", "input", "links"}
}

// nameTypes claims a name for every enum and struct that the framework does not have.
func (g *generator) nameTypes() {
	structs := slices.Clone(g.Schema.Structs)
	for _, table := range g.Schema.Tables {
		structs = append(structs, xnbspec.Structs(table)...)
	}
	slices.SortStableFunc(structs, func(a, b *schema.Struct) int { return cmp.Compare(a.Root().Name, b.Root().Name) })
	enums := slices.Clone(g.Schema.Enums)
	for _, root := range slices.CompactFunc(structs, func(a, b *schema.Struct) bool { return a.Root() == b.Root() }) {
		if xnbspec.FrameworkName(root) == "" {
			g.structs = append(g.structs, root.Root().Family()...)
		}
	}
	for _, s := range g.structs {
		for _, field := range s.Fields {
			field.Type.Walk(map[*schema.Struct]bool{}, func(t *schema.Type) {
				if t.Enum != nil && !slices.Contains(enums, t.Enum) {
					enums = append(enums, t.Enum)
				}
			})
		}
	}
	g.nameEnums(enums)
	g.home = g.spaceOf(g.Target.NamespaceOr(dotnet.DefaultNamespace), nil)
	g.reading = g.home.NewScope(readingMembers()...)
	for _, s := range g.structs {
		namespace, short := g.split(s.Name, s.Tags)
		in := g.spaceOf(namespace, nil)
		g.addClass(in, s, in.Names.Types.Claim(short, s.Place))
	}
}

func (g *generator) nameEnums(enums []*schema.Enum) {
	renamed, byNamespace := map[*schema.Enum]*schema.Enum{}, map[string][]*schema.Enum{}
	for _, enum := range enums {
		namespace, short := g.split(enum.Name, enum.Tags)
		g.enums[enum] = "global::" + namespace + "." + dotnet.Namer().Identifier(short)
		if !xnbspec.IsFramework(namespace) {
			renamed[enum] = new(*enum)
			renamed[enum].Name, byNamespace[namespace] = short, append(byNamespace[namespace], renamed[enum])
		}
	}
	for enum, copied := range renamed {
		namespace, _ := g.split(enum.Name, enum.Tags)
		in := g.spaceOf(namespace, byNamespace[namespace])
		g.enums[enum] = in.Qualified(in.Enum(copied))
	}
}
