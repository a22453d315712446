package schema

import "math"

// Kind values up to StructKind are stored in packs and must never change. A new kind goes last, with a row in the
// table of facts, and is Packed as one of those.
type Kind uint8

const (
	Bool Kind = iota + 1
	Int8
	Uint8
	Int16
	Uint16
	Int32
	Uint32
	Int64
	Uint64
	Float
	Double
	String
	DateTime // milliseconds since 1970-01-01 00:00 UTC
	Duration // milliseconds
	EnumKind
	List
	Optional
	Map
	StructKind
	Decimal // its exact digits, with no zero to spare: -1.25
	Char    // one UTF-16 unit, or nothing
)

// Storage says which slice of a table's column holds the values of a kind.
type Storage uint8

const (
	InParts Storage = iota // not a scalar: its values are in other columns
	InInts
	InFloats
	InStrings
)

// Trait is a set of things that can be true of a scalar.
type Trait uint8

const (
	// Signed values can be negative.
	Signed Trait = 1 << iota
	// Integer values are plain whole numbers, which stand for nothing else.
	Integer
	// Fractional values are numbers that may have a decimal point.
	Fractional
	// Ordered values have an order that means something: they take a range tag, and unless stored as text
	// they answer range queries.
	Ordered
	// Exact values can be the keys of a map, and of a table that others refer to.
	Exact
	// Identifying values make a first column the key, if they are unique and nothing says otherwise.
	Identifying
)

// Facts is what the compiler knows about a kind, apart from how a cell or a back end spells its values.
type Facts struct {
	Name    string
	Storage Storage
	Bits    int // of one value; 0 if that varies
	Traits  Trait
	// Spellings lists the words for it in a type cell, in lower case and parted by spaces.
	Spellings string
}

const (
	keyTraits  = Exact | Identifying
	unsigned   = Integer | Ordered | keyTraits
	signed     = Signed | unsigned
	fractional = Signed | Fractional | Ordered
)

var facts = [...]Facts{
	0:          {Name: "invalid"},
	Bool:       {"bool", InInts, 8, Exact, "bool boolean 布尔"},
	Int8:       {"int8", InInts, 8, signed, "int8 sbyte i8"},
	Uint8:      {"uint8", InInts, 8, unsigned, "uint8 byte u8"},
	Int16:      {"int16", InInts, 16, signed, "int16 short i16"},
	Uint16:     {"uint16", InInts, 16, unsigned, "uint16 ushort u16"},
	Int32:      {"int32", InInts, 32, signed, "int int32 integer i32 sint32 整数 整型"},
	Uint32:     {"uint32", InInts, 32, unsigned, "uint uint32 u32"},
	Int64:      {"int64", InInts, 64, signed, "int64 long i64 sint64"},
	Uint64:     {"uint64", InInts, 64, unsigned, "uint64 ulong u64"},
	Float:      {"float", InFloats, 32, fractional, "float float32 single f32 浮点 浮点数"},
	Double:     {"double", InFloats, 64, fractional, "double float64 number f64 小数"},
	String:     {"string", InStrings, 0, keyTraits, "string str text any json object 字符串"},
	DateTime:   {"datetime", InInts, 64, Signed | Ordered | keyTraits, "datetime date timestamp"},
	Duration:   {"duration", InInts, 64, Signed | Ordered | keyTraits, "duration timespan"},
	EnumKind:   {"enum", InInts, 32, Signed | keyTraits, ""},
	List:       {Name: "list"},
	Optional:   {Name: "optional"},
	Map:        {Name: "map"},
	StructKind: {Name: "struct"},
	Decimal:    {"decimal", InStrings, 0, fractional, "decimal"},
	Char:       {"char", InStrings, 0, keyTraits, "char"},
}

// Scalars lists every kind that has no parts, enums included.
func Scalars() []Kind {
	var scalars []Kind
	for kind := range Kind(len(facts)) {
		if kind.IsScalar() {
			scalars = append(scalars, kind)
		}
	}
	return scalars
}

// Facts gives the kind's row of the table.
func (k Kind) Facts() Facts { return *k.row() }

// row takes a number that is no kind, as a damaged pack may hold, for the invalid one.
func (k Kind) row() *Facts {
	if int(k) >= len(facts) {
		return &facts[0]
	}
	return &facts[k]
}

func (k Kind) String() string   { return k.row().Name }
func (k Kind) Storage() Storage { return k.row().Storage }
func (k Kind) Bits() int        { return k.row().Bits }

// Is reports whether the kind has all of the traits.
func (k Kind) Is(traits Trait) bool { return k.row().Traits&traits == traits }

func (k Kind) IsInteger() bool { return k.Is(Integer) }
func (k Kind) IsFloat() bool   { return k.Storage() == InFloats }

// IsNumber is true of the kinds that a cell spells as a plain number.
func (k Kind) IsNumber() bool { return k.Is(Integer) || k.Is(Fractional) }

// Packed is the kind that a pack stores this one as, and that a language without such a type reads it as.
func (k Kind) Packed() Kind {
	if k.Storage() == InStrings {
		return String
	}
	return k
}

// IsScalar is true of every kind that has no parts, enums included.
func (k Kind) IsScalar() bool { return k.Storage() != InParts }

// IsWide is true of the kinds held in a 64-bit integer.
func (k Kind) IsWide() bool { return k.Storage() == InInts && k.Bits() == 64 }

// Limits gives the range of an integer kind.
func (k Kind) Limits() (least int64, most uint64) {
	bits := k.Bits()
	if k.Is(Signed) {
		return -1 << (bits - 1), 1<<(bits-1) - 1
	}
	return 0, math.MaxUint64 >> (64 - bits)
}
