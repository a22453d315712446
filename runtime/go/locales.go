package gamedata

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
)

// textTarget starts the target of a column that holds the positions of translated strings.
const textTarget = "$text"

// ErrNoLocale is the error for a locale that the data does not have.
var ErrNoLocale = errors.New("no such locale")

// locales is what the tables of all locales share.
type locales struct {
	names  []string
	tables []*Tables // one for each name

	opened sync.Map // by name, each table that is the same in every locale
	bytes  sync.Map // by file, each pack that is not
}

// inLocale reads tables with the text of one locale.
type inLocale struct {
	*locales
	name string
}

// localised gives new tables their locales, and leaves them in the first.
func localised(first *Tables, names []string) *Tables {
	if first == nil {
		return nil
	}
	shared := &locales{names: names, tables: []*Tables{first}}
	for range names[1:] {
		other := &Tables{load: first.load, manifest: first.manifest, slots: make([]tableSlot, len(first.slots))}
		for i := range other.slots {
			other.slots[i].spec = first.slots[i].spec
		}
		shared.tables = append(shared.tables, other)
	}
	for i, t := range shared.tables {
		t.locale = inLocale{shared, names[i]}
	}
	return first
}

func (t *Tables) localeName() string { return t.locale.(inLocale).name }

func (t *Tables) withLocale(name string) (*Tables, error) {
	shared := t.locale.(inLocale).locales
	found := slices.IndexFunc(shared.names, func(known string) bool {
		return strings.EqualFold(strings.ReplaceAll(known, "_", "-"), strings.ReplaceAll(name, "_", "-"))
	})
	if found < 0 {
		return nil, fmt.Errorf("%w: %q is not one of %q", ErrNoLocale, name, shared.names)
	}
	return shared.tables[found], nil
}

// read opens a table that has text, or references that may lead to some, for each locale over the same bytes.
func (l inLocale) read(t *Tables, spec *tableSpec) (*openTable, error) {
	if table, found := l.opened.Load(spec.name); found {
		return table.(*openTable), nil
	}
	var data []byte
	parsed, err := t.fetch(spec.name, spec.file, func(file string) (_ []byte, err error) {
		if kept, found := l.bytes.Load(file); found {
			data = kept.([]byte)
		} else {
			data, err = t.load(file)
		}
		return data, err
	})
	if err != nil {
		return nil, err
	}
	leading := columnsWithTargets(parsed)
	if err := l.attachText(t, spec, leading); err != nil {
		return nil, err
	}
	table, err := t.bind(parsed, spec)
	switch {
	case err != nil:
	case leading == nil:
		l.opened.Store(spec.name, table)
	default:
		l.bytes.Store(spec.file, data)
	}
	return table, err
}

func columnsWithTargets(p *pack) (found []*column) {
	for i := range p.Sets {
		for _, c := range p.Sets[i].Columns {
			for ; c != nil; c = c.Items {
				if c.Keys != nil && c.Keys.Target != "" {
					found = append(found, c.Keys)
				}
				if c.Target != "" {
					found = append(found, c)
				}
			}
		}
	}
	return found
}

func (l inLocale) attachText(t *Tables, spec *tableSpec, columns []*column) error {
	var texts *column
	for _, c := range columns {
		words := strings.Fields(c.Target)
		if c.Kind != uint32Kind || len(words) != 3 || words[0] != textTarget {
			continue
		}
		if texts == nil {
			var err error
			texts, err = l.fetchText(t, spec)
			if err != nil {
				return &TableError{spec.name + "." + l.name, err}
			}
		}
		if texts.Name != words[1] || !c.Array.within(c.Len, 0, texts.Len) {
			return causef(ErrOtherBuild, "its text in %s is from another build", l.name)
		}
		c.Target = textTarget
		c.translations = texts
	}
	return nil
}

func (l inLocale) fetchText(t *Tables, spec *tableSpec) (*column, error) {
	name := spec.name + "." + l.name
	parsed, err := t.fetch(name, spec.file+"."+l.name, t.load)
	if err != nil {
		return nil, err
	}
	columns := parsed.Sets[0].Columns
	if parsed.Name != name || len(columns) != 1 || columns[0].Kind != stringKind {
		return nil, causef(ErrIncompatible, "it holds the table %q", parsed.Name)
	}
	return columns[0], nil
}

// Translation returns a translated string.
func (c cell) Translation() string { return c.column.translations.Text(int(c.Word())) }
