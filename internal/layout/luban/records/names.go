package records

import (
	"slices"

	"sheetpack/internal/layout/luban/defs"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/source/document"
)

// Names lists those at the top of the sheet's header.
func (s *Sheet) Names() (names []string) {
	for _, part := range s.root.parts {
		names = append(names, part.name)
	}
	return names
}

// Names lists, each once, the members that any of a document's records has.
func (r *Reader) Names(d *document.Document, selector string) (names []string) {
	r.from = d
	for _, record := range r.selected(d, selector, &defs.Type{Kind: schema.String}) {
		for _, member := range children(record) {
			if !slices.Contains(names, member.Name()) {
				names = append(names, member.Name())
			}
		}
	}
	return names
}
