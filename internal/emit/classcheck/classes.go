package classcheck

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/spec/xnbspec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/project"
	"sheetpack/internal/source/assembly"
)

type comparison struct {
	game   *assembly.Description
	target *project.Target
	faults *diag.List
	enums  map[*schema.Enum]bool // those whose numbers have been compared
}

// differ reports two spellings of something, unless they are the same.
func (c comparison) differ(place diag.Place, name, declared, actual string) bool {
	const nothing = "-"
	if declared != actual {
		c.faults.Add(diag.New(diag.ClassDiffers, place, name, cmp.Or(declared, nothing), cmp.Or(actual, nothing)))
	}
	return declared != actual
}

// wordIf spells a tag or a modifier that may be absent.
func wordIf(isThere bool, word string) string {
	if isThere {
		return word
	}
	return ""
}

// find reports a class that the assembly lacks, and returns nil. So it does, in silence, for one of .NET's own.
func (c comparison) find(name string, tags schema.Tags, place diag.Place) *assembly.Class {
	full := xnbspec.ClassOf(name, tags, c.target)
	class := c.game.Class(full.String())
	switch isGames := !xnbspec.IsPlatforms(full); {
	case class == nil && !isGames:
	case class == nil || class.Problem != "":
		c.faults.Add(c.game.Absence(full.String(), place))
	default:
		stated, _ := tags.Get("assembly")
		if isGames {
			c.differ(place, name, "assembly="+cmp.Or(stated, c.target.Assembly), "assembly="+class.Assembly)
		}
		return class
	}
	return nil
}

func (c comparison) class(use xnbspec.Use) {
	for _, field := range xnbspec.StoredFields(use.Fields) {
		for t := field.Type; t != nil; t = t.Elem {
			c.enum(t, use.Kind)
			c.enum(t.Key, use.Kind)
		}
	}
	if xnbspec.StandIn(use.Struct) != nil {
		return
	}
	class := c.find(use.Name, use.Tags, use.Place)
	if class == nil || !c.heading(use, class) {
		return
	}
	switch use.Kind {
	case xnbspec.Reflective:
		c.reflected(use.Struct, class)
	case xnbspec.Generated:
		c.filled(use.Struct, class)
	case xnbspec.Own:
		c.ownReader(use.Struct, class)
	case xnbspec.InPlace, xnbspec.Framework: // the reader of what holds it is compared
	}
	c.attributes(use.Struct, class)
	if !use.Kind.IsHandWritten() && !use.Tags.Has("reader") && len(class.Readers) > 0 {
		c.faults.Add(diag.New(diag.ReaderNotUsed, use.Place, use.Name, class.Readers[0].Name))
	}
}

// heading compares all but the members, and reports whether those are worth comparing.
func (c comparison) heading(use xnbspec.Use, class *assembly.Class) bool {
	var declared, actual []string
	add := func(word string, isDeclared, isActual bool) {
		declared = append(declared, wordIf(isDeclared, word))
		actual = append(actual, wordIf(isActual, word))
	}
	add("enum", false, class.IsEnum())
	add("valuetype", use.Tags.Has("valuetype"), class.IsValueType)
	add("abstract", false, class.IsAbstract && !use.Abstract)
	if !use.Abstract && !class.IsAbstract && !use.Kind.IsHandWritten() {
		add("new()", true, class.IsCreatable || class.HasConstructor && use.Kind == xnbspec.Reflective)
	}
	var base string
	if use.Parent != nil {
		base = xnbspec.ClassOf(use.Parent.Name, use.Parent.Tags, c.target).String()
	}
	if c.holdsMembers(base) || c.holdsMembers(class.Base) {
		declared = append(declared, wordIf(base != "", ": "+base))
		actual = append(actual, wordIf(class.Base != "", ": "+class.Base))
	}
	for i := range declared {
		if c.differ(use.Place, use.Name, declared[i], actual[i]) {
			return false
		}
	}
	return true
}

// holdsMembers leaves out object and interfaces, which may be declared as a base that unrelated classes share.
func (c comparison) holdsMembers(base string) bool {
	class := c.game.Class(base)
	return class != nil && !class.IsInterface
}

// enum compares numbers unless a generated reader goes by names.
func (c comparison) enum(t *schema.Type, kind xnbspec.ReaderKind) {
	if t == nil || t.Enum == nil || c.enums[t.Enum] {
		return
	}
	enum := t.Enum
	c.enums[enum] = kind != xnbspec.Generated
	class := c.find(enum.Name, enum.Tags, enum.Place)
	if class == nil || c.differ(enum.Place, enum.Name, "enum", wordIf(class.IsEnum(), "enum")) {
		return
	}
	if storage, _ := xnaname.EnumStorage(enum); c.enums[enum] {
		c.differ(enum.Place, enum.Name, "System."+xnbspec.SystemName(storage, nil), class.Underlying)
	}
	for _, member := range enum.Members {
		hasItsName := func(actual assembly.Constant) bool { return actual.Name == member.Name }
		i := slices.IndexFunc(class.Constants, hasItsName)
		if i < 0 {
			c.faults.Add(diag.New(diag.NoSuchMember, member.Place, class.Name, member.Name))
		} else if c.enums[enum] {
			actual := strconv.FormatFloat(class.Constants[i].Value, 'f', -1, 64)
			c.differ(member.Place, enum.Name+"."+member.Name, strconv.Itoa(int(member.Value)), actual)
		}
	}
}

// attributes compares what a member's ContentSerializer attribute says about documents.
func (c comparison) attributes(s *schema.Struct, class *assembly.Class) {
	defaults := c.game.Defaults[class.Name]
	for _, field := range s.AllFields() {
		member := assembly.Find(c.game.Members(class), field.Name)
		if member == nil {
			continue
		}
		if element, _ := field.Tags.Get("element"); member.Element != "" && !member.Flatten {
			declared := cmp.Or(element, field.Name)
			if !strings.EqualFold(declared, member.Element) {
				c.differ(field.Place, field.Name, "element="+declared, "element="+member.Element)
			}
		}
		initial, isKnown := defaults[member.Name]
		if isKnown && field.MayBeOmitted() && (member.Optional || member.Stored && !member.InDocuments) {
			c.initialValue(field, initial)
		}
	}
}

// initialValue compares what an absent member gives with what the game's constructor would have left there.
func (c comparison) initialValue(field *schema.Field, initial assembly.Initial) {
	declared, isStated := field.Tags.Get("default")
	isNull := field.Type.Kind == schema.Optional && declared == ""
	switch {
	case initial.IsNull && isStated && declared != "":
		c.differ(field.Place, field.Name, "default="+declared, "null")
	case initial.IsNull:
	case isNull:
		c.differ(field.Place, field.Name, "null", "default="+initial.Text)
	case !initial.IsSpelled(declared, field.Type.Required().Kind == schema.String):
		c.differ(field.Place, field.Name, "default="+declared, "default="+initial.Text)
	}
}
