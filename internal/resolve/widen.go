package resolve

import (
	"math"
	"strings"

	"sheetpack/internal/layout"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/value"
	"sheetpack/internal/source"
)

// Extent is what the numbers in a column tagged widen ask of its type. It always takes in 0.
type Extent struct {
	Least, Most  float64
	HasFractions bool
}

// measure passes over whatever is no number, since loading reports that.
func measure(sheet *layout.Table, column int, separator string) Extent {
	var extent Extent
	add := func(v source.Value) {
		v = value.Loosen(v, sheet.Sheet.Date1904)
		if v.Kind == source.Number && !math.IsInf(v.Number, 0) {
			extent.add(Extent{v.Number, v.Number, v.Number != math.Trunc(v.Number)})
		}
	}
	for _, row := range sheet.Rows {
		cell := sheet.Sheet.At(int(row), column)
		if cell.Kind != source.Text || separator == "" {
			add(cell)
			continue
		}
		for item := range strings.SplitSeq(cell.Text, separator) {
			add(source.TextValue(item))
		}
	}
	return extent
}

func (e *Extent) add(other Extent) {
	e.Least = min(e.Least, other.Least)
	e.Most = max(e.Most, other.Most)
	e.HasFractions = e.HasFractions || other.HasFractions
}

// widen gives a field the type that its cells need, if the stated one cannot hold them.
func (d *draft) widen() {
	leaf := d.Type.Leaf()
	if !d.Tags.Has("widen") || d.Tags.Has("ref") || !leaf.Kind.IsInteger() && leaf.Kind != schema.Float {
		return
	}
	var extent Extent
	for _, c := range d.columns {
		extent.add(c.facts.Extent)
	}
	leaf.Kind = extent.kindFor(leaf.Kind)
	d.HasFractions = extent.HasFractions
}

func (e Extent) kindFor(stated schema.Kind) schema.Kind {
	const mostWholeFloat, mostWholeDouble = 1 << 24, 1 << 53
	size := max(e.Most, -e.Least)
	switch {
	case stated == schema.Float && size > math.MaxFloat32:
		return schema.Double
	case e.HasFractions:
		return schema.Float
	case stated == schema.Float && size > mostWholeFloat && size <= mostWholeDouble:
		return schema.Double
	case stated == schema.Float:
		return stated
	}
	for _, kind := range []schema.Kind{stated, schema.Int32} {
		if least, most := kind.Limits(); e.Least >= float64(least) && e.Most <= float64(most) {
			return kind
		}
	}
	return schema.Int64
}
