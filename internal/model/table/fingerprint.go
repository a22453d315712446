package table

import (
	"math"

	"sheetpack/internal/model/schema"

	"github.com/zeebo/xxh3"
)

// Fingerprint hashes the table's names, types and values, and nothing about where they were written.
// Two builds whose locks number an enum or a subtype differently get different hashes, even if no value shows it.
func (t *Table) Fingerprint() uint64 {
	f := fingerprinter{done: map[*Set]bool{}}
	f.texts(t.Schema.Name)
	f.columns(t.Schema.Fields, t.Columns)
	return f.hash
}

type fingerprinter struct {
	hash uint64
	done map[*Set]bool
}

// mix loses nothing of either argument, so that changing any one value changes the result.
func mix(hash, word uint64) uint64 {
	hash = (hash ^ word) * 0x9E3779B97F4A7C15
	return hash ^ hash>>32
}

func mixAll[T int32 | int64](hash uint64, values []T) uint64 {
	for _, value := range values {
		hash = mix(hash, uint64(value))
	}
	return hash
}

func (f *fingerprinter) texts(texts ...string) {
	for _, text := range texts {
		f.hash = mix(f.hash, xxh3.HashString(text))
	}
}

func (f *fingerprinter) columns(fields []*schema.Field, columns []*Column) {
	for i, column := range columns {
		f.texts(fields[i].StoredName())
		f.column(column)
	}
}

func (f *fingerprinter) column(c *Column) {
	if c == nil {
		return
	}
	f.texts(c.Type.String())
	f.hash = mix(f.hash, uint64(c.Len()))
	f.hash = mixAll(f.hash, c.Ints)
	f.hash = mixAll(f.hash, c.Offsets)
	f.hash = mixAll(f.hash, c.Rows)
	if enum := c.Type.Enum; enum != nil && enum.Renumbered {
		for _, member := range enum.Members {
			f.numbering(member.Name, member.Value)
		}
	}
	for _, number := range c.Floats {
		f.hash = mix(f.hash, math.Float64bits(number))
	}
	f.texts(c.Strings...)
	f.column(c.Keys)
	f.column(c.Items)
	if c.Set != nil && !f.done[c.Set] {
		f.done[c.Set] = true
		f.set(c.Set)
	}
}

func (f *fingerprinter) numbering(name string, number int32) {
	f.texts(name)
	f.hash = mix(f.hash, uint64(number))
}

func (f *fingerprinter) set(s *Set) {
	if s.Struct.Renumbered {
		f.numbering(s.Struct.Name, s.Struct.ID)
	}
	f.hash = mixAll(f.hash, s.TypeIDs)
	f.columns(s.Struct.Fields, s.Columns)
	for _, subset := range s.Subsets {
		f.set(subset)
	}
}
