package export

import (
	"fmt"
	"sync"

	"github.com/zeebo/xxh3"

	"sheetpack/internal/emit/format/jsonfile"
	"sheetpack/internal/model/table"
)

// content is a table, ready to be compared with many files.
type content struct {
	*table.Table
	form   string   // the same for tables under which a file reads the same
	names  []string // of its fields, folded
	hashes func() map[uint64]bool
}

func newContent(t *table.Table) *content {
	c := &content{Table: t, form: fmt.Sprint(t.Schema.Key())}
	for _, field := range t.Schema.Fields {
		c.form += "\x00" + field.Name + "\x00" + field.Type.String()
		c.names = append(c.names, fold(field.Name))
	}
	c.hashes = sync.OnceValue(c.hash)
	return c
}

func hashCell(column string, value []byte) uint64 {
	return xxh3.HashSeed(value, xxh3.HashString(column))
}

// hash takes each cell, and each row as the sum of its cells.
func (c *content) hash() map[uint64]bool {
	hashes := map[uint64]bool{}
	var text []byte
	for row := range c.Len {
		whole := uint64(0)
		for field, value := range c.Fields(row) {
			text = jsonfile.AppendValue(text[:0], value)
			cell := hashCell(field.Name, text)
			hashes[cell] = true
			whole += cell
		}
		hashes[whole] = true
	}
	return hashes
}

// sample is a file's first rows, hashed as a table's are.
type sample struct {
	*Table
	rows []sampledRow
}

type sampledRow struct {
	whole  uint64
	filled []uint64 // a null is no sign of kinship
}

// sampler compares one file with many tables.
type sampler struct {
	file   *File
	names  map[string]bool // of its first members at any depth, folded
	byForm map[string]*sample
}

// sharesNames spares most tables the reading of a sample.
func (s *sampler) sharesNames(c *content) bool {
	const sampledElements = 2000
	if s.names == nil {
		s.names = map[string]bool{}
		for i := range min(s.file.root.Len(), sampledElements) {
			s.names[fold(s.file.root.Element(int32(i)).Name())] = true
		}
	}
	shared := 0
	for _, name := range c.names {
		if s.names[name] {
			shared++
		}
	}
	return 4*shared >= len(c.names) // keys and nulls may have no member
}

func (s *sampler) sampleFor(c *content) *sample {
	const sampledRows = 20
	if known := s.byForm[c.form]; known != nil {
		return known
	}
	taken := &sample{Table: s.file.firstRows(c.Schema, sampledRows)}
	taken.rows = make([]sampledRow, taken.Rows)
	for _, column := range taken.Columns {
		for i, value := range column.Values {
			cell := hashCell(column.Name, []byte(value))
			taken.rows[i].whole += cell
			if value != null {
				taken.rows[i].filled = append(taken.rows[i].filled, cell)
			}
		}
	}
	s.byForm[c.form] = taken
	return taken
}

// likenessTo gives the share of the file's first cells that the table has in their columns. Whole rows and the number
// of rows count a little more, to tell apart tables that are nearly the same.
func (s *sampler) likenessTo(c *content) float64 {
	const tieBreak = 0.01
	if c.Len > 0 && !s.sharesNames(c) {
		return 0
	}
	old := s.sampleFor(c)
	switch {
	case old.Rows == 0 && c.Len == 0:
		return 1
	case old.Rows == 0 || c.Len == 0:
		return 0
	}
	hashes := c.hashes()
	cells, rows := 0, 0
	for _, row := range old.rows {
		if hashes[row.whole] {
			rows++
			cells += len(old.Columns)
			continue
		}
		for _, cell := range row.filled {
			if hashes[cell] {
				cells++
			}
		}
	}
	likeness := float64(cells) / float64(old.Rows*max(len(old.Columns), len(c.Columns)))
	sizes := float64(min(old.allRows, c.Len)) / float64(max(old.allRows, c.Len))
	return likeness + tieBreak*(float64(rows)/float64(old.Rows)+sizes)
}
