package classcheck

import (
	"cmp"
	"slices"
	"strconv"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/spec/xnbspec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/source/assembly"
)

// ownReader compares what a file holds with the calls that the game's reader makes.
func (c comparison) ownReader(s *schema.Struct, class *assembly.Class) {
	name, stated := xnbspec.OwnReader(s, c.target)
	i := slices.IndexFunc(class.Readers, func(reader *assembly.Reader) bool { return reader.Name == name.String() })
	if i < 0 {
		fault := diag.New(diag.NoSuchClass, s.Place, name.String(), c.game.Name)
		if len(class.Readers) > 0 {
			fault.Suggestion = class.Readers[0].Name
		}
		c.faults.Add(fault)
		return
	}
	reader := class.Readers[i]
	c.differ(s.Place, reader.Name, "assembly="+cmp.Or(stated, c.target.Assembly), "assembly="+reader.Assembly)
	calls := &calls{comparison: c, reader: reader}
	calls.members(s, xnbspec.Own, position{place: s.Place})
	if calls.next < len(reader.Reads) {
		calls.fail(position{place: s.Place}, "-")
	}
}

// calls goes through a reader's calls, as far as the first that is not the expected one.
type calls struct {
	comparison
	reader *assembly.Reader
	next   int
	failed bool
}

// position is where a value lies in what the reader reads.
type position struct {
	place   diag.Place
	nesting assembly.Nesting
	path    []step
}

// step is a field, among those that it could be mistaken for.
type step struct {
	name   string
	others []string
}

func (c *calls) members(s *schema.Struct, kind xnbspec.ReaderKind, at position) {
	c.lineage(s, kind, at, schema.Names(s.AllFields()))
}

func (c *calls) lineage(s *schema.Struct, kind xnbspec.ReaderKind, at position, names []string) {
	if s.Parent != nil {
		baseKind := xnbspec.BaseReaderOf(s, kind, c.target)
		base := xnbspec.ClassOf(s.Parent.Name, s.Parent.Tags, c.target).String()
		// A reader may repeat the calls of its base's reader, which come to the same bytes.
		if baseKind == xnbspec.InPlace || baseKind == xnbspec.Own && !c.isNext(assembly.RawObject, base) {
			c.lineage(s.Parent, baseKind, at, names)
		} else {
			c.take(assembly.RawObject, base, at)
		}
	}
	for _, field := range xnbspec.StoredFields(s.Fields) {
		inner := at
		inner.place = cmp.Or(field.Place, at.place)
		inner.path = append(slices.Clip(at.path), step{field.Name, names})
		if field.Tags.Has("shared") {
			c.take(assembly.SharedObject, xnbspec.TypeOf(field, c.target).String(), inner)
		} else {
			c.value(field, field.Type, 0, inner)
		}
	}
}

func (c *calls) value(field *schema.Field, t *schema.Type, level int, at position) {
	class := xnbspec.PartOf(t, field, c.target).String()
	if level == 0 {
		class = xnbspec.TypeOf(field, c.target).String()
	}
	switch way := xnbspec.WayOf(field, t, level); {
	case c.failed: // which also ends a type that holds itself
	case way == xnbspec.Object:
		c.take(assembly.Object, class, at)
	case way == xnbspec.Raw:
		c.take(assembly.RawObject, class, at)
	case way.GoesInside() && t.Struct != nil:
		c.members(t.Struct, xnbspec.InPlace, at)
	case way.GoesInside():
		c.parts(field, t, level, at)
	case t.Enum != nil:
		storage, _ := way.Storage(t.Enum)
		c.take(assembly.Direct, "System."+xnbspec.SystemName(storage, nil), at)
	case field.Tags.Has("external"):
		c.take(assembly.External, class, at)
	default:
		c.take(assembly.Direct, class, at)
	}
}

func (c *calls) parts(field *schema.Field, t *schema.Type, level int, at position) {
	counting := position{place: at.place, nesting: at.nesting}
	if t.Kind == schema.Optional {
		c.take(assembly.Direct, assembly.Boolean, counting)
		at.nesting.Conditional = true
	} else {
		c.take(assembly.Direct, assembly.Int32, counting)
		at.nesting = at.nesting.InLoop()
	}
	if t.Key != nil && xnbspec.WayOf(field, t, level) != xnbspec.Values {
		c.value(&schema.Field{Type: t.Key}, t.Key, 0, at)
	}
	c.value(field, t.Elem, level+1, at)
}

func (c *calls) isNext(call, class string) bool {
	return c.next < len(c.reader.Reads) && c.reader.Reads[c.next].Call == call && c.reader.Reads[c.next].Type == class
}

func (c *calls) take(call, class string, at position) {
	expected := assembly.Read{Call: call, Type: class, Nesting: at.nesting}
	fits := c.isNext(call, class) && c.reader.Reads[c.next].Nesting == at.nesting
	for _, step := range slices.Backward(at.path) {
		expected.Into = append(expected.Into, step.name)
		fits = fits && c.reader.Reads[c.next].MayGoTo(step.name, step.others)
	}
	if !fits {
		c.fail(at, expected.String())
	}
	c.next++
}

func (c *calls) fail(at position, expected string) {
	if c.failed {
		return
	}
	c.failed = true
	actual := "-"
	if c.next < len(c.reader.Reads) {
		actual = c.reader.Reads[c.next].String()
	}
	c.faults.Add(diag.New(diag.ReaderDiffers, at.place, c.reader.Name, expected, actual, strconv.Itoa(c.next+1)))
}
