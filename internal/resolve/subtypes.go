package resolve

import (
	"slices"

	"sheetpack/internal/model/schema"
	"sheetpack/internal/project/lock"
)

// SettleSubtypes keeps from the client each subtype that only other groups' data uses, unless its tags say who gets it.
// Like a type, the answer is pinned, so that editing values does not change code.
// It must run before any view of the schema is made. If the client misses none of the uses, some may be left out.
func SettleSubtypes(s *schema.Schema, uses []schema.SubtypeUse, pins *lock.Lock) {
	users := usersOfSubtypes(s, uses)
	for _, root := range s.Structs {
		if root.Parent != nil || !root.Polymorphic() {
			continue
		}
		subtypes := root.Family()[1:]
		hasSecrets := slices.ContainsFunc(subtypes, func(subtype *schema.Struct) bool {
			return slices.ContainsFunc(users[subtype], missesClient)
		})
		for _, subtype := range subtypes {
			if statesGroups(subtype.Tags) {
				continue
			}
			if pinned, found := pins.Audience(subtype); found {
				subtype.Groups = pinned
				subtype.GroupsInferred = true
			} else if hasSecrets && len(users[subtype]) > 0 {
				subtype.Groups = audienceOf(users[subtype])
				subtype.GroupsInferred = true
			}
		}
	}
}

// MayWithhold is false if a group is sure to get every value of the table.
func (p *Plan) MayWithhold(group string) bool {
	hidesField := func(field *schema.Field) bool { return !field.Groups.Reaches(group) }
	hidesSheet := func(part PartPlan) bool { return part.Part.FlagsRows || !part.Part.Layout.Groups.Reaches(group) }
	hidesDocument := func(document DocumentPlan) bool { return !document.Groups.Reaches(group) }
	return !p.Table.Groups.Reaches(group) ||
		slices.ContainsFunc(schema.Reachable(p.Table.Fields), hidesField) ||
		slices.ContainsFunc(p.Parts, hidesSheet) ||
		slices.ContainsFunc(p.Documents, hidesDocument)
}

// FlagsRows reports a table whose rows may go to different groups.
func (p *Plan) FlagsRows() bool {
	flagsSheet := func(part PartPlan) bool { return part.Part.FlagsRows || part.Part.Layout.Groups != p.Table.Groups }
	flagsDocument := func(document DocumentPlan) bool { return document.Groups != p.Table.Groups }
	isDeclared := p.Parts == nil && p.Documents == nil // and so nothing is known of its rows
	return isDeclared || slices.ContainsFunc(p.Parts, flagsSheet) || slices.ContainsFunc(p.Documents, flagsDocument)
}

// usersOfSubtypes lists who gets values of each struct. A value of a subtype is one of its ancestors too.
func usersOfSubtypes(s *schema.Schema, uses []schema.SubtypeUse) map[*schema.Struct][]schema.Groups {
	byName := map[string]*schema.Struct{}
	for _, declared := range s.Structs {
		byName[declared.Name] = declared
	}
	users := map[*schema.Struct][]schema.Groups{}
	add := func(used *schema.Struct, groups schema.Groups) {
		for ; used != nil; used = used.Parent {
			users[used] = append(users[used], groups)
		}
	}
	for _, use := range uses {
		add(byName[use.Struct], use.Groups)
	}
	for _, table := range s.Tables {
		add(table.Record, table.Groups)
	}
	return users
}

func missesClient(groups schema.Groups) bool { return !groups.Reaches(schema.Client) }

// audienceOf gives everyone what the client has, since that is no secret.
func audienceOf(users []schema.Groups) schema.Groups {
	audience := schema.Nobody
	for _, groups := range users {
		if groups.Reaches(schema.Client) {
			return schema.Everyone
		}
		audience = either(audience, groups)
	}
	return audience
}

func statesGroups(tags schema.Tags) bool { return slices.ContainsFunc(groupTags(), tags.Has) }

func groupTags() []string { return []string{schema.Client, schema.Server, "group"} }
