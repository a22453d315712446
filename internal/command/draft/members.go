package draft

import (
	"slices"
	"strings"

	"sheetpack/internal/source/document"
)

// member is all the children of one name that some elements have.
type member struct {
	name     string
	byHolder [][]document.Element
	repeated bool
}

func (m *member) elements() []document.Element { return slices.Concat(m.byHolder...) }

// membersOf keeps the order in which documents give members, even if some leave some out.
func membersOf(holders []document.Element) (members []*member) {
	byName := map[string]*member{}
	for _, holder := range holders {
		var previous *member
		seen := map[*member]bool{}
		for child := range holder.Children() {
			m := byName[child.Name()]
			if m == nil {
				m = &member{name: child.Name()}
				if byName[m.name] = m; len(members) > 0 && previous != members[len(members)-1] {
					members = slices.Insert(members, slices.Index(members, previous)+1, m)
				} else {
					members = append(members, m)
				}
			}
			if m.repeated = m.repeated || seen[m]; !seen[m] {
				m.byHolder = append(m.byHolder, nil)
			}
			last := len(m.byHolder) - 1
			m.byHolder[last], seen[m], previous = append(m.byHolder[last], child), true, m
		}
	}
	return members
}

func namesOf(members []*member) (names []string) {
	for _, m := range members {
		names = append(names, m.name)
	}
	return names
}

func childrenOf(holders []document.Element) (children []document.Element) {
	for _, holder := range holders {
		children = slices.AppendSeq(children, holder.Children())
	}
	return children
}

// keyOf finds a member that names each item and is unique within every one of the lists, or returns nil.
func keyOf(lists [][]document.Element) *member {
	items := slices.Concat(lists...)
	members := membersOf(items)
	for _, name := range []string{"id", "key", "name"} {
		at := slices.IndexFunc(members, func(m *member) bool { return strings.EqualFold(m.name, name) })
		isUnnamed := func(list []document.Element) bool { return !namesEach(list, name) }
		if at >= 0 && !members[at].repeated && !slices.ContainsFunc(lists, isUnnamed) {
			return members[at]
		}
	}
	return nil
}

func namesEach(items []document.Element, name string) bool {
	seen := map[string]bool{"": true}
	for _, item := range items {
		key, found := item.Child(name)
		if !found || seen[key.Text()] {
			return false
		}
		seen[key.Text()] = true
	}
	return true
}
