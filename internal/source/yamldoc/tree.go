package yamldoc

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"sheetpack/internal/diag"
	"sheetpack/internal/source/document"
	"sheetpack/internal/support/lazy"
)

// tree feeds the parser's nodes to a builder.
type tree struct {
	*document.Builder
	offsets offsets
	copies
}

func newTree(b *document.Builder) *tree {
	return &tree{Builder: b, offsets: newOffsets(b.Text()), copies: newCopies(len(b.Text()))}
}

func (t *tree) offsetOf(node *yaml.Node) int { return t.offsets.of(node.Line, node.Column) }

func (t *tree) faultAt(node *yaml.Node, code diag.Code, args ...string) *diag.Diagnostic {
	return diag.New(code, t.PlaceAt(t.offsetOf(node)), args...)
}

// add adds a value. It is placed at start, which for a member is its key.
func (t *tree) add(name string, start, value *yaml.Node) *diag.Diagnostic {
	if value.Kind == yaml.AliasNode {
		return t.follow(value, func(anchored *yaml.Node) *diag.Diagnostic { return t.add(name, start, anchored) })
	}
	if fault := t.spend(start, len(name)+len(value.Value)); fault != nil {
		return fault
	}
	switch {
	case hasOwnTag(value) && subtypeOf(value) == "":
		return t.faultAt(value, diag.UnknownYAMLTag, value.Tag)
	case value.Kind == yaml.SequenceNode:
		return t.addItems(name, t.offsetOf(start), value.Content)
	case value.Kind == yaml.MappingNode:
		return t.addMembers(name, t.offsetOf(start), value)
	case isEmpty(value) && t.hidesColor(start):
		return t.faultAt(start, diag.ColorIsComment)
	}
	kind := kindOf(value)
	text, textStart := value.Value, t.offsetOf(value)
	if value.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0 {
		textStart++
	}
	return t.Leaf(kind, name, t.offsetOf(start), text, textStart)
}

func (t *tree) addItems(name string, offset int, items []*yaml.Node) *diag.Diagnostic {
	if fault := t.Open(document.Array, name, offset); fault != nil {
		return fault
	}
	for _, item := range items {
		if fault := t.add("", item, item); fault != nil {
			return fault
		}
	}
	t.Close()
	return nil
}

func (t *tree) addMembers(name string, offset int, mapping *yaml.Node) *diag.Diagnostic {
	members, fault := t.membersOf(mapping)
	if fault != nil {
		return fault
	}
	if fault := t.Open(document.Object, name, offset); fault != nil {
		return fault
	}
	for _, m := range members {
		if fault := t.add(m.name, m.key, m.value); fault != nil {
			return fault
		}
	}
	t.Close()
	return nil
}

// hasOwnTag reports a tag that may have a value mean something other than it says, such as !include or !!binary.
func hasOwnTag(value *yaml.Node) bool {
	plainTags := []string{"!!str", "!!int", "!!float", "!!bool", "!!null", "!!timestamp", "!!seq", "!!map"}
	return value.Style&yaml.TaggedStyle != 0 && !slices.Contains(plainTags, value.Tag)
}

// subtypeOf reads a mapping's tag such as !Heal.
func subtypeOf(value *yaml.Node) string {
	name, isLocal := strings.CutPrefix(value.Tag, "!")
	if !isLocal || strings.HasPrefix(name, "!") || value.Kind != yaml.MappingNode {
		return ""
	}
	return name
}

func kindOf(scalar *yaml.Node) document.Kind {
	switch {
	case scalar.Tag == "!!null":
		return document.Null
	case scalar.Style == 0:
		return document.Bare
	}
	return document.Quoted
}

func isEmpty(node *yaml.Node) bool {
	return node.Kind == yaml.ScalarNode && node.Style == 0 && node.Value == ""
}

var colorAsComment = lazy.Regexp(`^[^#\n]*#([[:xdigit:]]{6}|[[:xdigit:]]{8})(\s|$)`)

// hidesColor is for an empty value: in `tint: #FF0000` the colour is a comment, and would be lost in silence.
func (t *tree) hidesColor(start *yaml.Node) bool {
	const longestLine = 200
	rest := t.Text()[t.offsetOf(start):]
	line, _, _ := strings.Cut(rest[:min(len(rest), longestLine)], "\n")
	return strings.Contains(line, "#") && colorAsComment().MatchString(line)
}
