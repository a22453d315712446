// Package refindex lists a table's rows and the references in them, in a form small enough to keep between builds.
package refindex

import (
	"iter"

	"sheetpack/internal/diag"
)

// Index has all that is needed to say where a table's references are, without its sheets.
type Index struct {
	Sheets []diag.Place // or documents
	Sites  []Site

	// stream has each row, and then each of its references, as a site's number from 1 (0 for a row), a key, the
	// number of a sheet, and a row and a column there. A key follows its length, and every number is a varint.
	stream []byte
}

// Site is a way into a row that ends at a reference.
type Site struct {
	Table string // that it refers to
	Path  string // Drops[2].Item
}

// Blobs lets a cache keep the stream as it is.
func (x *Index) Blobs() []*[]byte { return []*[]byte{&x.stream} }

// Entry is a row, or a reference in one. Its keys are spelled as a designer would type them, and must not be changed.
type Entry struct {
	Row    int    // from 0
	RowKey []byte // empty in a table without a key
	Site   *Site  // nil for the row itself
	Key    []byte // that a reference holds

	sheet        *diag.Place
	line, column int
}

// Place gives the cell of a reference, or that of a row's key.
func (e *Entry) Place() diag.Place {
	place := *e.sheet
	place.Row = e.line
	place.Column = e.column
	return place
}

// Entries yields each row and then its references. An entry is valid until the next.
func (x *Index) Entries() iter.Seq[*Entry] {
	return func(yield func(*Entry) bool) {
		rest := cursor{stream: x.stream}
		e := Entry{Row: -1}
		for rest.at < len(rest.stream) {
			site := rest.number()
			e.Key = rest.text()
			e.sheet = &x.Sheets[rest.number()]
			e.line = rest.number()
			e.column = rest.number()
			if site == 0 {
				e.Row++
				e.RowKey = e.Key
				e.Site = nil
			} else {
				e.Site = &x.Sites[site-1]
			}
			if !yield(&e) {
				return
			}
		}
	}
}

type cursor struct {
	stream []byte
	at     int
}

// number reads a varint. Unlike binary.Uvarint, it is short enough to be inlined.
func (c *cursor) number() (number int) {
	for shift := 0; ; shift += 7 {
		next := c.stream[c.at]
		c.at++
		number |= int(next&0x7F) << shift
		if next < 0x80 {
			return number
		}
	}
}

func (c *cursor) text() []byte {
	length := c.number()
	c.at += length
	return c.stream[c.at-length : c.at]
}
