package xnaname

import (
	"cmp"
	"slices"
	"strings"

	"sheetpack/internal/model/schema"
)

const (
	Framework = "Microsoft.Xna.Framework"
	// Array is the Name of T[], whose one argument is T.
	Array      = "[]"
	List       = "System.Collections.Generic.List"
	Dictionary = "System.Collections.Generic.Dictionary"
	Nullable   = "System.Nullable"
)

// TypeName is a .NET type as XnaContent spells it: Library.Frame, Frame[] or Dictionary[string,Frame].
type TypeName struct {
	Name string
	Args []TypeName
}

// ParseTypeName takes text that is not well formed for a plain name, which then matches nothing.
func ParseTypeName(text string) TypeName {
	const mostBrackets = 16
	text = strings.ReplaceAll(text, " ", "")
	name, rest, generic := strings.Cut(text, "[")
	switch {
	case !generic || !strings.HasSuffix(rest, "]") || strings.Count(text, "[") > mostBrackets:
		return TypeName{Name: text}
	case strings.HasSuffix(text, Array):
		return TypeName{Array, []TypeName{ParseTypeName(strings.TrimSuffix(text, Array))}}
	}
	parsed, depth, start := TypeName{Name: name}, 0, 0
	for i, r := range rest {
		switch {
		case depth == 0 && (r == ',' || r == ']'):
			parsed.Args, start = append(parsed.Args, ParseTypeName(rest[start:i])), i+1
		case r == '[':
			depth++
		case r == ']':
			depth--
		}
	}
	return parsed
}

func (n TypeName) String() string {
	args := make([]string, len(n.Args))
	for i, arg := range n.Args {
		args[i] = arg.String()
	}
	switch {
	case len(args) == 0:
		return n.Name
	case n.Name == Array:
		return args[0] + Array
	}
	return n.Name + "[" + strings.Join(args, ",") + "]"
}

// Split parts a name into its namespace and its last word.
func (n TypeName) Split() (namespace, short string) {
	return n.Name[:max(strings.LastIndexByte(n.Name, '.'), 0)], n.Name[strings.LastIndexAny(n.Name, ".+")+1:]
}

// Collection gives List for an array or a list, Map for a dictionary, and otherwise 0.
func (n TypeName) Collection() schema.Kind {
	switch _, short := n.Split(); {
	case len(n.Args) == 1 && (n.Name == Array || short == "List"):
		return schema.List
	case len(n.Args) == 2 && short == "Dictionary":
		return schema.Map
	}
	return 0
}

// Concrete gives the List or the Dictionary that stands for an interface of theirs, and any other type as it is.
func (n TypeName) Concrete() TypeName {
	switch strings.TrimPrefix(n.Name, "System.Collections.Generic.") {
	case "IList", "ICollection", "IEnumerable", "IReadOnlyList", "IReadOnlyCollection":
		n.Name = List
	case "IDictionary", "IReadOnlyDictionary":
		n.Name = Dictionary
	}
	return n
}

// Builtin gives the scalar or the engine value that the name stands for, or nil. A char is a string.
func (n TypeName) Builtin() *schema.Expression {
	if n.isChar() {
		return &schema.Expression{Kind: schema.String}
	}
	if n.Name == "object" { // which a sheet's row of types means as text, but .NET does not
		return nil
	}
	e, rest, ok := schema.ParseType(n.Name, nil)
	isPlainName := ok && rest == "" && n.Args == nil
	if isPlainName && e.Builtin() && e.Elem == nil && !e.Asset {
		return e
	}
	return nil
}

func (n TypeName) isChar() bool { return n.Name == "char" || n.Name == "System.Char" }

// Spell writes the type as a types file would, with the tags that it needs. named spells all but collections.
func (n TypeName) Spell(named func(TypeName) string) (text string, tags schema.Tags) {
	text, tags = n.spell(named)
	return text, append(tags, n.ListsTag()...)
}

func (n TypeName) spell(named func(TypeName) string) (text string, tags schema.Tags) {
	if n.Collection() == 0 {
		if n.isChar() {
			return "string", schema.Tags{{Name: "underlying", Value: "char"}}
		}
		return named(n), nil
	}
	text, tags = n.Args[len(n.Args)-1].spell(named)
	if n.Collection() == schema.Map {
		return "map<" + named(n.Args[0]) + "," + text + ">", tags
	}
	return text + "[]", tags
}

// Class gives the .NET name of an enum or a struct: its class tag, else the name that it was declared with.
func Class(name string, tags schema.Tags) TypeName {
	stated, _ := tags.Get("class")
	return ParseTypeName(cmp.Or(stated, name))
}

// Means reports whether a name in a document can mean a class. Either may leave the namespace out.
func Means(typed string, class TypeName) bool {
	endsWith := func(long, short string) bool {
		before, found := strings.CutSuffix(long, short)
		return found && (before == "" || strings.ContainsAny(before[len(before)-1:], ".+"))
	}
	whole := class.String()
	return endsWith(whole, typed) || endsWith(typed, whole)
}

// IsProjectsOwn leaves out the structs that need no declaration.
func IsProjectsOwn(s *schema.Struct) bool { return !s.Engine && s.Place.File != Framework }

// FindStruct looks a document's type name up by class, declared name or alias. An exact name comes first.
func FindStruct(structs []*schema.Struct, typed string) (found *schema.Struct) {
	typed = strings.ReplaceAll(typed, " ", "")
	for _, s := range structs {
		switch class := Class(s.Name, s.Tags); {
		case s.Engine:
		case class.String() == typed || s.Name == typed || slices.Contains(s.Aliases, typed):
			return s
		case found == nil && Means(typed, class):
			found = s
		}
	}
	return found
}

// Fits reports whether a value that a document says is of the named type can be a value of t.
func (n TypeName) Fits(t *schema.Type) bool {
	switch t = t.Required(); {
	case t.Elem != nil:
		return n.Collection() == t.Kind && n.Args[len(n.Args)-1].Fits(t.Elem) && (t.Key == nil || n.Args[0].Fits(t.Key))
	case t.Kind == schema.EnumKind:
		return Means(n.Name, Class(t.Enum.Name, t.Enum.Tags))
	case t.Kind == schema.StructKind && !t.Struct.Engine:
		return FindStruct(t.Struct.Family(), n.String()) != nil
	}
	builtin := n.Builtin()
	if builtin == nil { // an enum may be kept as its text
		return t.Kind == schema.String && n.Args == nil
	}
	return builtin.Kind == t.Kind || t.Struct != nil && builtin.Name == t.Struct.Name
}

// IsArray reports whether a list, at any level of a field, is an array in .NET.
// The tag underlying=array is for every level, and underlying=list,array has a word for each.
func IsArray(list *schema.Type, tags schema.Tags) bool {
	levels := ListLevels(tags)
	for t := list.Elem; t != nil && len(levels) > 1; t = t.Elem {
		if t.Kind == schema.List {
			levels = levels[:len(levels)-1]
		}
	}
	return list.Kind == schema.List && len(levels) > 0 && levels[len(levels)-1] == "array"
}

// ListLevels gives the words of the tag that tells arrays from lists, outermost first.
func ListLevels(tags schema.Tags) []string {
	for _, tag := range tags {
		if tag.Name == "underlying" && tag.Value != "char" {
			return strings.Split(tag.Value, ",")
		}
	}
	return nil
}

// ListsTag gives that tag for a type, unless it has no array.
func (n TypeName) ListsTag() schema.Tags {
	var levels []string
	for ; n.Collection() != 0; n = n.Args[len(n.Args)-1] {
		if n.Name == Array {
			levels = append(levels, "array")
		} else if n.Collection() == schema.List {
			levels = append(levels, "list")
		}
	}
	switch {
	case !slices.Contains(levels, "array"):
		return nil
	case !slices.Contains(levels, "list"):
		levels = levels[:1]
	}
	return schema.Tags{{Name: "underlying", Value: strings.Join(levels, ",")}}
}

// IsChar reports whether a field's strings are chars in .NET.
func IsChar(tags schema.Tags) bool {
	return slices.Contains(tags, schema.Tag{Name: "underlying", Value: "char"})
}

// EnumStorage gives the integer that .NET keeps an enum in. It does not fit if some member is beyond it.
func EnumStorage(enum *schema.Enum) (kind schema.Kind, fits bool) {
	stated, _ := enum.Tags.Get("underlying")
	builtin := TypeName{Name: cmp.Or(stated, "int")}.Builtin()
	if builtin == nil || !builtin.Kind.IsInteger() {
		return schema.Int32, false
	}
	least, most := builtin.Kind.Limits()
	return builtin.Kind, !slices.ContainsFunc(enum.Members, func(member schema.EnumMember) bool {
		return int64(member.Value) < least || member.Value > 0 && uint64(member.Value) > most
	})
}

// NamesImage reports whether a field's strings are the paths of textures.
func NamesImage(tags schema.Tags) bool {
	target, _ := tags.Get("external")
	return target == "Texture2D" || tags.Has("texture")
}

// FrameworkAsset gives the full name of one of the framework's own kinds of asset, or nothing.
func FrameworkAsset(name string) string {
	switch name {
	case "Texture2D", "TextureCube", "Texture3D", "Effect", "Model", "SpriteFont":
		return Framework + ".Graphics." + name
	case "SoundEffect":
		return Framework + ".Audio." + name
	case "Song", "Video":
		return Framework + ".Media." + name
	}
	return ""
}
