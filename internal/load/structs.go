package load

import (
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/model/value"
	"sheetpack/internal/source"
)

func (l *loader) putStruct(c *table.Column, r *rules, n *source.Node) {
	concrete, failure := subtypeOf(c.Type.Struct, n.Type)
	if failure == nil && n.Shape == source.List {
		failure = checkCount(concrete, len(n.Children))
	}
	if failure != nil {
		l.fail(c, r, failure, n)
		return
	}
	if n.Shape == source.Record {
		l.checkMembers(concrete.Name, concrete.AllFields(), n)
	}
	l.putRecord(c, concrete, n, n.At)
}

// findSubtype looks a name or an alias up among a struct and its subtypes, in any letter case if none has it exactly.
func findSubtype(declared *schema.Struct, name string, same func(a, b string) bool) *schema.Struct {
	short := func(dotted string) string { return dotted[strings.LastIndexByte(dotted, '.')+1:] }
	if same(short(declared.Name), short(name)) || slices.Contains(declared.Aliases, name) {
		return declared
	}
	for _, subtype := range declared.Subtypes {
		if found := findSubtype(subtype, name, same); found != nil {
			return found
		}
	}
	return nil
}

func namedSubtype(declared *schema.Struct, name string) *schema.Struct {
	if exact := findSubtype(declared, name, func(a, b string) bool { return a == b }); exact != nil {
		return exact
	}
	return findSubtype(declared, name, strings.EqualFold)
}

func subtypeOf(declared *schema.Struct, name string) (*schema.Struct, *diag.Diagnostic) {
	concrete := declared
	if name != "" {
		concrete = namedSubtype(declared, name)
	}
	if concrete != nil && !concrete.Abstract {
		return concrete, nil
	}
	var names []string
	for _, member := range declared.Family() {
		if !member.Abstract {
			names = append(names, member.Name)
		}
	}
	return nil, fault(diag.UnknownSubtype, declared.Name, diag.Sample(names)).Suggest(name, names)
}

func checkCount(s *schema.Struct, given int) *diag.Diagnostic {
	fields := s.AllFields()
	needed := len(fields)
	for needed > given && (fields[needed-1].MayBeOmitted() || fields[needed-1].Type.Elem != nil) {
		needed--
	}
	if given != needed {
		names := strings.Join(schema.Names(fields), ", ")
		return fault(diag.WrongCount, s.Name, strconv.Itoa(len(fields)), strconv.Itoa(given), names)
	}
	return nil
}

// checkMembers reports what a record gives that its type has no place for.
func (l *loader) checkMembers(typeName string, fields []*schema.Field, n *source.Node) {
	for i := range n.Children {
		member := &n.Children[i]
		switch field := schema.FieldNamed(fields, member.Name); {
		case field < 0 && member.Shape == source.Leaf && value.IsBlank(member.Value) && !l.strict:
			// another subtype's column
		case field < 0:
			names := schema.Names(fields)
			unknown := fault(diag.UnknownField, member.Name, typeName, diag.Sample(names))
			l.report(unknown.Suggest(member.Name, names), member)
		case memberFor(n, fields, field) != member:
			l.report(fault(diag.RepeatedEntry, member.Name), member)
		}
	}
}

// memberFor returns what a node gives for field number i, or nil.
func memberFor(n *source.Node, fields []*schema.Field, i int) *source.Node {
	switch {
	case n == nil:
		return nil
	case i < len(n.Children) && (n.Shape == source.List || i == 0 && n.Children[0].Name == fields[0].Name):
		return &n.Children[i]
	case n.Shape == source.Record:
		for m := range n.Children {
			name := n.Children[m].Name
			if strings.EqualFold(name, fields[i].Name) && schema.FieldNamed(fields, name) == i {
				return &n.Children[m]
			}
		}
	}
	return nil
}

// putRecord appends a struct whose members have been checked; n is nil for a blank one.
func (l *loader) putRecord(c *table.Column, concrete *schema.Struct, n *source.Node, at source.Position) {
	if columns, plain := c.AppendPlainRecord(); plain {
		l.putFields(columns, concrete.Fields, n, at)
		return
	}
	// The fields may be filled later, once the loader has moved on.
	const stepsToNextRecord = 4
	path, quiet := append(make([]step, 0, len(l.path)+stepsToNextRecord), l.path...), l.quiet
	var kept *source.Node
	if n != nil {
		kept = new(*n)
	}
	c.AppendRecord(concrete, func(columns []*table.Column) {
		l.path, path, l.quiet, quiet = path, l.path, quiet, l.quiet
		l.putFields(columns, concrete.AllFields(), kept, at)
		l.path, l.quiet = path, quiet
	})
}

// isGap is true of the second member of 1,,3.
func isGap(member *source.Node, field *schema.Field) bool {
	needsValue := field.Type.Kind.IsScalar() && field.Type.Kind != schema.String && !field.MayBeOmitted()
	return needsValue && member.Type == "" && isBlank(member, field.Type)
}

func (l *loader) putFields(columns []*table.Column, fields []*schema.Field, n *source.Node, at source.Position) {
	for i, field := range fields {
		r := l.rulesOf(field)
		l.enter(field.Name, fieldStep)
		switch member := memberFor(n, fields, i); {
		case l.quiet > 0:
			l.putZero(columns[i], r, at)
		case member == nil && n != nil && !field.MayBeOmitted() && (l.strict || field.Type.Elem == nil):
			l.fail(columns[i], r, fault(diag.BlankValue, field.Type.String()), n)
		case member == nil:
			l.putField(columns[i], r, &source.Node{At: at})
		case n.Value.Kind != source.Blank && isGap(member, field):
			l.fail(columns[i], r, fault(diag.BlankValue, field.Type.String()), member)
		default:
			l.putField(columns[i], r, member)
		}
		l.leave()
	}
}
