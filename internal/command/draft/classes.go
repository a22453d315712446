package draft

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/spec/dotnet"
	"sheetpack/internal/emit/spec/xnbspec"
	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/source/assembly"
)

// need gives the name that a class is declared under, and has it declared if it is not yet.
func (c *classDrafter) need(class *assembly.Class) string {
	if known := c.byClass[class]; known != nil {
		return known.name
	}
	r := &record{class: class.Name}
	c.byClass[class] = r
	if r.name = c.declaredAs(class); r.name != "" {
		return r.name
	}
	r.name = c.claim(wordOf(xnaname.ParseTypeName(class.Name)))
	if base := c.game.Class(class.Base); base != nil {
		c.need(base)
		r.parent = c.byClass[base]
	}
	c.records = append(c.records, r)
	c.waiting = append(c.waiting, class)
	return r.name
}

// declaredAs finds a class among the declarations that the project has already.
func (c *classDrafter) declaredAs(class *assembly.Class) string {
	for _, s := range c.declared {
		if !s.Engine && xnaname.Class(s.Name, s.Tags).String() == class.Name {
			return s.Name
		}
	}
	for _, enum := range c.enums {
		if xnaname.Class(enum.Name, enum.Tags).String() == class.Name {
			return enum.Name
		}
	}
	return ""
}

// wordOf names a use of a generic class for its arguments too: EntryOfGear.
func wordOf(t xnaname.TypeName) string {
	_, word := t.Split()
	if t.Name == xnaname.Array {
		word = "Array"
	}
	for i, arg := range t.Args {
		word += []string{"Of", "And"}[min(i, 1)] + wordOf(arg)
	}
	return word
}

func (c *classDrafter) declare(class *assembly.Class) {
	r := c.byClass[class]
	var tags []string
	if class.Assembly != c.assembly && !xnbspec.IsPlatforms(xnaname.ParseTypeName(class.Name)) {
		tags = append(tags, "assembly="+quote(class.Assembly))
	}
	if class.IsEnum() {
		r.tags = strings.Join(append(tags, c.declareEnum(class, r)...), " ")
		return
	}
	r.keyword = "struct"
	if class.IsAbstract {
		r.keyword = "abstract struct"
	}
	if class.IsValueType {
		tags = append(tags, "valuetype")
	}
	r.tags = strings.Join(append(tags, c.declareMembers(class, r)...), " ")
}

func (c *classDrafter) declareEnum(class *assembly.Class, r *record) (tags []string) {
	r.keyword = cmp.Or(r.keyword, "enum")
	if class.Flags {
		r.keyword = "flags"
	}
	for _, constant := range class.Constants {
		if constant.Value >= math.MinInt32 && constant.Value <= math.MaxInt32 {
			r.lines = append(r.lines, constant.Name+"\t= "+strconv.Itoa(int(constant.Value)))
		}
	}
	if class.Underlying != assembly.Int32 {
		storage := xnaname.TypeName{Name: class.Underlying}.Builtin()
		tags = append(tags, "underlying="+dotnet.ScalarOf(storage.Kind).Type)
	}
	return tags
}

// declareMembers chooses who reads a class, and gives the tags that say so.
func (c *classDrafter) declareMembers(class *assembly.Class, r *record) (tags []string) {
	var fields []*classField
	seen := c.sightingOf(class)
	if handled := c.handled[class]; handled != nil {
		fields = c.fieldsOfReader(class, handled)
		if handled.reader != nil {
			tags = append(tags, "reader="+readerTag(class, handled.reader))
		}
	} else {
		fields, tags = c.fieldsOfClass(class)
		// A build says so too, unless a tag has chosen another reader.
		if len(class.Readers) > 0 && len(tags) > 0 && strings.HasPrefix(tags[0], "reader=") {
			c.Warnings.Add(diag.New(diag.ReaderNotUsed, diag.Place{File: c.game.Name}, r.name, class.Readers[0].Name))
		}
	}
	if seen.standsFor != "" {
		tags = append(tags, "only="+seen.standsFor)
	}
	for _, key := range seen.keys {
		r.lines = append(r.lines, key+"\tstring read="+string(xnbspec.None))
	}
	for _, field := range fields {
		if line := c.lineOf(class, field); line != "" {
			r.lines = append(r.lines, line)
		} else {
			place := diag.Place{File: c.game.Name}
			c.Warnings.Add(diag.New(diag.MemberNotDrafted, place, class.Name, field.Name, field.Type))
		}
	}
	return tags
}

func readerTag(class *assembly.Class, reader *assembly.Reader) string {
	own, read := xnaname.ParseTypeName(class.Name), xnaname.ParseTypeName(reader.Name)
	if nested, isNested := strings.CutPrefix(read.Name, own.Name+"+"); isNested {
		return "+" + nested
	}
	if reader.Assembly != class.Assembly {
		return quote(reader.Name + ", " + reader.Assembly)
	}
	return quote(reader.Name)
}

// fieldsOfReader lists what the game's reader reads, and then what only documents have.
func (c *classDrafter) fieldsOfReader(class *assembly.Class, handled *handling) (fields []*classField) {
	for _, member := range handled.members {
		fields = append(fields, &classField{Member: member.Member, ways: member.ways})
	}
	for _, member := range class.Members {
		isRead := slices.ContainsFunc(handled.members, func(read handledMember) bool { return read.Member == member })
		if !isRead && c.usageOf(class, member).holders > 0 {
			fields = append(fields, &classField{Member: member, ways: []xnbspec.Way{xnbspec.None}})
		}
	}
	c.findAssets(class, fields, false)
	return fields
}

// fieldsOfClass leaves a class to the reflective reader, unless that would not do and generated code can fill it.
func (c *classDrafter) fieldsOfClass(class *assembly.Class) (fields []*classField, tags []string) {
	var without []string
	for _, member := range class.Members {
		if c.isContent(class, member) {
			fields = append(fields, &classField{Member: member})
		} else if member.InDocuments {
			without = append(without, member.Name)
		}
	}
	isFillable := (class.IsCreatable || class.IsAbstract) && !slices.ContainsFunc(fields, not((*classField).isFillable))
	isCalled := c.isCalledAsBase(class)
	companions := c.findAssets(class, fields, isFillable)
	if !isFillable {
		fields = c.reflectedFields(class, fields)
		if isCalled {
			tags = append(tags, "reader="+xnbspec.ReflectiveWord)
		}
		return fields, tags
	}
	differs := func(member *assembly.Member) bool {
		return member.Stored != c.isContent(class, member) || member.Stored && member.Dropped
	}
	without = slices.DeleteFunc(without, func(name string) bool { return slices.Contains(companions, name) })
	isGenerated := len(companions) > 0 || slices.ContainsFunc(class.Members, differs)
	switch {
	case isGenerated && (len(companions) == 0 || isCalled):
		tags = append(tags, "reader="+xnbspec.GeneratedWord)
	case isCalled:
		tags = append(tags, "reader="+xnbspec.ReflectiveWord)
	}
	if len(without) > 0 {
		tags = append(tags, "without="+quote(strings.Join(without, ",")))
	}
	return fields, tags
}

// isContent reports a member that documents have, or may have.
func (c *classDrafter) isContent(class *assembly.Class, member *assembly.Member) bool {
	seen := c.sightingOf(class)
	t := xnaname.ParseTypeName(member.Type).Concrete()
	_, short := t.Split()
	switch {
	case c.usageOf(class, member).holders > 0:
		return true
	case !member.InDocuments || !c.canSpell(t):
		return false
	case t.Name == xnaname.FrameworkAsset(short): // which something else may lead to
		return seen.instances == 0 && !slices.ContainsFunc(class.Members, isStringNamedFor(member))
	case !member.Settable && t.Collection() == 0 && !member.Optional: // computed, perhaps
		return seen.instances == 0 || member.Stored && !member.Gettable
	}
	return !seen.isFreeForm || member.Optional
}

// reflectedFields adds the members that the reflective reader insists on.
func (c *classDrafter) reflectedFields(class *assembly.Class, content []*classField) (fields []*classField) {
	for _, member := range class.Members {
		field := &classField{Member: member}
		i := slices.IndexFunc(content, func(field *classField) bool { return field.Member == member })
		if i >= 0 {
			field = content[i]
		}
		if !member.Stored && !field.isGetOnly() { // the items of which must not be dropped in silence
			field.ways = []xnbspec.Way{xnbspec.None}
		}
		if member.Stored || i >= 0 {
			fields = append(fields, field)
		}
	}
	return fields
}

// isCalledAsBase reports a class whose reader the game's reader of a subclass calls.
func (c *classDrafter) isCalledAsBase(base *assembly.Class) bool {
	return slices.ContainsFunc(c.game.Classes, func(class *assembly.Class) bool {
		return class.Base == base.Name && c.readerOf(class) != nil && callsBaseReader(class, c.readerOf(class))
	})
}
