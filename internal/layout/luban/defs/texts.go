package defs

import (
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
)

// Texts says what the values of the type text are keys of. Without a Table they are plain strings.
type Texts struct {
	Table, KeyField string
	Converts        bool // a value reads as its text, not as its key
}

// markText has a field's keys checked against the table of texts.
func (c *compiler) markText(field *Field, w WrittenField) {
	field.Translated = w.Translated
	field.Type.NullIsBlank = w.IsTranslation
	for t := field.Type; t != nil && c.build.Texts.Table != ""; t = t.Elem {
		if t.Key != nil && t.Key.IsText {
			c.markTextKey(t.Key, w, false)
		}
		if t.IsText && t.Elem == nil {
			c.markTextKey(t, w, true)
			field.Translated = c.build.Texts.Converts
		}
	}
}

func (c *compiler) markTextKey(t *Type, w WrittenField, canConvert bool) {
	texts := c.build.Texts
	if t.Checks == nil {
		t.Checks = &Checks{}
	}
	t.Checks.IsTextKey = true
	if !texts.Converts {
		return
	}
	isReference := slices.ContainsFunc(c.references, func(pending pendingReference) bool { return pending.t == t })
	if !canConvert || isReference || t.Kind != schema.String {
		c.faults.Add(diag.New(diag.LubanUnsupported, w.Place, w.Type))
		return
	}
	t.Checks.References = []Reference{{texts.Table, texts.KeyField}}
	t.Checks.ZeroIsNone = true
	t.Checks.Linked = texts.Table
}
