package resolve

import (
	"slices"

	"sheetpack/internal/layout"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/resolve/infer"
)

// header is what a column's header cells and the project file together say about it.
type header struct {
	expression   *schema.Expression
	typeText     string
	tags         schema.Tags
	badType      bool
	badTag       *schema.TagError
	badTagInType bool
}

func readHeader(sheet *layout.Table, column *layout.Column, declared func(string) bool) header {
	var h header
	addTags := func(text string, inType bool) {
		tags, bad := schema.ParseTags(text)
		h.tags = append(h.tags, tags...)
		if bad != nil && h.badTag == nil {
			h.badTag = bad
			h.badTagInType = inType
		}
	}
	setType := func(text string) {
		expression, tags, ok := schema.ParseType(text, declared)
		h.expression = expression
		h.typeText = text
		h.badType = !ok
		addTags(tags, true)
	}
	if column.Type != "" {
		setType(column.Type)
	}
	standIn := sheet.Settings.UnknownType
	if standIn != "" && standIn != layout.UnknownIsError && h.isUnknown(declared) {
		setType(standIn)
	}
	addTags(column.Tags, false)
	for _, name := range slices.Compact([]string{stepsOf(sheet, column)[0].name, column.Name}) {
		stated, found := sheet.Settings.Columns[name]
		if !found {
			continue
		}
		if schema.StartsWithType(stated) {
			setType(stated)
		} else {
			addTags(stated, false)
		}
	}
	return h
}

// isUnknown reports a type that is just a name, and none that is known to be declared.
func (h *header) isUnknown(declared func(string) bool) bool {
	e := h.expression
	return e != nil && e.Name != "" && !e.Builtin() && (declared == nil || !declared(e.Name))
}

func (h *header) wants() infer.Wants {
	e := h.expression
	if e == nil {
		return infer.Wants{Type: true}
	}
	if e.Kind == schema.Optional {
		e = e.Elem
	}
	if e.Elem == nil {
		return infer.Wants{}
	}
	return infer.Wants{Type: e.Elem.Open, Separator: e.Elem.Open || !h.tags.Has("sep") && !h.tags.Has("split")}
}
