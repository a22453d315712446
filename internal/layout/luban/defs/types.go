package defs

import (
	"maps"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/source"
)

var scalars = map[string]schema.Kind{
	"bool": schema.Bool, "byte": schema.Uint8, "uint8": schema.Uint8, "short": schema.Int16, "int16": schema.Int16,
	"int": schema.Int32, "int32": schema.Int32, "long": schema.Int64, "int64": schema.Int64, "bigint": schema.Int64,
	"float": schema.Float, "float32": schema.Float, "double": schema.Double, "float64": schema.Double,
	"string": schema.String, "text": schema.String, "datetime": schema.DateTime, "time": schema.DateTime,
}

var containers = map[string]schema.Kind{
	"array": schema.List, "list": schema.List, "set": schema.List, "map": schema.Map,
}

// typeParser reads the type of one field.
type typeParser struct {
	*compiler
	module string
	field  *WrittenField
}

// parse reads container,element or a plain type; either part may be bracketed, and have attributes after a #.
// What is faulty is reported, and becomes a string.
func (p typeParser) parse(text string, depth int) *Type {
	text = unbracket(text)
	head, rest, hasElement := cutOutside(text, ",;")
	name, attributes, _ := cutOutside(unbracket(head), "#")
	kind := containers[strings.TrimSpace(name)]
	if kind == 0 || !hasElement || depth > source.MaxDepth {
		return p.plain(text)
	}
	t := &Type{Kind: kind, IsSet: strings.TrimSpace(name) == "set"}
	if kind == schema.Map {
		var key string
		key, rest, _ = cutOutside(rest, ",;")
		t.Key = p.plain(unbracket(key))
	}
	t.Elem = p.parse(rest, depth+1)
	if t.Elem.Nullable || t.Key != nil && t.Key.Nullable {
		p.faults.Add(diag.New(diag.LubanBadType, p.field.Place, text).WithText(p.field.Type))
	}
	p.applyAttributes(t, attributes)
	return t
}

func (p typeParser) plain(text string) *Type {
	marked, attributes, _ := cutOutside(text, "#")
	marked = strings.TrimSpace(marked)
	name := strings.TrimRight(marked, "?!")
	marks := marked[len(name):]
	t := &Type{Kind: scalars[name], Nullable: strings.Contains(marks, "?"), IsText: name == "text"}
	for _, full := range []string{InModule(p.module, name), name} {
		switch {
		case t.Kind != 0:
		case p.enums[full] != nil:
			t.Kind = schema.EnumKind
			t.Enum = p.enums[full]
		case p.beans[full] != nil:
			t.Kind = schema.StructKind
			t.Bean = p.beans[full]
		}
	}
	if t.Kind == 0 {
		known := slices.Concat(sortedNames(p.enums), sortedNames(p.beans), sortedNames(scalars))
		p.faults.Add(diag.New(diag.LubanBadType, p.field.Place, marked).WithText(p.field.Type).Suggest(name, known))
		return &Type{Kind: schema.String}
	}
	if strings.Contains(marks, "!") {
		attributes += "#not-default"
	}
	p.applyAttributes(t, attributes)
	return t
}

func sortedNames[Value any](named map[string]Value) []string { return slices.Sorted(maps.Keys(named)) }

// applyAttributes passes over those that it does not know, which are for a team's own templates.
func (p typeParser) applyAttributes(t *Type, text string) {
	for _, attribute := range splitAttributes(text) {
		name := unbracket(attribute)
		value := name
		if at := strings.IndexAny(name, "=:"); at >= 0 {
			value = strings.TrimSpace(name[at+1:])
			name = strings.TrimSpace(name[:at])
		}
		switch name {
		case "sep":
			t.Sep = value
		case "escape":
			t.Escapes = value == "1" || strings.EqualFold(value, "true")
		case "text":
			t.IsText = true
		case "group":
			p.faults.Add(Misplaced(p.field.Place, "#"+attribute, "&group="+value))
		case "seq":
			p.faults.Add(Misplaced(p.field.Place, name, "sep"))
		case "ref", "range", "size", "set", "regex", "path", "index", "not-default":
			p.addCheck(t, name, value)
		}
	}
}

func nesting(c byte) int {
	switch c {
	case '(', '[', '{':
		return 1
	case ')', ']', '}':
		return -1
	}
	return 0
}

// cutOutside cuts at the first of the separators that is in no brackets.
func cutOutside(text, separators string) (before, after string, found bool) {
	depth := 0
	for i := range len(text) {
		depth += nesting(text[i])
		if depth == 0 && strings.IndexByte(separators, text[i]) >= 0 {
			return text[:i], text[i+1:], true
		}
	}
	return text, "", false
}

// unbracket takes off the round brackets that enclose all of a text.
func unbracket(text string) string {
	for {
		text = strings.TrimSpace(text)
		if !strings.HasPrefix(text, "(") || !strings.HasSuffix(text, ")") {
			return text
		}
		if _, after, closed := cutOutside(text, ")"); !closed || after != "" {
			return text
		}
		text = text[1 : len(text)-1]
	}
}

// splitAttributes cuts at each # that is in no brackets. A backslash takes the meaning from the next character.
func splitAttributes(text string) (attributes []string) {
	var current []byte
	depth := 0
	for i := 0; i < len(text); i++ {
		switch {
		case text[i] == '\\' && i+1 < len(text):
			i++
			current = append(current, text[i])
		case text[i] == '#' && depth == 0:
			attributes = append(attributes, string(current))
			current = nil
		default:
			depth += nesting(text[i])
			current = append(current, text[i])
		}
	}
	return append(attributes, string(current))
}
