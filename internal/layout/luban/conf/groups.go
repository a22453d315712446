package conf

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"sheetpack/internal/model/schema"
)

// Group is one of Luban's marks, such as c or s.
type Group struct {
	Names   []string
	Default bool // a table with no mark has it
}

// Target is what Luban builds with -t. Here its name is that of a group.
type Target struct {
	Name      string
	Groups    []string
	TopModule string
}

// OwnAll is the group of Luban's target all, in a build where another target gets something that it does not.
const OwnAll = schema.LubansAll

// GroupOf gives the group to build a target for, beside those of the others.
func (c *Conf) GroupOf(target string, others []string) string {
	audiences := c.Audiences()
	marks, isLubans := audiences[target]
	isBeyond := func(mark string) bool { return slices.Contains(c.Marks(), mark) && !slices.Contains(marks, mark) }
	getsMore := func(other string) bool { return slices.ContainsFunc(audiences[other], isBeyond) }
	if target == schema.All && isLubans && slices.ContainsFunc(others, getsMore) {
		return OwnAll
	}
	return target
}

// Audiences gives the marks that each of sheetpack's groups gets: those of Luban's target of that name.
// The client and the server are always there.
func (c *Conf) Audiences() map[string][]string {
	audiences := map[string][]string{
		schema.Client: {"c", schema.Client},
		schema.Server: {"s", schema.Server},
	}
	for _, target := range c.Targets {
		audiences[strings.ToLower(target.Name)] = target.Groups
	}
	if marks, hasTargetAll := audiences[schema.All]; hasTargetAll {
		audiences[OwnAll] = marks
	}
	return audiences
}

// Marks lists the names of all the groups that luban.conf has.
func (c *Conf) Marks() (marks []string) {
	for _, group := range c.Groups {
		marks = append(marks, group.Names...)
	}
	return marks
}

// GroupsOfField says who gets a field with these marks.
func (c *Conf) GroupsOfField(marks []string) schema.Groups {
	if len(marks) == 0 {
		return schema.Everyone
	}
	audiences := c.Audiences()
	maps.DeleteFunc(audiences, func(_ string, gets []string) bool { return !overlap(gets, marks) })
	return schema.GroupsOf(slices.Collect(maps.Keys(audiences))...)
}

// GroupsOfTable says who gets a table or an enum. One with no marks has those of the default groups.
func (c *Conf) GroupsOfTable(marks []string) schema.Groups {
	if len(marks) > 0 {
		return c.GroupsOfField(marks)
	}
	var defaults []string
	for _, group := range c.Groups {
		if group.Default {
			defaults = append(defaults, group.Names...)
		}
	}
	audiences := c.Audiences()
	everyone := len(audiences)
	maps.DeleteFunc(audiences, func(_ string, gets []string) bool {
		return overlap(gets, c.Marks()) && !overlap(gets, defaults)
	})
	if len(audiences) == everyone {
		return schema.Everyone
	}
	return schema.GroupsOf(slices.Collect(maps.Keys(audiences))...)
}

// IsWanted reports whether a build for some groups needs what has these. The group all gets whatever is in the
// schema, so what Luban's target of that name lacks has to be kept out of it.
func (c *Conf) IsWanted(groups schema.Groups, built []string) bool {
	if !slices.Contains(built, schema.All) || groups.Reaches(schema.Client) {
		return true
	}
	_, hasTargetAll := c.Audiences()[schema.All]
	return !hasTargetAll || overlap(groups.Names(), built)
}

func overlap(some, others []string) bool {
	return slices.ContainsFunc(some, func(name string) bool { return slices.Contains(others, name) })
}

// TopModule is the namespace of a group's code, or empty.
func (c *Conf) TopModule(group string) string {
	for _, target := range c.Targets {
		if schema.HasGroup(cmp.Or(group, schema.Client), strings.ToLower(target.Name)) {
			return target.TopModule
		}
	}
	if len(c.Targets) > 0 {
		return c.Targets[0].TopModule
	}
	return ""
}
