package draft

import (
	"slices"

	"sheetpack/internal/emit/spec/xnbspec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/source/assembly"
)

// handling is how the game's own code reads the members that a class declares.
type handling struct {
	reader  *assembly.Reader // nil if it is read in place
	members []handledMember  // in the order of the reads
}

type handledMember struct {
	*assembly.Member
	ways []xnbspec.Way // for each level of its type
	read int           // the number of its last read, from 1
}

// fit is an attempt to explain a reader's calls, up to the next, as members. It is copied to try an alternative.
type fit struct {
	*classDrafter
	reader *assembly.Reader
	next   int
	found  []fitted
}

type fitted struct {
	class   *assembly.Class
	members []handledMember
}

// scope is what every read of a value must agree with.
type scope struct {
	nesting assembly.Nesting
	path    []step
}

type step struct {
	member string
	others []string
}

// fitReaders finds, for each class, a reader whose every call is explained by a member.
func (c *classDrafter) fitReaders() {
	var fits []fit
	for _, class := range c.game.Classes {
		for _, reader := range class.Readers {
			f := fit{classDrafter: c, reader: reader}
			f.lineage(class, class, scope{}, callsBaseReader(class, reader))
			if f.next == len(reader.Reads) {
				c.handled[class] = &handling{reader, f.found[len(f.found)-1].members}
				fits = append(fits, f)
				break
			}
		}
	}
	for _, f := range fits {
		for _, part := range f.found {
			if c.handled[part.class] == nil {
				c.handled[part.class] = &handling{members: part.members}
			}
		}
		c.noteLoads(f)
	}
}

func (c *classDrafter) readerOf(class *assembly.Class) *assembly.Reader {
	if h := c.handled[class]; h != nil {
		return h.reader
	}
	return nil
}

// callsBaseReader reports a reader that starts by leaving inherited members to the reader of its class's base.
func callsBaseReader(class *assembly.Class, reader *assembly.Reader) bool {
	return len(reader.Reads) > 0 && reader.Reads[0].Call == assembly.RawObject && reader.Reads[0].Type == class.Base
}

// lineage takes the members that an ancestor of the concrete class declares, after those that it inherits.
func (f *fit) lineage(class, concrete *assembly.Class, at scope, callsBase bool) {
	if callsBase {
		f.next++
	} else if base := f.game.Class(class.Base); base != nil {
		f.lineage(base, concrete, at, false)
	}
	var names []string
	for _, member := range f.game.Members(concrete) {
		if f.canBeRead(concrete, member) {
			names = append(names, member.Name)
		}
	}
	var taken []handledMember
	left := slices.DeleteFunc(slices.Clone(class.Members), func(member *assembly.Member) bool {
		return !slices.Contains(names, member.Name)
	})
	for i := 0; i < len(left); i++ {
		inner := scope{at.nesting, append(slices.Clip(at.path), step{left[i].Name, names})}
		attempt := *f
		if ways := attempt.member(class, left[i], inner); ways != nil {
			*f = attempt
			taken = append(taken, handledMember{left[i], ways, f.next})
			left = slices.Delete(left, i, i+1)
			i = -1
		}
	}
	f.found = append(slices.Clip(f.found), fitted{class, taken})
}

// canBeRead leaves out the members that a reader fills from others, such as a texture, and those that documents lack.
func (f *fit) canBeRead(class *assembly.Class, member *assembly.Member) bool {
	for _, ancestor := range f.game.Lineage(class) {
		if f.usageOf(ancestor, member).holders > 0 {
			return true
		}
	}
	if member.Type == texture2D {
		return slices.ContainsFunc(f.reader.Reads, func(read assembly.Read) bool { return read.Type == texture2D })
	}
	return member.InDocuments
}

func (f *fit) member(class *assembly.Class, member *assembly.Member, at scope) []xnbspec.Way {
	if member.Shared {
		return f.wayIf(assembly.SharedObject, member.Type, at, "")
	}
	return f.value(xnaname.ParseTypeName(member.Type), at, f.usageOf(class, member).key != "")
}

func (f *fit) wayIf(call, class string, at scope, way xnbspec.Way) []xnbspec.Way {
	if f.take(call, class, at) {
		return []xnbspec.Way{way}
	}
	return nil
}

// value gives nil, and may have taken some reads, if the next ones are not of the type.
func (f *fit) value(t xnaname.TypeName, at scope, isKeyed bool) []xnbspec.Way {
	const deepest = 16
	if f.next == len(f.reader.Reads) || len(at.path) > deepest {
		return nil
	}
	if ways := f.whole(t, at); ways != nil {
		return ways
	}
	class := f.game.Class(t.String())
	switch t = t.Concrete(); {
	case t.Collection() != 0 && f.take(assembly.Direct, assembly.Int32, scope{nesting: at.nesting}):
		return f.items(t, scope{at.nesting.InLoop(), at.path}, isKeyed)
	case class != nil && class.IsEnum():
		return f.enum(class, at)
	}
	attempt := *f
	if ways := attempt.optional(t, at); ways != nil {
		*f = attempt
		return ways
	}
	return f.inPlace(t, class, at)
}

// whole takes a value that one call reads.
func (f *fit) whole(t xnaname.TypeName, at scope) []xnbspec.Way {
	for _, name := range []string{t.String(), t.Concrete().String()} {
		for call, way := range map[string]xnbspec.Way{
			assembly.Direct:    xnbspec.Direct,
			assembly.External:  xnbspec.Direct,
			assembly.Object:    xnbspec.Object,
			assembly.RawObject: xnbspec.Raw,
		} {
			if f.take(call, name, at) {
				return []xnbspec.Way{way}
			}
		}
	}
	return nil
}

func (f *fit) enum(class *assembly.Class, at scope) []xnbspec.Way {
	stored := f.reader.Reads[f.next].Type
	builtin := xnaname.TypeName{Name: stored}.Builtin()
	switch {
	case stored == class.Underlying:
		return f.wayIf(assembly.Direct, stored, at, xnbspec.Direct)
	case builtin != nil && builtin.Kind.IsInteger():
		return f.wayIf(assembly.Direct, stored, at, xnbspec.Way(builtinName(builtin)))
	}
	return nil
}

// items takes what a loop reads, with or without the keys of a map.
func (f *fit) items(t xnaname.TypeName, at scope, isKeyed bool) []xnbspec.Way {
	item := t.Args[len(t.Args)-1]
	if t.Collection() == schema.List {
		return inside(xnbspec.Inline, f.value(item, at, false))
	}
	withKeys, withoutKeys := *f, *f
	var pairs, values []xnbspec.Way
	if key := withKeys.value(t.Args[0], at, false); slices.Equal(key, []xnbspec.Way{xnbspec.Direct}) {
		pairs = inside(xnbspec.Inline, withKeys.value(item, at, false))
	}
	if isKeyed {
		values = inside(xnbspec.Values, withoutKeys.value(item, at, false))
	}
	if values != nil && (pairs == nil || withoutKeys.next >= withKeys.next) {
		*f = withoutKeys
		return values
	}
	*f = withKeys
	return pairs
}

func inside(way xnbspec.Way, inner []xnbspec.Way) []xnbspec.Way {
	if inner == nil {
		return nil
	}
	return slices.Concat([]xnbspec.Way{way}, inner)
}

// maybe is the way of a value that a bool comes before. It is Inline, on a level that the member's type may lack.
const maybe xnbspec.Way = "maybe"

func (f *fit) optional(t xnaname.TypeName, at scope) []xnbspec.Way {
	if t.Name == xnaname.Nullable {
		t = t.Args[0]
	} else if f.isValueType(t) {
		return nil
	}
	if !f.take(assembly.Direct, assembly.Boolean, scope{nesting: at.nesting}) {
		return nil
	}
	at.nesting.Conditional = true
	return inside(maybe, f.value(t, at, false))
}

// inPlace takes a struct's members one by one.
func (f *fit) inPlace(t xnaname.TypeName, class *assembly.Class, at scope) []xnbspec.Way {
	start := f.next
	if class != nil {
		f.lineage(class, class, at, false)
	}
	for _, engine := range schema.EngineValues() {
		if builtin := t.Builtin(); class != nil || builtin == nil || builtin.Name != engine.Name {
			continue
		}
		for _, field := range engine.Fields {
			inner := scope{at.nesting, append(slices.Clip(at.path), step{field.Name, schema.Names(engine.Fields)})}
			if !f.take(assembly.Direct, "System."+xnbspec.SystemName(field.Type.Kind, nil), inner) {
				return nil
			}
		}
	}
	if f.next == start {
		return nil
	}
	return []xnbspec.Way{xnbspec.Inline}
}

func (f *fit) take(call, class string, at scope) bool {
	if f.next == len(f.reader.Reads) {
		return false
	}
	read := f.reader.Reads[f.next]
	goesElsewhere := func(s step) bool { return !read.MayGoTo(s.member, s.others) }
	isThatCall := read.Call == call && read.Type == class && read.Nesting == at.nesting
	if !isThatCall || slices.ContainsFunc(at.path, goesElsewhere) {
		return false
	}
	f.next++
	return true
}
