package gamedata

import "math"

type valueKind byte

const (
	boolKind valueKind = iota + 1
	int8Kind
	uint8Kind
	int16Kind
	uint16Kind
	int32Kind
	uint32Kind
	int64Kind
	uint64Kind
	floatKind
	doubleKind
	stringKind
	datetimeKind
	durationKind
	enumKind
	listKind
	optionalKind
	mapKind
	structKind
)

func (k valueKind) isScalar() bool { return k <= enumKind }
func (k valueKind) isFloat() bool  { return k == floatKind || k == doubleKind }
func (k valueKind) isWide() bool {
	return k == int64Kind || k == uint64Kind || k == datetimeKind || k == durationKind
}

const (
	referenceFlag = 0x80
	rawPlaces     = 255
	mostPlaces    = 15
)

// column holds every value of a field, or of one part of a field.
type column struct {
	Array array // values or their low halves, string codes, offsets, or struct rows
	high  array

	Name     string
	Kind     valueKind
	TypeName string // of an enum, or the declared struct
	Target   string // the table whose keys these are, if any
	Len      int

	divisor float64 // of a float's scaled integers; 0 if it is stored as bits
	texts   *texts
	Keys    *column
	Items   *column
	Set     *set // of a struct's root type

	tables       *Tables // where references lead
	translations *column // where the positions of translated strings lead
}

// Integer returns a bool, an integer, an enum, a datetime or a duration; a uint64 as its bits.
func (c *column) Integer(i int) int64 {
	low := c.Array.At(i)
	switch {
	case c.Kind.isWide():
		return int64(c.high.At(i))<<32 | int64(low)
	case c.Kind == uint32Kind:
		return int64(low)
	}
	return int64(int32(low))
}

// Float returns a float or a double.
func (c *column) Float(i int) float64 {
	low := c.Array.At(i)
	switch {
	case c.divisor != 0 && c.Kind == floatKind:
		return float64(float32(float64(int32(low)) / c.divisor))
	case c.divisor != 0:
		return float64(int32(low)) / c.divisor
	case c.Kind == floatKind:
		return float64(math.Float32frombits(low))
	}
	return math.Float64frombits(uint64(c.high.At(i))<<32 | uint64(low))
}

// Text returns a string.
func (c *column) Text(i int) string { return c.texts.at(int(c.Array.At(i))) }

func (p *parser) column(length, depth int, sets []set) *column {
	kind := p.byte()
	c := &column{Kind: valueKind(kind &^ referenceFlag), Len: length}
	require(c.Kind >= boolKind && c.Kind <= structKind && depth < depthLimit, "column type")
	if kind&referenceFlag != 0 {
		c.Target = p.name()
		require(c.Kind.isScalar() && c.Target != "", "reference")
	}
	switch c.Kind {
	case floatKind, doubleKind:
		p.floats(c)
	case stringKind:
		distinct := p.count()
		c.Array, c.texts = p.array(length), p.texts(distinct)
		require(c.Array.within(length, 0, distinct), "string code")
	case listKind, optionalKind, mapKind:
		parts := p.count()
		c.Array = p.array(length + 1)
		require(c.Array.divides(parts, length, 0, parts), "list offset")
		require(c.Kind != optionalKind || c.Array.divides(parts, length, 0, 1), "optional")
		if c.Kind == mapKind {
			c.Keys = p.column(parts, depth+1, sets)
			require(c.Keys.Kind.isScalar(), "map key")
		}
		c.Items = p.column(parts, depth+1, sets)
	case structKind:
		c.TypeName = p.name()
		number := p.count()
		require(number > 0 && number < len(sets), "set number")
		c.Set, c.Array = &sets[number], p.array(length)
	default:
		p.integers(c)
	}
	return c
}

func (p *parser) floats(c *column) {
	places := p.byte()
	c.Array = p.array(c.Len)
	if places != rawPlaces {
		require(places <= mostPlaces, "number of decimal places")
		c.divisor = math.Pow10(int(places))
	} else if c.Kind == doubleKind {
		c.high = p.array(c.Len)
	}
}

func (p *parser) integers(c *column) {
	if c.Kind == enumKind {
		c.TypeName = p.name()
	}
	c.Array = p.array(c.Len)
	switch {
	case c.Kind.isWide():
		c.high = p.array(c.Len)
	case c.Kind < int32Kind:
		least := [...]int{int8Kind: math.MinInt8, int16Kind: math.MinInt16, uint16Kind: 0}[c.Kind]
		count := [...]int{boolKind: 2, int8Kind: 1 << 8, uint8Kind: 1 << 8, int16Kind: 1 << 16, uint16Kind: 1 << 16}[c.Kind]
		require(c.Array.within(c.Len, least, count), "value for its type")
	}
}
