// Package records reads sheets and documents as Luban does. It gives trees that have the form of their types, and
// whose scalars are settled, for the one loader to put into columns.
package records

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout/luban/defs"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/source"
)

// Reader reads the records of one table. A record is valid until the next is read.
type Reader struct {
	Constants map[string]string
	Zone      string // its name
	Faults    *diag.List

	// Claims gathers, if KeepsClaims, what cannot be checked within one table.
	KeepsClaims bool
	Claims      []Claim
	Tally

	from      table.Source
	zone      *time.Location // once a time needs it
	path      []step
	groups    schema.Groups // of the fields on that path, if KeepsClaims
	unchecked bool          // the record has that tag
	cell      packedCell
	nodes     []source.Node // handed out as children
	items     []source.Node // of the collections that are being read
	tokens    []token
	patterns  map[string]*regexp.Regexp
	warned    []*defs.Checks
	inYAML    bool
}

// packedCell is what is being read from the cells under one name, if it has parts.
type packedCell struct {
	t       *defs.Type // nil outside such cells
	title   *title
	format  string
	isEntry bool // of the map t
	at      source.Position
	failed  bool // so the rest of it is not read
}

// step is a field's name, or else an item's index.
type step struct {
	name  string
	index int
}

func (r *Reader) enter(name string, index int) { r.path = append(r.path, step{name, index}) }
func (r *Reader) leave()                       { r.path = r.path[:len(r.path)-1] }

func (r *Reader) pathText() string {
	var text strings.Builder
	for _, s := range r.path {
		if s.name == "" {
			text.WriteString("[" + strconv.Itoa(s.index) + "]")
		} else {
			text.WriteString("." + s.name)
		}
	}
	return strings.TrimPrefix(text.String(), ".")
}

func fault(code diag.Code, args ...string) *diag.Diagnostic {
	return diag.New(code, diag.Place{}, args...)
}

func (r *Reader) report(d *diag.Diagnostic, at source.Position) {
	if !r.Faults.Full() {
		d.Place = r.from.Locate(at)
		d.WithPath(r.pathText()).WithText(r.from.TextAt(at))
	}
	r.Faults.Add(d)
}

// fail reports a fault, and returns what stands in for the value. A packed cell gets only its first.
func (r *Reader) fail(d *diag.Diagnostic, at source.Position) source.Node {
	if !r.cell.failed {
		r.report(d, at)
	}
	r.cell.failed = r.cell.t != nil
	return source.Node{Shape: source.Reported, At: at}
}

// misread is fail for text that is no value of its type. In a packed cell it shows a form that would be.
func (r *Reader) misread(plain *diag.Diagnostic, text string, t *defs.Type, at source.Position) source.Node {
	if r.cell.t == nil || r.Faults.Full() {
		return r.fail(plain, at)
	}
	shown := fault(diag.LubanBadValue, text, t.String(), r.form())
	shown.Suggestion = plain.Suggestion
	return r.fail(shown, at)
}

func (r *Reader) isTooDeep(at source.Position) bool {
	if len(r.path) < source.MaxDepth {
		return false
	}
	r.fail(fault(diag.NestedTooDeeply, strconv.Itoa(source.MaxDepth)), at)
	return true
}

// take hands out room for children, which lasts until the next record.
func (r *Reader) take(count int) []source.Node {
	if len(r.nodes)+count > cap(r.nodes) {
		r.nodes = make([]source.Node, 0, 2*max(cap(r.nodes), count))
	}
	end := len(r.nodes) + count
	r.nodes = r.nodes[:end]
	return r.nodes[end-count : end-count : end]
}

// record makes a bean's value from that of each field.
func (r *Reader) record(bean *defs.Bean, at source.Position, read func(i int) source.Node) source.Node {
	if r.isTooDeep(at) {
		return source.Node{Shape: source.Reported, At: at}
	}
	n := source.Node{Shape: source.List, Children: r.take(len(bean.Fields)), At: at}
	if bean.Parent != nil {
		n.Type = bean.Declared
	}
	outer := r.groups
	for i, field := range bean.Fields {
		if r.KeepsClaims {
			r.groups = outer.And(field.Groups)
		}
		r.enter(field.Name, 0)
		member := read(i)
		r.leave()
		r.groups = outer
		if r.cell.failed {
			return source.Node{Shape: source.Reported, At: at}
		}
		if !field.Unwanted {
			n.Children = append(n.Children, member)
		}
	}
	return n
}

// collection makes a list's or a map's value from the items that next gives, until it has no more.
func (r *Reader) collection(t *defs.Type, at source.Position, next func() (source.Node, bool)) source.Node {
	start := len(r.items)
	for more := true; more && !r.cell.failed; {
		var item source.Node
		r.enter("", len(r.items)-start)
		item, more = next()
		r.leave()
		if more {
			r.items = append(r.items, item)
		}
	}
	n := source.Node{Shape: source.List, At: at, Children: append(r.take(len(r.items)-start), r.items[start:]...)}
	r.items = r.items[:start]
	if (t.IsSet || t.Checks != nil) && !r.cell.failed {
		r.checkCollection(t, &n)
	}
	return n
}

func (r *Reader) entry(key, value source.Node) source.Node {
	return source.Node{Shape: source.List, At: key.At, Children: append(r.take(2), key, value)}
}

// subtype finds the bean that a value names. If there is none, it reports that and gives nil.
func (r *Reader) subtype(t *defs.Type, name string, at source.Position) *defs.Bean {
	if bean := t.Bean.Named(name); bean != nil && !bean.IsAbstract() {
		return bean
	}
	var names []string
	for _, bean := range t.Bean.Concrete() {
		names = append(names, schema.ShortName(bean.Name))
	}
	r.misread(fault(diag.UnknownSubtype, t.Bean.Name, diag.Sample(names)).Suggest(name, names), name, t, at)
	return nil
}

// null is the value of a type that has a ?, and otherwise a fault.
func (r *Reader) null(t *defs.Type, at source.Position) source.Node {
	if !t.Nullable {
		return r.fail(fault(diag.NotNullable, t.String()), at)
	}
	if t.NullIsBlank {
		return r.scalar(t, source.TextValue(""), at)
	}
	return source.Node{Shape: source.Null, At: at}
}

// Filter says which tagged records are built.
type Filter struct {
	Exclude, Include []string
	IsStated         bool // else nobody has said
}

// Tally is what the tags of a table's records came to.
type Tally struct {
	Excluded  int
	Undecided []string   // tags that no filter decides on
	FirstAt   diag.Place // of those
}

const uncheckedTag = "unchecked"

// start begins a record that has some tags, and reports whether it is built.
func (r *Reader) start(tagText string, filter Filter, at source.Position) bool {
	r.nodes = r.nodes[:0]
	r.unchecked = false
	if tagText == "" {
		return true
	}
	tags := defs.Words(strings.ToLower(tagText), ",")
	r.unchecked = slices.Contains(tags, uncheckedTag)
	isTagged := func(stated string) bool { return slices.Contains(tags, strings.ToLower(stated)) }
	isBuilt := tagText != "##" && !slices.ContainsFunc(filter.Exclude, isTagged)
	if len(filter.Include) > 0 && tags != nil {
		isBuilt = isBuilt && slices.ContainsFunc(filter.Include, isTagged)
	}
	if !isBuilt {
		r.Excluded++
	} else if !filter.IsStated {
		r.noteUndecided(tags, at)
	}
	return isBuilt
}

func (r *Reader) noteUndecided(tags []string, at source.Position) {
	const mostKept = 50 // column A may hold a note or a number for each row
	for _, tag := range tags {
		if tag == uncheckedTag || len(r.Undecided) == mostKept || slices.Contains(r.Undecided, tag) {
			continue
		}
		if r.Undecided == nil {
			r.FirstAt = r.from.Locate(at)
		}
		r.Undecided = append(r.Undecided, tag)
	}
}
