package schema

import (
	"slices"
	"strings"
)

const (
	Client = "client"
	Server = "server"
	Editor = "editor"
	// All is the group of a target that gets everything.
	All = "all"
	// LubansAll is that of a target which luban.conf calls all, though it gets less.
	LubansAll = "luban-all"
)

// Groups says who gets a table, a field or a row: sorted group names joined by commas. Names joined by a plus, as
// for a row of jp in a sheet of the server's, are for a target that has all of them.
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

// TargetGroup joins the groups of one target. Wherever a single group is spoken of, it may be such a list.
func TargetGroup(names []string) string {
	switch {
	case len(names) == 0:
		return ""
	case slices.Contains(names, All):
		return All
	}
	return string(GroupsOf(names...))
}

// HasGroup reports whether a name is one of a target's groups.
func HasGroup(group, name string) bool {
	for own := range strings.SplitSeq(group, ",") {
		if own == name {
			return true
		}
	}
	return false
}

// IsForPlayers tells a client, which may have no group but its region's, from a server or a tool.
func IsForPlayers(group string) bool {
	isOwn := func(name string) bool { return HasGroup(group, name) }
	return isOwn(Client) || !slices.ContainsFunc([]string{Server, Editor, All, LubansAll}, isOwn)
}

// PlayersOf gives the clients that a server or a tool is taken to be for: client,jp for server,jp.
func PlayersOf(group string) string {
	names := slices.DeleteFunc(strings.Split(group, ","), func(name string) bool { return !IsForPlayers(name) })
	return TargetGroup(append(names, Client))
}

// Reaches reports whether a target built for the group gets what g marks.
func (g Groups) Reaches(group string) bool {
	if g == Everyone || group == All {
		return true
	}
	for names := range strings.SplitSeq(string(g), ",") {
		hasAll := true
		for name := range strings.SplitSeq(names, "+") {
			hasAll = hasAll && HasGroup(group, name)
		}
		if hasAll {
			return true
		}
	}
	return false
}

// And narrows g by a second marking.
func (g Groups) And(other Groups) Groups {
	switch {
	case g == Everyone, g == other:
		return other
	case other == Everyone:
		return g
	}
	var kept []string
	for _, mine := range g.Names() {
		if other.Reaches(strings.ReplaceAll(mine, "+", ",")) {
			kept = append(kept, mine)
			continue
		}
		for _, theirs := range other.Names() {
			both := slices.Compact(slices.Sorted(strings.SplitSeq(mine+"+"+theirs, "+")))
			if countSides(both) < 2 {
				kept = append(kept, strings.Join(both, "+"))
			}
		}
	}
	return withoutNarrower(kept)
}

// countSides counts the groups of which a program is only ever one.
func countSides(names []string) (count int) {
	for _, name := range names {
		if name == Client || name == Server || name == Editor {
			count++
		}
	}
	return count
}

// withoutNarrower drops client+jp where there is jp.
func withoutNarrower(all []string) Groups {
	return GroupsOf(slices.DeleteFunc(slices.Clone(all), func(names string) bool {
		return slices.ContainsFunc(all, func(other string) bool {
			return other != names && Groups(other).Reaches(strings.ReplaceAll(names, "+", ","))
		})
	})...)
}
