package refindex

import (
	"strconv"

	"sheetpack/internal/model/schema"
)

// path is a node in the tree of the ways into a row, so that each is spelled once and not for every row.
type path struct {
	text string
	site int // from 1, once a reference has been found here

	fields  map[*schema.Field]*path
	items   []*path
	entries map[string]*path
	key     *path // of an entry, which may refer to another table than its value does
}

func (p *path) field(field *schema.Field) *path {
	child := p.fields[field]
	if child == nil {
		child = &path{text: p.text + "." + field.Name}
		p.fields = with(p.fields, field, child)
	}
	return child
}

func (p *path) entry(key string) *path {
	child := p.entries[key]
	if child == nil {
		child = &path{text: p.text + "[" + key + "]"}
		p.entries = with(p.entries, key, child)
	}
	return child
}

func with[Key comparable](children map[Key]*path, key Key, child *path) map[Key]*path {
	if children == nil {
		children = map[Key]*path{}
	}
	children[key] = child
	return children
}

// item must be asked for a list's items in order.
func (p *path) item(index int) *path {
	if index == len(p.items) {
		p.items = append(p.items, &path{text: p.text + "[" + strconv.Itoa(index) + "]"})
	}
	return p.items[index]
}

func (p *path) ofKey() *path {
	if p.key == nil {
		p.key = &path{text: p.text}
	}
	return p.key
}
