package translate

import (
	"cmp"
	"slices"

	"sheetpack/internal/support/lazy"
)

// positionInContext finds the number of a list's row or item.
var positionInContext = lazy.Regexp(`/#\d+/|\[\d+\]`)

// pairMovedItems is for the texts of one list that have the same source, such as a dialogue's every "Yes". When rows
// are added above them, one may come to stand where another stood. They keep their order, though, so that pairs them.
func (m *matcher) pairMovedItems() {
	groups := m.unsettledItems()
	if len(groups) == 0 {
		return
	}
	for _, group := range groups {
		group.pair(m)
	}
	m.left = slices.DeleteFunc(m.left, func(text int) bool { return m.matches[text].Entry >= 0 })
}

// equalItems is the texts and the entries of one list with one source.
type equalItems struct{ texts, entries []int }

func listOf(context, source string) Wanted {
	return Wanted{positionInContext().ReplaceAllLiteralString(context, "/"), source}
}

// unsettledItems has only those of which some text has no entry yet.
func (m *matcher) unsettledItems() map[Wanted]*equalItems {
	groups := map[Wanted]*equalItems{}
	sources := map[string]bool{}
	for _, text := range m.left {
		if w := m.wanted[text]; len(m.entries) > 0 && positionInContext().MatchString(w.Context) {
			groups[listOf(w.Context, w.Source)] = &equalItems{}
			sources[w.Source] = true
		}
	}
	groupOf := func(context, source string) *equalItems {
		if !sources[source] {
			return nil
		}
		return groups[listOf(context, source)]
	}
	for i, w := range m.wanted {
		if group := groupOf(w.Context, w.Source); group != nil {
			group.texts = append(group.texts, i)
		}
	}
	for i := range m.entries {
		if group := groupOf(m.entries[i].Context, m.entries[i].Source); group != nil && !m.entries[i].Obsolete {
			group.entries = append(group.entries, i)
		}
	}
	return groups
}

// pair needs as many entries as texts. Otherwise their order does not say which one came or went.
func (g *equalItems) pair(m *matcher) {
	if len(g.texts) != len(g.entries) {
		return
	}
	for _, text := range g.texts {
		if entry := m.matches[text].Entry; entry >= 0 {
			m.claimed[entry] = false
		}
	}
	// An editor may have sorted the file.
	slices.SortStableFunc(g.entries, func(a, b int) int {
		return byPosition(m.entries[a].Context, m.entries[b].Context)
	})
	slices.SortStableFunc(g.texts, func(a, b int) int { return byPosition(m.wanted[a].Context, m.wanted[b].Context) })
	for i, text := range g.texts {
		m.claim(text, g.entries[i])
	}
}

func byPosition(context, other string) int {
	positions := positionInContext().FindAllString(context, -1)
	return slices.CompareFunc(positions, positionInContext().FindAllString(other, -1), func(a, b string) int {
		return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
	})
}
