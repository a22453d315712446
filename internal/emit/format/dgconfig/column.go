package dgconfig

import (
	"math"
	"slices"
	"strconv"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
)

// column is a field whose every value the format can hold.
type column struct {
	storage storage
	lists   *table.Column // nil unless each row has a list
	values  *table.Column // scalars
	numbers []float64     // the values, unless they are strings
}

// isFlat reports whether a type is a scalar or a list of scalars, optional or not.
func isFlat(t *schema.Type) bool {
	t = t.Required()
	return t.Kind.IsScalar() || t.Kind == schema.List && t.Elem.Kind.IsScalar()
}

// newColumn reports whatever the format cannot hold of a field, and then returns nil.
func newColumn(t *table.Table, position int, faults *diag.List) *column {
	field, before := t.Schema.Fields[position], faults.Errors
	report := func(fault *diag.Diagnostic) { faults.Add(fault.WithPath(field.Name)) }
	if len(field.StoredName()) > longestString {
		faults.Add(stringTooLong(field.StoredName(), field.Place))
		return nil
	}
	if !isFlat(field.Type) {
		report(diag.New(diag.DGConfigNested, field.Place, field.Type.String()))
		return nil
	}
	c := &column{values: t.Columns[position]}
	if field.Type.Kind == schema.Optional {
		for row := range t.Len {
			if from, to := c.values.Parts(row); from == to {
				report(diag.New(diag.DGConfigAbsent, t.Place(row, position)))
			}
		}
		if c.values = c.values.Items; faults.Errors > before {
			return nil
		}
	}
	if c.values.Items != nil {
		c.lists, c.values = c.values, c.values.Items
	}
	refuse := c.chooseStorage()
	if field.HasFractions && c.values.Type.Kind == schema.Float {
		c.storage = asFloat32
	}
	for row := range t.Len {
		for i, end := c.span(row); i < end; i++ {
			if fault := refuse(i); fault != nil {
				fault.Place = t.Place(row, position)
				report(fault)
				break
			}
		}
	}
	if faults.Errors > before {
		return nil
	}
	return c
}

// chooseStorage returns the check of value number i, whose fault has no place yet.
func (c *column) chooseStorage() (refuse func(i int) *diag.Diagnostic) {
	kind := c.values.Type.Kind
	if kind.Packed() == schema.String {
		c.storage = asString
		return func(i int) *diag.Diagnostic {
			if text := c.values.Strings[i]; len(text) > longestString {
				return stringTooLong(text, diag.Place{})
			}
			return nil
		}
	}
	c.numbers = c.values.Floats
	if !kind.IsFloat() {
		c.numbers = make([]float64, len(c.values.Ints))
		for i, integer := range c.values.Ints {
			if c.numbers[i] = float64(integer); kind == schema.Uint64 {
				c.numbers[i] = float64(uint64(integer))
			}
		}
	}
	c.storage = smallestStorage(c.numbers)
	least, most := c.limits()
	return func(i int) *diag.Diagnostic {
		if number := c.numbers[i]; number < least || number > most {
			text := c.values.Text(i)
			return diag.New(diag.DGConfigIntegerTooWide, diag.Place{}, text, wholeText(least), wholeText(most))
		}
		return nil
	}
}

// limits keeps integers to the format's integer types, and milliseconds to what a double holds exactly.
func (c *column) limits() (least, most float64) {
	const mostExact = 1<<53 - 1
	switch kind := c.values.Type.Kind; {
	case kind.IsFloat():
		return math.Inf(-1), math.Inf(1)
	case !kind.IsInteger():
		return -mostExact, mostExact
	case slices.ContainsFunc(c.numbers, math.Signbit):
		return math.MinInt32, math.MaxInt32
	}
	return 0, math.MaxUint32
}

func wholeText(number float64) string { return strconv.FormatInt(int64(number), 10) }

// span gives the range of a row's values.
func (c *column) span(row int) (from, to int) {
	if c.lists != nil {
		return c.lists.Parts(row)
	}
	return row, row + 1
}

func (c *column) typeByte() byte {
	if c.lists != nil {
		return byte(c.storage) + listOffset
	}
	return byte(c.storage)
}

func (c *column) appendRow(data []byte, row int) []byte {
	from, to := c.span(row)
	if c.lists != nil {
		data = appendCount(data, to-from)
	}
	for i := from; i < to; i++ {
		if c.storage == asString {
			data = appendString(data, c.values.Strings[i])
		} else {
			data = c.storage.appendNumber(data, c.numbers[i])
		}
	}
	return data
}
