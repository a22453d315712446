package export

import (
	"cmp"
	"slices"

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
		p.tables = append(p.tables, &candidate{Pair{Table: t}, whole, loose, newContent(t)})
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
	content *content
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
	inDoubt := map[*File][]*offer{}
	for i, o := range offers {
		if closeness == unrelated || ofFile[o.file] > 1 || ofTable[o.table] > 1 {
			inDoubt[o.file] = append(inDoubt[o.file], &offers[i])
		}
	}
	parallel.For(len(files), func(i int) {
		samples := sampler{file: files[i], byForm: map[string]*sample{}}
		for _, o := range inDoubt[files[i]] {
			o.likeness = samples.likenessTo(o.table.content)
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
