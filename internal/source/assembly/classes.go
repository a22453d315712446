// Package assembly describes the classes in a game's .NET assembly. A small program, built with the user's own SDK,
// does that by reflection.
package assembly

import (
	"slices"
	"strings"

	"sheetpack/internal/diag"
)

// Description covers an assembly and those of the game's own that it refers to.
// Types are named as xnaname.TypeName spells them, always with their namespaces.
type Description struct {
	Name    string
	Classes []*Class // in order of name
	// Defaults has the members of each class that was asked about, but for those whose values could not be told.
	Defaults map[string]map[string]Initial
	Files    []string // all that were read
	Missing  []string // the assemblies that were needed and not found
	Problem  string   // why the assembly could not be read
}

// Class is a class, a struct, an interface or an enum.
type Class struct {
	Name, Assembly string
	Problem        string // why nothing more is known

	Base                                 string
	IsValueType, IsInterface, IsAbstract bool
	HasConstructor                       bool // one without parameters
	IsCreatable                          bool // and other classes can call it
	Members                              []*Member
	Readers                              []*Reader

	Underlying string // of an enum
	Flags      bool
	Constants  []Constant
}

type Constant struct {
	Name  string
	Value float64 // which is exact for every value that an enum of ours can have
}

// Member is one of a class's own properties or fields. They are in the order of the reflective reader.
type Member struct {
	Name, Type         string
	InDocuments        bool // MonoGame's importer reads it from XML
	Stored             bool // the reflective reader reads it
	Dropped            bool // and then does nothing with it, as FNA's does with a property that has no setter
	Settable, Gettable bool // by other classes

	// The options of its ContentSerializer attribute.
	Element, Item             string
	Optional, Flatten, Shared bool
}

// Class returns nil for a type that is neither the game's nor an enum.
func (d *Description) Class(name string) *Class {
	byName := func(class *Class, name string) int { return strings.Compare(class.Name, name) }
	if i, found := slices.BinarySearchFunc(d.Classes, name, byName); found {
		return d.Classes[i]
	}
	return nil
}

// Add describes more classes, and puts them all in order.
func (d *Description) Add(classes ...*Class) {
	d.Classes = append(d.Classes, classes...)
	slices.SortFunc(d.Classes, func(a, b *Class) int { return strings.Compare(a.Name, b.Name) })
}

// Lineage lists a class and its bases, the root first.
func (d *Description) Lineage(class *Class) []*Class {
	if class == nil {
		return nil
	}
	return append(d.Lineage(d.Class(class.Base)), class)
}

// Members lists inherited members, and then the class's own.
func (d *Description) Members(class *Class) (members []*Member) {
	for _, ancestor := range d.Lineage(class) {
		members = append(members, ancestor.Members...)
	}
	return members
}

// Derives reports whether a class is the ancestor or derives from it.
func (d *Description) Derives(class, ancestor *Class) bool {
	return slices.Contains(d.Lineage(class), ancestor)
}

func (c *Class) IsEnum() bool { return c.Underlying != "" }

// Find returns the last member of a name, which hides any before it, or nil.
func Find(members []*Member, name string) *Member {
	for _, member := range slices.Backward(members) {
		if member.Name == name {
			return member
		}
	}
	return nil
}

// Absence explains why a class is not described.
func (d *Description) Absence(name string, place diag.Place) *diag.Diagnostic {
	switch class := d.Class(name); {
	case len(d.Missing) > 0:
		return diag.New(diag.AssemblyNeedsOthers, place, name, strings.Join(d.Missing, ".dll, ")+".dll")
	case class != nil:
		return diag.New(diag.BadAssembly, place, class.Problem)
	}
	fault := diag.New(diag.NoSuchClass, place, name, d.Name)
	var names []string
	for _, class := range d.Classes {
		names = append(names, class.Name)
		if Short(class.Name) == Short(name) {
			fault.Suggestion = class.Name
			return fault
		}
	}
	return fault.Suggest(name, names)
}
