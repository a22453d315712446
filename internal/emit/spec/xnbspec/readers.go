package xnbspec

import (
	"fmt"
	"slices"
	"strings"

	"github.com/zeebo/xxh3"

	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/project"
)

// ReaderKind says whose code reads the members that one of the game's own classes declares.
type ReaderKind uint8

const (
	Reflective ReaderKind = iota // the framework's reflective reader
	Generated                    // a generated reader, by their names
	Own                          // the reader that its tag names
	InPlace                      // the game's reader of a class that holds it, or derives from it
	Framework                    // the framework's reader for just this type
)

// What a reader tag may say in place of a class.
const (
	ReflectiveWord = "reflective"
	GeneratedWord  = "generated"
)

// ReaderOf gives the kind of reader that a tag in a file names for the struct, which is never InPlace.
func ReaderOf(s *schema.Struct, target *project.Target) ReaderKind {
	switch stated, isStated := s.Tags.Get("reader"); {
	case FrameworkName(s) != "":
		return Framework
	case stated == ReflectiveWord:
		return Reflective
	case isStated && stated != GeneratedWord:
		return Own
	case isStated || target.ExistingClasses || needsCode(s):
		return Generated
	}
	return Reflective
}

// BaseReaderOf says how a class that is read in one way has its base's members read.
func BaseReaderOf(s *schema.Struct, kind ReaderKind, target *project.Target) ReaderKind {
	if kind == InPlace || kind == Own && !s.Parent.Tags.Has("reader") {
		return InPlace
	}
	return ReaderOf(s.Parent, target)
}

// CallsBaseReader reports that inherited members are left to the base's own reader, which a file must then list.
func CallsBaseReader(kind, baseKind ReaderKind) bool {
	return baseKind != InPlace && (kind != Generated || baseKind != Generated)
}

// needsCode reports a struct with tags that reflection cannot honour.
func needsCode(s *schema.Struct) bool {
	needsIt := func(field *schema.Field) bool {
		return StatedCompanion(field) != "" || StandIn(field.Type.Leaf().Struct) != nil
	}
	return StandIn(s) != nil || slices.ContainsFunc(s.Fields, needsIt) || HoldsFilledLink(s)
}

// HoldsFilledLink reports a struct with a link that is to fill a member, at any depth. One reader must read all the
// way from the map to such a link.
func HoldsFilledLink(s *schema.Struct) bool {
	whole := &schema.Field{Type: &schema.Type{Kind: schema.StructKind, Struct: s}}
	return slices.ContainsFunc(schema.Reachable([]*schema.Field{whole}), func(field *schema.Field) bool {
		return field.Tags.Has("link") && StatedCompanion(field) != ""
	})
}

// StandIn gives the field whose value the game gets in place of a struct that it has no class for, or nil.
func StandIn(s *schema.Struct) *schema.Field {
	if s == nil {
		return nil
	}
	only, _ := s.Tags.Get("only")
	if i := schema.FieldIndex(s.Fields, only); i >= 0 {
		return s.Fields[i]
	}
	return nil
}

// IsAllGenerated reports a family that generated code reads without a tag, whichever member of it comes.
func IsAllGenerated(s *schema.Struct, target *project.Target) bool {
	return !slices.ContainsFunc(s.Family(), func(member *schema.Struct) bool {
		return ReaderOf(member, target) != Generated
	})
}

// RowOf gives the struct of a table's rows. It is nil for assets that are not structs.
func RowOf(table *schema.Table) *schema.Struct {
	if table.Record != nil || table.RowsAreAssets {
		return table.Record
	}
	return &schema.Struct{Name: table.Name, Comment: table.Comment, Fields: table.Fields, Place: table.Place}
}

// Use is a struct, and one way in which its own members are read.
type Use struct {
	*schema.Struct
	Kind ReaderKind
}

// Uses lists how each of the game's classes in these tables is read. One class may be read in place, and also not.
func Uses(target *project.Target, tables ...*schema.Table) []Use {
	w := useWalker{target: target, seen: map[Use]bool{}}
	for _, table := range tables {
		if row := RowOf(table); row != nil {
			w.visit(row, ReaderOf(row, target))
		} else {
			w.visitField(table.Members()[0], Reflective)
		}
	}
	return w.uses
}

type useWalker struct {
	target *project.Target
	seen   map[Use]bool
	uses   []Use
}

func (w *useWalker) visit(s *schema.Struct, kind ReaderKind) {
	use := Use{s, kind}
	if w.seen[use] || FrameworkName(s) != "" {
		return
	}
	w.seen[use] = true
	if s.Parent != nil {
		w.visit(s.Parent, BaseReaderOf(s, kind, w.target))
	}
	w.uses = append(w.uses, use)
	for _, field := range StoredFields(s.Fields) {
		w.visitField(field, kind)
	}
}

func (w *useWalker) visitField(field *schema.Field, kind ReaderKind) {
	held := field.Type.Leaf().Struct
	if field.Target != nil && !IsLink(field) {
		held = field.Target.Leaf().Struct
	} else if held != nil && kind.IsHandWritten() && LeafWay(field) == Inline {
		w.visit(held, InPlace)
		return
	}
	if held != nil {
		for _, member := range held.Family() {
			w.visit(member, ReaderOf(member, w.target))
		}
	}
}

// IsHandWritten reports the game's own code, for which read tags count.
func (k ReaderKind) IsHandWritten() bool { return k == Own || k == InPlace }

// IsLink leaves out shared fields, which are linked to their resources.
func IsLink(field *schema.Field) bool { return field.Tags.Has("link") && !field.Tags.Has("shared") }

// FillerName gives the generated reader of one of the game's classes: its identifier, and what files call it.
func FillerName(s *schema.Struct, target *project.Target) (identifier, qualified string) {
	return ReaderName(&schema.Table{Name: s.Name}, target)
}

// FillerLayout is Layout for the generated reader of one of the game's classes.
func FillerLayout(s *schema.Struct, target *project.Target) uint32 {
	var text []byte
	for _, use := range Uses(target, &schema.Table{Record: s}) {
		text = fmt.Appendln(text, use.Name, use.Kind, use.ID, len(use.AllFields()), len(use.Subtypes))
		for _, field := range StoredFields(use.Fields) {
			fillsTexture := FillsTexture(use.Struct, field, target)
			text = fmt.Appendln(text, field.Name, field.Type, TypeOf(field, target), fillsTexture)
			for t := field.Type; t != nil; t = t.Elem {
				text = describeEnum(describeEnum(text, t), t.Key)
			}
		}
	}
	return uint32(xxh3.Hash(text))
}

func describeEnum(text []byte, t *schema.Type) []byte {
	if t != nil && t.Enum != nil {
		for _, member := range t.Enum.Members {
			text = fmt.Appendln(text, member.Name, member.Value)
		}
	}
	return text
}

// OwnReader parts a struct's reader tag into a class and, if it is stated, an assembly.
// A name that starts with + is of a class nested in the struct's own, and takes that one's arguments.
func OwnReader(s *schema.Struct, target *project.Target) (class xnaname.TypeName, assembly string) {
	stated, _ := s.Tags.Get("reader")
	if comma := strings.LastIndex(stated, ","); comma > strings.LastIndex(stated, "]") {
		assembly = strings.TrimSpace(stated[comma+1:])
		stated = stated[:comma]
	}
	if assembly == "" {
		assembly, _ = s.Tags.Get("assembly")
	}
	if !strings.HasPrefix(stated, "+") {
		return qualify(xnaname.ParseTypeName(stated), target), assembly
	}
	class = ClassOf(s.Name, s.Tags, target)
	class.Name += stated
	return class, assembly
}
