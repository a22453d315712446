package load

import (
	"slices"
	"strings"

	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/model/value"
	"sheetpack/internal/resolve"
	"sheetpack/internal/resolve/infer"
	"sheetpack/internal/source"
)

// reserve makes room for more values, so that a large column is not copied as it grows.
func reserve(c *table.Column, more int) {
	switch c.Type.Kind.Storage() {
	case schema.InStrings:
		c.Strings = slices.Grow(c.Strings, more)
	case schema.InFloats:
		c.Floats = slices.Grow(c.Floats, more)
	case schema.InInts:
		c.Ints = slices.Grow(c.Ints, more)
	case schema.InParts:
		if c.Offsets != nil {
			c.Offsets = slices.Grow(c.Offsets, more)
		}
	}
}

// reserveCells is reserve for a column of a sheet, with a guess at its items that saves the first dozen copies.
func reserveCells(c *table.Column, more int) {
	reserve(c, more)
	if c.Offsets != nil {
		reserveCells(c.Items, 2*more)
	}
}

// quickReader returns a shortcut for the commonest columns, or nil. The shortcut appends a plain, faultless cell
// and returns true; it leaves any other cell to the general rules.
func quickReader(c *table.Column, r *rules, bound *resolve.Binding, oneRowEach bool) func(source.Value) bool {
	t := c.Type
	isOneCell := bound != nil && len(bound.Children) == 0 && oneRowEach && !r.field.Tags.Has("rows")
	needsOrigins := r.located || t.Leaf().Ref != nil || t.Asset
	if !isOneCell || needsOrigins {
		return nil
	}
	blankIsZero := r.fallback == nil && !r.required && !r.trimmed
	inferred := r.field.TypeInferred
	switch {
	case t.Kind.IsInteger():
		integers := value.IntegersOf(t.Kind)
		return func(v source.Value) bool {
			if v.Kind == source.Blank {
				return appendIf(blankIsZero, &c.Ints, 0)
			}
			number, failure := integers.Read(v)
			return appendIf(failure == nil && (!inferred || infer.Takes(t.Kind, v)), &c.Ints, number)
		}
	case t.Kind.IsFloat():
		return func(v source.Value) bool {
			number, failure := value.Float(v, t.Kind)
			return appendIf(failure == nil && (!inferred || infer.Takes(t.Kind, v)), &c.Floats, number)
		}
	case t.Kind == schema.Bool:
		return func(v source.Value) bool { return appendIf(v.Kind == source.Bool, &c.Ints, int64(v.Number)) }
	case t.Kind == schema.String && blankIsZero:
		return func(v source.Value) bool {
			return appendIf(v.Kind == source.Text || v.Kind == source.Blank, &c.Strings, v.Text)
		}
	case t.Kind == schema.List && t.Elem.Kind.IsInteger() && r.split != "" && blankIsZero:
		plain := quickIntegerLists(c, r.split)
		return func(v source.Value) bool { return !strings.HasSuffix(v.Text, r.split) && plain(v) }
	case t.Kind == schema.List && t.Elem.Kind.IsInteger() && len(r.separators) == 1 && blankIsZero:
		return quickIntegerLists(c, string(r.separators))
	}
	return nil
}

func appendIf[T any](ok bool, values *[]T, value T) bool {
	if ok {
		*values = append(*values, value)
	}
	return ok
}

func quickIntegerLists(c *table.Column, separator string) func(source.Value) bool {
	least, most := c.Type.Elem.Kind.Limits()
	return func(v source.Value) bool {
		items := c.Items.Ints
		for rest := v.Text; rest != ""; {
			var word string
			word, rest, _ = strings.Cut(rest, separator)
			number, ok := value.SmallInteger(word)
			if !ok || word[0] == '0' && len(word) > 1 || number < least || number > 0 && uint64(number) > most {
				return false
			}
			items = append(items, number)
		}
		if v.Kind != source.Text && v.Kind != source.Blank {
			return false
		}
		c.Items.Ints = items
		c.Close()
		return true
	}
}
