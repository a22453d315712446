package protocs

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/codegen/protofile"
	"sheetpack/internal/model/schema"
)

// useOwnTypes refuses a conversion to protobuf-net, which also reads each property that it sets.
func (g *generator) useOwnTypes() {
	g.names.UseOwnTypes(g.Request)
	for _, name := range slices.Sorted(maps.Keys(g.names.Own)) {
		if g.names.Own[name].Convert != "" && usesProtobufNet(g.Target) {
			g.Faults.Add(codegen.SettingFault(diag.ConversionInProtobufNet, name).WithPath(g.Target.Name))
		}
	}
}

// element is declaredElement, and then the team's conversion if there is one.
func (g *generator) element(field *protofile.Field) element {
	e := g.declaredElement(field)
	if own, isConverted := g.names.Own.Converted(field.Element); isConverted {
		e.toValue = own.Convert + "(" + convert(e.toValue, "%s") + ")"
	}
	return e
}

// convertOnce gives a converted member its value even if the data has no record for it, as for an enum's zero.
// The team's function sees that zero only if it is the value.
func (g *generator) convertOnce(m *Member, t *schema.Type, e element) {
	absent := strings.Replace(e.read, "%s.Message()", "default", 1)
	if t.Kind == schema.EnumKind {
		absent = "default(" + e.stored + ")"
	}
	found := fmt.Sprintf("found%d", m.Number)
	m.Initial = "default!"
	m.Prepare = "bool " + found + " = false;"
	m.Decode += " " + found + " = true;"
	m.Finish = fmt.Sprintf("if (!%s) value.%s = %s;", found, m.Name, convert(e.toValue, absent))
}
