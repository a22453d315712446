package schema

import (
	"slices"
	"strings"
)

const (
	Client = "client"
	Server = "server"
	// All is the group of a target that gets everything.
	All = "all"
)

// Groups says who gets a table, a field or a row: sorted group names joined by commas.
type Groups string

const (
	Everyone Groups = ""
	Nobody   Groups = "-"
)

// GroupsOf gives exactly the named groups.
func GroupsOf(names ...string) Groups {
	if len(names) == 0 {
		return Nobody
	}
	return Groups(strings.Join(slices.Compact(slices.Sorted(slices.Values(names))), ","))
}

// Names lists the groups, which is none for both Everyone and Nobody.
func (g Groups) Names() []string {
	if g == Everyone || g == Nobody {
		return nil
	}
	return strings.Split(string(g), ",")
}

// Reaches reports whether a target built for the group gets what g marks.
func (g Groups) Reaches(group string) bool {
	if g == Everyone || group == All {
		return true
	}
	for name := range strings.SplitSeq(string(g), ",") {
		if name == group {
			return true
		}
	}
	return false
}

// And narrows g by a second marking.
func (g Groups) And(other Groups) Groups {
	if g == Everyone {
		return other
	}
	return GroupsOf(slices.DeleteFunc(g.Names(), func(name string) bool { return !other.Reaches(name) })...)
}
