package export

import (
	"cmp"
	"slices"
	"sync"

	"github.com/zeebo/xxh3"

	"sheetpack/internal/emit/format/jsonfile"
	"sheetpack/internal/model/table"
	"sheetpack/internal/support/parallel"
)

// Pair is a file and the table that takes its place. Either may be nil.
type Pair struct {
	File      *File
	Table     *table.Table
	ByContent bool
}

// PairUp goes by whole names, then by names without their prefixes and suffixes, and then by content.
// Content also settles a name that would fit several.
func PairUp(files []*File, tables []*table.Table) []Pair {
	p := pairing{taken: map[*File]bool{}}
	for _, t := range tables {
		whole, loose := tableNames(t.Schema.Name)
		p.tables = append(p.tables, &candidate{Pair: Pair{Table: t}, whole: whole, loose: loose})
		p.tables[len(p.tables)-1].content = sync.OnceValue(func() map[uint64]bool { return contentOf(t) })
	}
	for _, kinship := range []kinship{sameName, likeName, unrelated} {
		p.pair(files, kinship)
	}
	var pairs []Pair
	for _, c := range p.tables {
		pairs = append(pairs, c.Pair)
	}
	for _, f := range files {
		if !p.taken[f] {
			pairs = append(pairs, Pair{File: f})
		}
	}
	return pairs
}

type kinship uint8

const (
	sameName kinship = iota
	likeName
	unrelated
)

type pairing struct {
	tables []*candidate
	taken  map[*File]bool
}

type candidate struct {
	Pair
	whole   string
	loose   []string
	content func() map[uint64]bool
}

type offer struct {
	file     *File
	table    *candidate
	likeness float64
}

// offers lists the files and tables that are still free, and whose names are as close as that.
func (p *pairing) offers(files []*File, closeness kinship) (offers []offer) {
	for _, f := range files {
		if p.taken[f] {
			continue
		}
		whole, loose := tableNames(f.Name)
		isFiles := func(name string) bool { return slices.Contains(loose, name) }
		for _, c := range p.tables {
			isLike := closeness == likeName && slices.ContainsFunc(c.loose, isFiles)
			if c.File == nil && (whole == c.whole || isLike || closeness == unrelated) {
				offers = append(offers, offer{file: f, table: c, likeness: 1})
			}
		}
	}
	return offers
}

func (p *pairing) pair(files []*File, closeness kinship) {
	const leastLikeness = 0.5
	offers := p.offers(files, closeness)
	ofFile, ofTable := map[*File]int{}, map[*candidate]int{}
	for _, o := range offers {
		ofFile[o.file]++
		ofTable[o.table]++
	}
	parallel.For(len(offers), func(i int) {
		if o := &offers[i]; closeness == unrelated || ofFile[o.file] > 1 || ofTable[o.table] > 1 {
			o.likeness = o.measure()
		}
	})
	slices.SortStableFunc(offers, func(a, b offer) int { return cmp.Compare(b.likeness, a.likeness) })
	for _, o := range offers {
		if !p.taken[o.file] && o.table.File == nil && (closeness != unrelated || o.likeness >= leastLikeness) {
			p.taken[o.file] = true
			o.table.File = o.file
			o.table.ByContent = closeness == unrelated
		}
	}
}

// measure gives the share of the file's first cells that the table has in their columns. Whole rows and the number
// of rows count a little more, to tell apart tables that are nearly the same.
func (o offer) measure() float64 {
	const sampled, tieBreak = 20, 0.01
	t := o.table.Table
	old := o.file.firstRows(t.Schema, sampled)
	if old.Rows == 0 || t.Len == 0 {
		if old.Rows == t.Len {
			return 1
		}
		return 0
	}
	if !slices.ContainsFunc(old.Columns, func(c *Column) bool { return c.Field != nil }) {
		return 0
	}
	content := o.table.content()
	cells, rows := 0, 0
	for row := range old.Rows {
		whole := uint64(0)
		for _, c := range old.Columns {
			cell := hashCell(c.Name, []byte(c.Values[row]))
			whole += cell
			if content[cell] && c.Values[row] != null {
				cells++
			}
		}
		if content[whole] {
			rows++
			cells += countNulls(old, row)
		}
	}
	likeness := float64(cells) / float64(old.Rows*max(len(old.Columns), len(t.Columns)))
	sizes := float64(min(old.allRows, t.Len)) / float64(max(old.allRows, t.Len))
	return likeness + tieBreak*(float64(rows)/float64(old.Rows)+sizes)
}

// countNulls is for a row that is equal as a whole. In any other, a null is no sign of kinship.
func countNulls(t *Table, row int) (nulls int) {
	for _, c := range t.Columns {
		if c.Values[row] == null {
			nulls++
		}
	}
	return nulls
}

func hashCell(column string, value []byte) uint64 {
	return xxh3.HashSeed(value, xxh3.HashString(column))
}

// contentOf hashes each cell, and each row as the sum of its cells.
func contentOf(t *table.Table) map[uint64]bool {
	content := map[uint64]bool{}
	var text []byte
	for row := range t.Len {
		whole := uint64(0)
		for field, value := range t.Fields(row) {
			text = jsonfile.AppendValue(text[:0], value)
			cell := hashCell(field.Name, text)
			content[cell] = true
			whole += cell
		}
		content[whole] = true
	}
	return content
}
