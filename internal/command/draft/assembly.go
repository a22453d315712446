package draft

import (
	"cmp"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/spec/xnbspec"
	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/project"
	"sheetpack/internal/snapshot"
	"sheetpack/internal/source/assembly"
	"sheetpack/internal/source/document"
)

// classDrafter declares a game's classes. Documents say only which are content, and how they are laid out in XML.
type classDrafter struct {
	*drafter
	game     *assembly.Description
	assembly string // what the target calls it

	sightings map[*assembly.Class]*sighting
	handled   map[*assembly.Class]*handling
	byClass   map[*assembly.Class]*record
	waiting   []*assembly.Class
	loads     map[memberKey]assembly.Load
	wished    map[string]bool           // the classes to ask the inspector about
	resources map[document.Element]bool // those that have been observed
	images    *imageIndex
}

type memberKey struct{ class, member string }

// Classes drafts the types of the documents that a build could not place from the assembly in a file.
// It returns the fault that keeps it from drafting any.
func Classes(p *project.Project, result *snapshot.Snapshot, file string) (Draft, *diag.Diagnostic) {
	const mostRounds = 3
	found := newDrafter(p, result)
	tops := slices.DeleteFunc(found.untyped(result), func(top document.Element) bool {
		return isBuildsCopy(top.File)
	})
	root := contentRootOf(p, tops)
	images := &imageIndex{root: p.Path(root)}
	// Only a draft shows which initial values it needs, and no other constructor is to be run.
	wished := map[string]bool{}
	for round := 1; ; round++ {
		game, fault := assembly.Inspect(file, p.Name(file), slices.Sorted(maps.Keys(wished)))
		if fault != nil {
			return Draft{}, fault
		}
		c := &classDrafter{
			drafter:   newDrafter(p, result),
			game:      game,
			assembly:  strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)),
			sightings: map[*assembly.Class]*sighting{},
			handled:   map[*assembly.Class]*handling{},
			byClass:   map[*assembly.Class]*record{},
			loads:     map[memberKey]assembly.Load{},
			resources: map[document.Element]bool{},
			wished:    maps.Clone(wished),
			images:    images,
		}
		c.Faults.Merge(&found.Faults)
		c.Assets = root
		if fault := c.draft(tops, result); fault != nil {
			return Draft{}, fault
		}
		if len(c.wished) == len(wished) || round == mostRounds {
			c.Types = c.render("// Drafted by sheetpack init from " + diag.Printable(filepath.Base(file)) +
				". This file is yours to edit: a build checks it against the assembly.")
			return c.Draft, nil
		}
		wished = c.wished
	}
}

// isBuildsCopy reports a file where compiling the game puts its content.
func isBuildsCopy(file string) bool {
	return strings.HasPrefix(file, "bin/") || strings.HasPrefix(file, "obj/")
}

// contentRootOf finds the folder of a content project that has all the documents, unless the project says.
func contentRootOf(p *project.Project, tops []document.Element) string {
	if p.HasFile || len(tops) == 0 {
		return p.Name(p.ContentRoot())
	}
	root := "."
	for folder := path.Dir(tops[0].File); folder != "."; folder = path.Dir(folder) {
		isOutside := func(top document.Element) bool { return !strings.HasPrefix(top.File, folder+"/") }
		if strings.HasSuffix(path.Base(folder), "Content") && !slices.ContainsFunc(tops, isOutside) {
			root = folder
		}
	}
	return root
}

func (c *classDrafter) draft(tops []document.Element, result *snapshot.Snapshot) *diag.Diagnostic {
	var roots []xnaname.TypeName
	for _, top := range tops {
		stated, found := c.typeOfTop(top)
		if found {
			c.Files[top.File] = true
			roots = append(roots, stated)
			c.observe(top, stated, c.game.Class(stated.String()))
			continue
		}
		fault := c.game.Absence(cmp.Or(top.Type(), top.Name(), path.Base(top.File)), top.Place())
		if fault.Code != diag.NoSuchClass && statesType(top) {
			return fault
		}
		c.Faults.Add(fault)
	}
	c.fitReaders()
	for _, root := range roots {
		c.spell(root, nil)
	}
	c.stateTypes(tops)
	for _, fault := range result.Faults.Items {
		if fault.Code == diag.UnknownType { // of a column
			c.spell(c.resolve(fault.Args[0]), nil)
		}
	}
	if len(tops) == 0 && len(result.Tables) == 0 && !slices.ContainsFunc(c.declared, xnaname.IsProjectsOwn) {
		c.needAllContent()
	}
	for i := 0; i < len(c.waiting); i++ {
		c.declare(c.waiting[i])
	}
	return nil
}

// needAllContent stands in for documents, in a project that has none yet.
func (c *classDrafter) needAllContent() {
	for _, class := range c.game.Classes {
		hasAny := slices.ContainsFunc(class.Members, func(member *assembly.Member) bool { return member.InDocuments })
		if c.readerOf(class) != nil || hasAny && c.isPlainData(class) {
			c.need(class)
		}
	}
}

// resolve spells a document's name for a type in full, as far as the assembly knows it.
func (c *classDrafter) resolve(stated string) xnaname.TypeName {
	return c.resolveName(xnaname.ParseTypeName(stated))
}

func (c *classDrafter) resolveName(stated xnaname.TypeName) xnaname.TypeName {
	full := xnaname.TypeName{Name: stated.Name}
	for _, arg := range stated.Args {
		full.Args = append(full.Args, c.resolveName(arg))
	}
	if c.game.Class(full.String()) != nil || full.Collection() != 0 {
		return full
	}
	for _, class := range c.game.Classes {
		if name := xnaname.ParseTypeName(class.Name); xnaname.Means(full.String(), name) && full.Builtin() == nil {
			return name
		}
	}
	// It may be a use of a generic class, or an enum of the framework, that no member has.
	if full.Name != "" && full.Builtin() == nil {
		full = xnbspec.ClassOf(full.String(), nil, &project.Target{})
		c.wished[full.String()] = true
	}
	return full
}

// typeOfTop goes by what a document states, else by the name of its root, else by its members.
func (c *classDrafter) typeOfTop(top document.Element) (xnaname.TypeName, bool) {
	if statesType(top) {
		stated := c.resolve(top.Type())
		return stated, c.isKnown(stated)
	}
	var best []*assembly.Class
	most := 0
	for _, class := range c.game.Classes {
		score := c.likeness(top, class)
		if score > most {
			best, most = nil, score
		}
		if score == most && score > 0 {
			best = append(best, class)
		}
	}
	// A subclass has its base's members too.
	for _, class := range best {
		if !slices.ContainsFunc(best, func(other *assembly.Class) bool { return !c.game.Derives(other, class) }) {
			return xnaname.ParseTypeName(class.Name), true
		}
	}
	return xnaname.TypeName{}, false
}

func (c *classDrafter) isKnown(name xnaname.TypeName) bool {
	if name.Collection() != 0 {
		return c.isKnown(name.Args[len(name.Args)-1])
	}
	class := c.game.Class(name.String())
	return class != nil && class.Problem == "" || name.Builtin() != nil || isFrameworkStruct(name)
}

// likeness is 0 for a class that a document cannot be.
func (c *classDrafter) likeness(top document.Element, class *assembly.Class) int {
	const byName, byMembers = 2, 1
	if class.IsEnum() || class.IsAbstract || class.Problem != "" || top.Kind() == document.Array {
		return 0
	}
	if strings.EqualFold(assembly.Short(class.Name), top.Name()) {
		return byName
	}
	placed := 0
	for _, holding := range c.route(top, class) {
		placed += len(holding.children)
	}
	if placed < len(childrenOf([]document.Element{top})) {
		return 0
	}
	return byMembers
}

// stateTypes adds the settings that give their types to the documents that state none.
func (c *classDrafter) stateTypes(tops []document.Element) {
	var classes []*assembly.Class
	byClass := map[*assembly.Class][]document.Element{}
	for _, top := range tops {
		if statesType(top) || !c.Files[top.File] {
			continue
		}
		stated, _ := c.typeOfTop(top)
		class := c.game.Class(stated.String())
		if byClass[class] == nil {
			classes = append(classes, class)
		}
		byClass[class] = append(byClass[class], top)
	}
	for _, class := range classes {
		c.state(byClass[class], "type", c.need(class))
	}
}
