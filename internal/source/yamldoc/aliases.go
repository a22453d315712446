package yamldoc

import (
	"strconv"

	"go.yaml.in/yaml/v4"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
	"sheetpack/internal/source/document"
)

// definitions is the member that only holds values for aliases to name.
const definitions = "$defs"

// Aliases may make a file mostGrowth times its size, but always smallGrown and never more than any document may be.
const (
	mostGrowth  = 100
	smallGrown  = 16 << 20
	elementSize = 8
)

// copies keeps aliases and merge keys from going on for ever, or from filling the memory.
type copies struct {
	limit, spent int
	following    map[*yaml.Node]bool     // the anchored values that are being copied
	merged       map[*yaml.Node][]member // of each mapping that has been merged into another
}

func newCopies(textSize int) copies {
	return copies{
		limit:     min(max(mostGrowth*textSize, smallGrown), document.MaxMegabytes<<20),
		following: map[*yaml.Node]bool{},
		merged:    map[*yaml.Node][]member{},
	}
}

// spend counts an element with so many bytes of text.
func (t *tree) spend(at *yaml.Node, size int) *diag.Diagnostic {
	t.spent += elementSize + size
	if t.spent > t.limit {
		return t.faultAt(at, diag.AliasesTooLarge, strconv.Itoa(t.limit>>20))
	}
	return nil
}

// follow hands use what an alias names.
func (t *tree) follow(alias *yaml.Node, use func(anchored *yaml.Node) *diag.Diagnostic) *diag.Diagnostic {
	switch {
	case t.following[alias.Alias]:
		return t.faultAt(alias, diag.CircularAlias, alias.Value)
	case len(t.following) >= source.MaxDepth:
		return t.faultAt(alias, diag.NestedTooDeeply, strconv.Itoa(source.MaxDepth))
	}
	t.following[alias.Alias] = true
	defer delete(t.following, alias.Alias)
	return use(alias.Alias)
}

type member struct {
	name       string
	key, value *yaml.Node
}

func (m member) isMerge() bool { return m.key.Tag == "!!merge" }

// membersOf puts in place of << the members that it brings. A mapping's own outrank those, and earlier ones later.
func (t *tree) membersOf(mapping *yaml.Node) ([]member, *diag.Diagnostic) {
	written, merges, fault := t.writtenMembers(mapping)
	if fault != nil || !merges {
		return written, fault
	}
	taken := map[string]bool{}
	for _, m := range written {
		taken[m.name] = true
	}
	var members []member
	for _, m := range written {
		if !m.isMerge() {
			members = append(members, m)
			continue
		}
		for _, lender := range lendersOf(m.value) {
			lent, fault := t.lentBy(lender)
			if fault != nil {
				return nil, fault
			}
			for _, each := range lent {
				if !taken[each.name] {
					members = append(members, each)
				}
			}
			for _, each := range lent { // only now, so that a repeated member is still reported
				taken[each.name] = true
			}
		}
	}
	return members, nil
}

func (t *tree) writtenMembers(mapping *yaml.Node) (members []member, merges bool, fault *diag.Diagnostic) {
	members = make([]member, 0, len(mapping.Content)/2)
	if subtype := subtypeOf(mapping); subtype != "" {
		stated := &yaml.Node{Kind: yaml.ScalarNode, Value: subtype, Line: mapping.Line, Column: mapping.Column}
		members = append(members, member{document.TypeMember, stated, stated})
	}
	for i := 0; i < len(mapping.Content); i += 2 {
		m := member{key: mapping.Content[i], value: mapping.Content[i+1]}
		name := m.key
		if name.Kind == yaml.AliasNode {
			name = name.Alias
		}
		if name.Kind != yaml.ScalarNode {
			return nil, false, t.faultAt(m.key, diag.NestedYAMLKey)
		}
		m.name = name.Value
		merges = merges || m.isMerge()
		if m.name != definitions {
			members = append(members, m)
		}
	}
	return members, merges, nil
}

func lendersOf(merge *yaml.Node) []*yaml.Node {
	if merge.Kind == yaml.SequenceNode {
		return merge.Content
	}
	return []*yaml.Node{merge}
}

// lentBy gives the members of a mapping that is merged, its type among them.
func (t *tree) lentBy(lender *yaml.Node) (lent []member, fault *diag.Diagnostic) {
	if lender.Kind == yaml.AliasNode && lender.Alias.Kind == yaml.MappingNode {
		fault = t.follow(lender, func(anchored *yaml.Node) (fault *diag.Diagnostic) {
			lent, fault = t.lentBy(anchored)
			return fault
		})
		return lent, fault
	}
	if lender.Kind != yaml.MappingNode {
		return nil, t.faultAt(lender, diag.BadMergeKey)
	}
	lent, known := t.merged[lender]
	if !known {
		lent, fault = t.membersOf(lender)
		if fault != nil {
			return nil, fault
		}
		t.merged[lender] = lent
	}
	return lent, t.spend(lender, len(lent)*elementSize)
}
