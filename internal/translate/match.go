package translate

import (
	"strings"

	"sheetpack/internal/model/value"
	"sheetpack/internal/translate/po"
)

// State says how a text stands in one locale.
type State uint8

const (
	Missing State = iota
	Stale         // its translation is marked fuzzy, or was made for another source
	Current
)

// Wanted is a text that a file should have.
type Wanted struct{ Context, Source string }

// Match is the entry that a text gets.
type Match struct {
	Entry int32 // -1 for none
	State State
}

type matcher struct {
	wanted  []Wanted
	entries []po.Entry
	matches []Match
	claimed []bool // by entry
	left    []int  // the texts that have no entry yet
}

// Pair gives each text its entry. That is the one with its context and source; else one with its source whose own
// text is gone, as when a key is renamed; else the one with its context, as when the source has been reworded.
// Builds and exports both go by this.
func Pair(wanted []Wanted, entries []po.Entry) (matches []Match, claimed []bool) {
	m := &matcher{
		wanted:  wanted,
		entries: entries,
		matches: make([]Match, len(wanted)),
		claimed: make([]bool, len(entries)),
	}
	m.pairInOrder()
	m.pairBy(func(w Wanted) Wanted { return w }, true)
	m.pairMovedItems()
	m.pairBy(func(w Wanted) Wanted { return Wanted{fieldOf(w.Context), w.Source} }, false)
	m.pairBy(func(w Wanted) Wanted { return Wanted{Context: w.Context} }, false)
	m.pairBy(func(w Wanted) Wanted { return Wanted{Source: w.Source} }, false)
	return m.matches, m.claimed
}

// pairInOrder needs no index for as long as the file is as it was exported.
func (m *matcher) pairInOrder() {
	const lookAhead = 4
	next := 0
	for i, w := range m.wanted {
		m.matches[i].Entry = -1
		ahead := m.entries[next:min(next+lookAhead, len(m.entries))]
		for j := range ahead {
			if e := &ahead[j]; e.Source == w.Source && e.Context == w.Context && !e.Obsolete {
				m.claim(i, next+j)
				next += j + 1
				break
			}
		}
		if m.matches[i].Entry < 0 {
			m.left = append(m.left, i)
		}
	}
}

// pairBy gives each text that is left the first free entry that agrees with it in some respect.
func (m *matcher) pairBy(respect func(Wanted) Wanted, takesBlanks bool) {
	if len(m.left) == 0 {
		return
	}
	free := map[Wanted][]int{}
	for _, obsolete := range []bool{false, true} {
		for i := range m.entries {
			e := &m.entries[i]
			if !m.claimed[i] && e.Obsolete == obsolete && (takesBlanks || hasWork(e)) {
				key := respect(Wanted{e.Context, e.Source})
				free[key] = append(free[key], i)
			}
		}
	}
	left := m.left[:0]
	for _, i := range m.left {
		key := respect(m.wanted[i])
		if len(free[key]) == 0 {
			left = append(left, i)
			continue
		}
		m.claim(i, free[key][0])
		free[key] = free[key][1:]
	}
	m.left = left
}

func hasWork(e *po.Entry) bool { return e.Text != "" || e.Remarks() != nil }

func (m *matcher) claim(text, entry int) {
	m.claimed[entry] = true
	m.matches[text] = Match{int32(entry), stateOf(m.wanted[text], &m.entries[entry])}
}

func stateOf(w Wanted, e *po.Entry) State {
	madeFor := e.Source
	if e.Fuzzy {
		madeFor = e.Previous()
	}
	isOwn := e.Context == w.Context
	hasMoved := !isOwn && !e.Obsolete && (e.Context == "" || fieldOf(e.Context) == fieldOf(w.Context))
	switch {
	case isBlank(e.Text):
		return Missing
	case e.Fuzzy && e.Source == w.Source: // a translator has yet to look at it
		return Stale
	case madeFor == w.Source && (isOwn || hasMoved):
		return Current
	}
	return Stale
}

// fieldOf gives Text for Items/7/Lines[2].Text, and Lines for Items/7/Lines[2].
func fieldOf(context string) string {
	for strings.HasSuffix(context, "]") && strings.Contains(context, "[") {
		context = context[:strings.LastIndexByte(context, '[')]
	}
	return context[strings.LastIndexAny(context, "/.")+1:]
}

func isBlank(text string) bool { return value.Trim(text) == "" }
