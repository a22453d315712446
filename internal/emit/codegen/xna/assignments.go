package xna

import (
	"fmt"
	"strings"

	"sheetpack/internal/emit/spec/dotnet"
	"sheetpack/internal/emit/spec/xnbspec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/xnaname"
)

func (f *Filler) state(format string, args ...any) {
	f.Statements = append(f.Statements, fmt.Sprintf(format, args...))
}

// sure ends an expression in !, since the game's class says for itself what may be null.
func sure(expression string) string {
	if strings.Contains(expression, " ? ") {
		return "(" + expression + ")!"
	}
	return strings.TrimSuffix(expression, "!") + "!"
}

func assign(member, expression string) string {
	return "value." + asTyped(member) + " = " + sure(expression)
}

func (f *fillerSet) addStatements(s *schema.Struct) {
	filler := f.byStruct[s]
	if base := f.byStruct[s.Parent]; base != nil {
		filler.state("%s(value);", base.Fill)
	} else if s.Parent != nil {
		filler.state("input.ReadRawObject<%s>(value);", f.classOf(s.Parent))
	}
	for _, field := range xnbspec.StoredFields(s.Fields) {
		if filler.StandsIn {
			f.addPart(filler, s, field)
		} else {
			f.addAssignments(filler, field)
		}
	}
}

// addPart reads a field of a struct that the game has no class for.
func (f *fillerSet) addPart(filler *Filler, s *schema.Struct, field *schema.Field) {
	read := f.stored(field).read
	if xnbspec.FillsTexture(s, field, f.Target) {
		filler.state("_ = %s;", read)
		read = f.texture(field).read
	}
	if field == xnbspec.StandIn(s) {
		filler.state("var value = %s;", sure(read))
	} else {
		filler.state("_ = %s;", read)
	}
}

func (f *fillerSet) addAssignments(filler *Filler, field *schema.Field) {
	companion := xnbspec.Companion(field, f.Target)
	keys := "value." + asTyped(field.Name) + "!"
	switch {
	case field.Tags.Has("shared"):
		shared := spell(xnbspec.TypeOf(field, f.Target))
		filler.state("input.ReadSharedResource<%s>(shared => %s);", shared, assign(field.Name, "shared"))
	case companion == field.Name && field.Tags.Has("texture"): // the class keeps the image, and not its path
		filler.state("_ = %s;", f.stored(field).read)
	case companion == field.Name:
		keys = fmt.Sprint("keys", len(filler.Statements))
		filler.state("var %s = %s;", keys, f.stored(field).read)
	case field.Tags.Has("getonly"):
		filler.state("AddAll(value.%s!, %s);", asTyped(field.Name), sure(f.stored(field).read))
		f.model.AddsAll = true
	default:
		filler.state("%s;", assign(field.Name, f.stored(field).read))
	}
	switch {
	case companion == "":
	case field.Tags.Has("texture"):
		filler.state("%s;", assign(companion, f.texture(field).read))
	default:
		filler.state("links.Add(() => %s);", assign(companion, f.find(field, field.Type, keys, 0)))
	}
}

// find looks up the keys that an expression of type t holds.
func (f *fillerSet) find(link *schema.Field, t *schema.Type, keys string, depth int) string {
	key := fmt.Sprint("key", depth)
	switch {
	case t.Kind == schema.Optional:
		return fmt.Sprintf("%s is { } %s ? %s : default", keys, key, f.find(link, t.Elem, key, depth+1))
	case xnaname.IsArray(t, link.Tags):
		return selectAll("ToArray", keys, key, f.find(link, t.Elem, key, depth+1))
	case t.Kind == schema.List:
		return selectAll("ToList", keys, key, f.find(link, t.Elem, key, depth+1))
	}
	found := f.finderOf(link).Name + "(" + keys + ")"
	if member, isTaken := link.Tags.Get("take"); isTaken {
		found += "." + asTyped(member)
	}
	return found
}

// finderOf leaves the types to addFinders, which knows the map.
func (f *fillerSet) finderOf(link *schema.Field) *Finder {
	if f.byLink[linkOf(link)] == nil {
		name, _ := link.Tags.Get("link")
		finder := &Finder{Name: f.reading.Derive("findIn", dotnet.Namer().Identifier(name))}
		f.byLink[linkOf(link)] = finder
		f.model.Finders = append(f.model.Finders, finder)
	}
	return f.byLink[linkOf(link)]
}

// addFinders gives the links in a struct the maps that it has.
func (f *fillerSet) addFinders(s *schema.Struct) {
	filler := f.byStruct[s]
	row := &schema.Table{Fields: s.AllFields()}
	given := map[*Finder]bool{}
	for _, link := range schema.Reachable(row.Fields) {
		finder := f.byLink[linkOf(link)]
		if finder == nil || given[finder] || row.LinkedMap(link) < 0 {
			continue
		}
		entries := row.Fields[row.LinkedMap(link)]
		if entries.Type.Kind != schema.Map || entries.Type.Elem.String() != link.Target.String() {
			continue
		}
		given[finder] = true
		finder.Key = spell(xnbspec.PartOf(entries.Type.Key, &schema.Field{}, f.Target))
		finder.Item = spell(xnbspec.PartOf(entries.Type.Elem, entries, f.Target))
		lookUp := fmt.Sprintf("%s = key => value.%s![key]!;", finder.Name, asTyped(entries.Name))
		filler.Finders = append(filler.Finders, lookUp)
	}
}
