package rules

import "sheetpack/internal/model/schema"

// kind is what a rule can tell apart: all numbers are one kind, and an enum is a text.
type kind uint8

const (
	absent kind = iota
	truth
	number
	text
	moment
	duration
	list
	mapping
	record
	tableRow
	unknown // of a form: only the values will tell. Of a value: one that only Expr's functions understand
)

func (k kind) String() string {
	return [...]string{
		absent: "nil", truth: "bool", number: "number", text: "string", moment: "datetime", duration: "duration",
		list: "list", mapping: "map", record: "struct", tableRow: "row", unknown: "any",
	}[k]
}

func (k kind) isScalar() bool { return k <= duration }

// isQuantity is true of the kinds that are held as a number.
func (k kind) isQuantity() bool { return k == number || k == moment || k == duration }

// form is the type of an expression, which is known before any row is read. A value of any form may be absent.
type form struct {
	kind      kind
	key, item *form
	enum      *schema.Enum
	record    *schema.Struct
	table     *schema.Table // of a row, or that a reference leads to
	isSingle  bool          // a number that a float column holds
}

func listOf(item form) form { return form{kind: list, item: &item} }

func mapOf(key, item form) form { return form{kind: mapping, key: &key, item: &item} }

func formOf(t *schema.Type) form {
	f := form{kind: number, enum: t.Enum, table: t.Ref, isSingle: t.Kind == schema.Float}
	switch t.Kind {
	case schema.Int8, schema.Uint8, schema.Int16, schema.Uint16, schema.Int32, schema.Uint32,
		schema.Int64, schema.Uint64, schema.Float, schema.Double, schema.Decimal:
	case schema.Bool:
		f.kind = truth
	case schema.String, schema.Char, schema.EnumKind:
		f.kind = text
	case schema.DateTime:
		f.kind = moment
	case schema.Duration:
		f.kind = duration
	case schema.Optional:
		return formOf(t.Elem)
	case schema.List:
		return listOf(formOf(t.Elem))
	case schema.Map:
		return mapOf(formOf(t.Key), formOf(t.Elem))
	case schema.StructKind:
		return form{kind: record, record: t.Struct}
	}
	return f
}

func (f form) typeName() string {
	switch {
	case f.enum != nil:
		return f.enum.Name
	case f.record != nil:
		return f.record.Name
	case f.kind == list:
		return f.item.typeName() + "[]"
	}
	return f.kind.String()
}

// isOpen is true where nothing can be said against any use of the form.
func (f form) isOpen() bool { return f.kind == unknown || f.kind == absent }

func (f form) isFlags() bool { return f.enum != nil && f.enum.Flags }

func (f form) items() form { return orUnknown(f.item) }
func (f form) keys() form  { return orUnknown(f.key) }

func orUnknown(f *form) form {
	if f == nil {
		return form{kind: unknown}
	}
	return *f
}

// either gives what two forms have in common.
func either(a, b form) form {
	switch {
	case a.kind == absent:
		return b
	case b.kind == absent:
		return a
	case a.kind != b.kind, a.kind == tableRow && a.table != b.table:
		return form{kind: unknown}
	case a.kind == list:
		return listOf(either(*a.item, *b.item))
	case a.kind == mapping:
		return mapOf(either(*a.key, *b.key), either(*a.item, *b.item))
	case a == b:
		return a
	case a.kind == record && a.record.Root() == b.record.Root():
		return form{kind: record, record: a.record.Root()}
	case a.kind == record:
		return form{kind: unknown}
	}
	return form{kind: a.kind}
}

// alike reports whether values of two forms can ever be equal.
func alike(a, b form) bool {
	hasEntries := func(f form) bool { return f.kind == mapping || f.kind == record }
	switch {
	case a.isOpen() || b.isOpen():
		return true
	case a.kind != b.kind:
		return hasEntries(a) && hasEntries(b)
	}
	return a.item == nil || alike(a.keys(), b.keys()) && alike(*a.item, *b.item)
}
