package diag

import (
	"slices"
	"sort"
	"strings"
)

// Closest returns the candidate that typed is most likely a misspelling of, or "".
func Closest(typed string, candidates []string) string {
	word := lowerRunes(typed)
	best := ""
	limit := mostEdits(word)
	for _, candidate := range candidates {
		other := lowerRunes(candidate)
		if max(len(word)-len(other), len(other)-len(word)) > limit {
			continue
		}
		distance := editDistance(word, other)
		if distance <= limit && resembles(typed, candidate, distance, max(len(word), len(other))) {
			best = candidate
			limit = distance - 1
		}
	}
	return best
}

func lowerRunes(text string) []rune { return []rune(strings.ToLower(text)) }

func mostEdits(word []rune) int { return min(len(word)/3+1, 3) }

// resembles refuses edits that leave too little of a short word, as from ab to ax. letters counts the longer one's.
func resembles(typed, candidate string, distance, letters int) bool {
	return 2*distance < max(len(typed), len(candidate)) && distance < letters
}

// editDistance counts insertions, deletions, replacements and swaps of neighbours.
func editDistance(word, other []rune) int {
	const rowsInUse = 3 // a swap looks two rows back
	edits := newEditTable(word, rowsInUse)
	for i := range other {
		edits.extend(other[:i+1])
	}
	return edits.row(len(other))[len(word)]
}

// editTable has a row for each length of another word's start: its distance from each start of the word.
type editTable struct {
	word  []rune
	rows  int // how many are kept
	cells []int
}

func newEditTable(word []rune, rows int) editTable {
	t := editTable{word, rows, make([]int, rows*(len(word)+1))}
	for length := range len(word) + 1 {
		t.cells[length] = length
	}
	return t
}

func (t editTable) row(length int) []int {
	width := len(t.word) + 1
	return t.cells[length%t.rows*width:][:width]
}

// extend fills in the row of a start, given those of the shorter ones.
func (t editTable) extend(start []rune) []int {
	last := len(start) - 1
	row, above := t.row(last+1), t.row(last)
	row[0] = len(start)
	for i, letter := range t.word {
		replace := above[i]
		if letter != start[last] {
			replace++
		}
		row[i+1] = min(replace, row[i]+1, above[i+1]+1)
		if i == 0 || last == 0 {
			continue
		}
		if swapped := letter == start[last-1] && t.word[i-1] == start[last]; swapped {
			row[i+1] = min(row[i+1], t.row(last - 1)[i-1]+1)
		}
	}
	return row
}

// Speller is Closest for many words and the same candidates. It looks only at those that start nearly as the word does.
type Speller struct {
	candidates []string
	sorted     []spelling
	longest    int
}

type spelling struct {
	letters []rune
	index   int // in candidates
}

func NewSpeller(candidates []string) *Speller {
	s := &Speller{candidates: candidates}
	for i, candidate := range candidates {
		letters := lowerRunes(candidate)
		s.sorted = append(s.sorted, spelling{letters, i})
		s.longest = max(s.longest, len(letters))
	}
	slices.SortFunc(s.sorted, func(a, b spelling) int { return slices.Compare(a.letters, b.letters) })
	return s
}

// Closest gives what the function of that name would.
func (s *Speller) Closest(typed string) string {
	word := lowerRunes(typed)
	if len(word) > s.longest+mostEdits(word) {
		return ""
	}
	edits := newEditTable(word, len(word)+mostEdits(word)+2) // up to the first start that is too long
	search := spellingSearch{Speller: s, typed: typed, edits: edits, found: len(s.candidates)}
	for ; search.limit <= mostEdits(word); search.limit++ {
		search.visit(s.sorted, 0)
		if search.found < len(s.candidates) {
			return s.candidates[search.found]
		}
	}
	return ""
}

type spellingSearch struct {
	*Speller
	typed string
	edits editTable
	limit int
	found int // the first candidate within the limit so far
}

// visit takes spellings whose first letters are the same, and whose rows for those are filled in.
func (s *spellingSearch) visit(group []spelling, shared int) {
	word := s.edits.word
	distance := s.edits.row(shared)[len(word)]
	for ; len(group) > 0 && len(group[0].letters) == shared; group = group[1:] {
		candidate := s.candidates[group[0].index]
		if distance <= s.limit && resembles(s.typed, candidate, distance, max(len(word), shared)) {
			s.found = min(s.found, group[0].index)
		}
	}
	for len(group) > 0 {
		start := group[0].letters[:shared+1]
		end := sort.Search(len(group), func(i int) bool { return group[i].letters[shared] > start[shared] })
		if slices.Min(s.edits.extend(start)) <= s.limit {
			s.visit(group[:end], shared+1)
		}
		group = group[end:]
	}
}

// Sample lists the first few names for a message.
func Sample(names []string) string {
	const most = 8
	if len(names) > most {
		return strings.Join(names[:most], ", ") + "…"
	}
	return strings.Join(names, ", ")
}
