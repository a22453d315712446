package table

import (
	"sheetpack/internal/diag"
	"sheetpack/internal/source"
)

// Source is a sheet or a document that some of a table's rows came from.
type Source interface {
	Locate(at source.Position) diag.Place
	// TextAt gives what was written at the position, or "" if that has not been kept.
	TextAt(at source.Position) string
	// FieldAt says where a field is, in the row that starts at the position.
	FieldAt(row source.Position, field string) source.Position
}

// Place locates a field of a row; for a table read back from a pack, it is the table's place.
func (t *Table) Place(row, field int) diag.Place {
	if t.Origins == nil {
		return t.Schema.Place
	}
	origin := t.OriginOf(row, field)
	from := t.Sources[origin.Source]
	return from.Locate(from.FieldAt(origin.At, t.Schema.Fields[field].Name))
}

// OriginOf gives the start of the row, in the base or in an overlay, that a field's value was written in.
func (t *Table) OriginOf(row, field int) Origin {
	if origin, changed := t.Changed[Cell{row, field}]; changed {
		return origin
	}
	return t.Origins[row]
}
