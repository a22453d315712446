package xna

import (
	"fmt"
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

// fillerSet describes the readers that fill a game's own classes. They name every member, so that the C# compiler
// checks the declarations.
type fillerSet struct {
	*generator
	model    Fillers
	byStruct map[*schema.Struct]*Filler
	byEnum   map[*schema.Enum]*EnumReader
	byLink   map[string]*Finder
}

func (g *generator) generateFillers(templates *codegen.Templates) []output.File {
	uses := xnbspec.Uses(g.Target, g.Schema.Tables...)
	g.home = g.spaceOf(g.Target.NamespaceOr(dotnet.DefaultNamespace), nil)
	g.reading = g.home.NewScope(append(readingMembers(), "AddAll", "AfterRead")...)
	g.fillers = &fillerSet{
		generator: g,
		model:     Fillers{Assembly: g.Target.Assembly},
		byStruct:  map[*schema.Struct]*Filler{},
		byEnum:    map[*schema.Enum]*EnumReader{},
		byLink:    map[string]*Finder{},
	}
	g.fillers.describeAll(uses)
	writer := csharp.NewWriter(g.home.request.Only("file.cs.tmpl"), g.home.Names)
	if writer == nil || g.fillers.model.Readers == nil {
		return nil
	}
	readers := templates.Render("fillers.cs.tmpl", g.fillers.model, g.Faults)
	return []output.File{writer.Frame(xnbspec.ReadersClass+".cs", string(readers), g.Faults)}
}

func (f *fillerSet) describeAll(uses []xnbspec.Use) {
	var structs []*schema.Struct
	readers := f.home.NewScope()
	for _, use := range uses {
		if use.Kind == xnbspec.Generated {
			structs = append(structs, use.Struct)
			readers.Claim(use.Name+"Reader", use.Place)
			f.name(use.Struct)
		}
	}
	for _, s := range structs {
		f.addStatements(s)
		f.addHooks(s)
		f.addSubtypes(s)
	}
	for _, s := range structs {
		f.addFinders(s)
	}
	for _, use := range uses {
		for _, field := range use.Fields {
			held := f.byStruct[field.Type.Required().Struct]
			if use.Kind == xnbspec.Reflective && held != nil && !held.IsValueType {
				held.FillsExisting = true
			}
		}
	}
}

func (f *fillerSet) name(s *schema.Struct) {
	word := dotnet.Namer().Identifier(s.Name)
	filler := &Filler{
		Type:        f.classOf(s),
		IsValueType: s.Tags.Has("valuetype"),
		StandsIn:    xnbspec.StandIn(s) != nil,
		Fill:        f.reading.Derive("Fill", word),
	}
	f.byStruct[s] = filler
	f.model.Classes = append(f.model.Classes, filler)
	if filler.StandsIn {
		return
	}
	f.model.Readers = append(f.model.Readers, filler)
	filler.Reader, filler.Registered = xnbspec.FillerName(s, f.Target)
	filler.Layout = xnbspec.FillerLayout(s, f.Target)
	filler.Whole = f.reading.Derive("ReadWhole", word)
	filler.Finish = f.reading.Derive("Finish", word)
	switch {
	case filler.IsValueType:
		filler.Instance = "new " + filler.Type + "()"
	case s.Abstract:
		filler.Instance = "existingInstance"
	default:
		filler.Instance = "existingInstance ?? new " + filler.Type + "()"
	}
	if len(s.Subtypes) > 0 && xnbspec.IsAllGenerated(s, f.Target) {
		filler.Read = f.reading.Derive("Read", word)
	}
}

func (f *fillerSet) classOf(s *schema.Struct) string {
	return spell(xnbspec.TypeOf(&schema.Field{Type: &schema.Type{Kind: schema.StructKind, Struct: s}}, f.Target))
}

// spell writes a .NET type in C#.
func spell(name xnaname.TypeName) string {
	args := make([]string, len(name.Args))
	for i, arg := range name.Args {
		args[i] = spell(arg)
	}
	if name.Name == xnaname.Array {
		return args[0] + "[]"
	}
	words := strings.FieldsFunc(name.Name, func(r rune) bool { return r == '.' || r == '+' })
	for i, word := range words {
		words[i] = asTyped(word)
	}
	spelled := "global::" + strings.Join(words, ".")
	if len(args) > 0 {
		spelled += "<" + strings.Join(args, ", ") + ">"
	}
	return spelled
}

// asTyped makes an identifier without changing its letter case, since the game has chosen that.
func asTyped(name string) string {
	namer := dotnet.Namer()
	namer.RaiseFirst = false
	return namer.Identifier(name)
}

func (f *fillerSet) classValue(s *schema.Struct) value {
	filler := f.byStruct[s]
	v := value{typ: f.classOf(s), isReference: !s.Tags.Has("valuetype")}
	switch {
	case filler == nil || !xnbspec.IsAllGenerated(s, f.Target):
		v.read = "input.ReadObject<" + v.typ + ">()"
	case filler.StandsIn:
		v.read = filler.Fill + "()"
	case filler.Read != "":
		v.read = filler.Read + "()"
	case s.Abstract:
		v.read = "Unknown<" + v.typ + ">()"
	default:
		v.read = filler.create()
	}
	return v
}

func (f *Filler) create() string { return fmt.Sprintf("%s(%s(new %s()))", f.Finish, f.Fill, f.Type) }

func (f *fillerSet) addSubtypes(s *schema.Struct) {
	filler := f.byStruct[s]
	for _, subtype := range s.Family() {
		if f.byStruct[subtype] == nil { // it is only ever a base, so no value of it needs to say its type
			filler.Read = ""
		} else if !subtype.Abstract && filler.Read != "" {
			filler.Subtypes = append(filler.Subtypes, Case{subtype.ID, f.byStruct[subtype].create()})
		}
	}
}

// addHooks leaves out the hook of a base that has a reader to call it.
func (f *fillerSet) addHooks(s *schema.Struct) {
	filler := f.byStruct[s]
	if filler.IsValueType {
		filler.Hooks = []string{"AfterRead(ref value, input)"}
		return
	}
	filler.Hooks = []string{"AfterRead(value, input)"}
	for base := s.Parent; f.byStruct[base] != nil; base = base.Parent {
		filler.Hooks = slices.Insert(filler.Hooks, 0, "AfterRead(("+f.byStruct[base].Type+")value, input)")
	}
	filler.Defers = slices.ContainsFunc(schema.Reachable(s.AllFields()), xnbspec.IsLink)
}

func (f *fillerSet) enumValue(enum *schema.Enum) value {
	reader := f.byEnum[enum]
	if reader == nil {
		reader = &EnumReader{
			Name:  f.reading.Derive("Read", dotnet.Namer().Identifier(enum.Name)),
			Type:  spell(xnbspec.ClassOf(enum.Name, enum.Tags, f.Target)),
			Flags: enum.Flags,
		}
		seen := map[int32]bool{0: enum.Flags}
		for _, member := range enum.Members {
			if !seen[member.Value] {
				reader.Members = append(reader.Members, Case{member.Value, reader.Type + "." + asTyped(member.Name)})
			}
			seen[member.Value] = true
		}
		f.byEnum[enum] = reader
		f.model.Enums = append(f.model.Enums, reader)
	}
	return value{typ: reader.Type, read: reader.Name + "()"}
}
