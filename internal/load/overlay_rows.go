package load

import (
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/layout/words"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
)

type action uint8

const (
	changeRow action = iota
	addRow
	deleteRow
	faultyAction
)

var actionWords = [...]words.List{
	changeRow: words.Of(`change 修改`),
	addRow:    words.Of(`add 新增 添加`),
	deleteRow: words.Of(`delete 删除`),
}

// edit is one record of an overlay.
type edit struct {
	part   *sheetPart
	rows   []int32 // of its sheet
	origin table.Origin
	action action
	key    string
	groups *schema.Groups // nil if it states none
	found  bool           // the base has its key
}

func (e *edit) place() diag.Place { return e.part.Locate(e.origin.At) }

// patchedRow is a row of the result: a row of the base, an edit, or both.
type patchedRow struct {
	base int // -1 for a row that is added
	edit *edit
}

// readEdits lists the records of an overlay's sheets, each with its key as the base would spell it.
func (o *overlay) readEdits(continued bool) {
	records := table.New(o.base.Schema)
	for _, part := range o.parts {
		part.addRecords(records, continued, o.faults)
	}
	records.Faulty = make([][]bool, len(records.Columns))
	l := newLoader(o.faults)
	for i, part := range o.parts {
		l.readFrom(part, i)
		for _, field := range keyFields(records.Schema) {
			l.loadField(records, field, part)
		}
	}
	row := 0
	for _, part := range o.parts {
		for record := range len(part.starts) - 1 {
			e := &edit{part: part, rows: part.Rows[part.starts[record]:part.starts[record+1]]}
			e.origin = records.Origins[row]
			e.origin.Source += int32(len(o.base.Sources))
			e.key = records.KeyText(row)
			e.action = o.actionOf(e)
			if e.statesGroups() {
				e.groups = new(records.GroupsOf(row))
			}
			isFaulty := func(field int) bool { return records.IsFaulty(row, field) }
			if slices.ContainsFunc(keyFields(records.Schema), isFaulty) {
				e.action = faultyAction
			}
			o.edits = append(o.edits, e)
			row++
		}
	}
}

func keyFields(t *schema.Table) []int {
	if t.Key() == nil {
		return nil
	}
	return t.Key().Fields
}

func (e *edit) statesGroups() bool {
	return slices.ContainsFunc(e.part.GroupsAt, func(column int) bool {
		return layout.Text(e.part.Sheet, int(e.rows[0]), column) != ""
	})
}

func (o *overlay) actionOf(e *edit) action {
	allowed := []action{changeRow, addRow, deleteRow} // the first is what a blank means
	switch {
	case o.replaces:
		allowed = []action{addRow}
	case o.base.Schema.Shape == schema.Single:
		allowed = []action{changeRow}
	}
	chosen := allowed[0]
	if e.part.ActionsPlace.File == "" {
		return chosen
	}
	for i, row := range e.rows {
		text := layout.Text(e.part.Sheet, int(row), e.part.ActionsAt)
		at := slices.IndexFunc(allowed, func(a action) bool { return actionWords[a].Has(text) })
		switch {
		case text == "":
		case at >= 0 && (i == 0 || allowed[at] == chosen):
			chosen = allowed[at]
		default:
			var names []string
			for _, a := range allowed {
				names = append(names, actionWords[a][0])
			}
			place := e.part.Sheet.Place(int(row), e.part.ActionsAt)
			fault := diag.New(diag.UnknownAction, place, strings.Join(names, ", "))
			o.faults.Add(fault.WithText(text).Suggest(text, names))
			return faultyAction
		}
	}
	return chosen
}

// arrangeRows keeps the base's order, and puts added rows last.
func (o *overlay) arrangeRows() {
	byKey := o.editsByKey()
	for row := range o.base.Len {
		key := o.base.KeyText(row)
		e := byKey[key]
		switch {
		case o.replaces && e == nil:
			o.result.Deleted[key] = o.parts[0].Place
		case o.replaces:
			if e.groups == nil && o.base.RowGroups != nil { // so that a secret row stays one
				e.groups = &o.base.RowGroups[row]
			}
		case e == nil:
			o.rows = append(o.rows, patchedRow{base: row})
		case e.action == addRow:
			taken := diag.New(diag.OverlayKeyTaken, e.place(), o.base.Schema.Name, key)
			o.faults.Add(taken.WithOther(o.base.Place(row, keyFields(o.base.Schema)[0])))
			e.action = faultyAction
			o.rows = append(o.rows, patchedRow{base: row})
		case e.action == deleteRow:
			e.found = true
			o.result.Deleted[key] = e.place()
		case e.action == changeRow:
			e.found = true
			o.rows = append(o.rows, patchedRow{row, e})
		}
	}
	for _, e := range o.edits {
		if e.action == addRow {
			delete(o.result.Deleted, e.key)
			o.rows = append(o.rows, patchedRow{-1, e})
		} else if e.action != faultyAction && !e.found {
			o.reportUnknownKey(e)
		}
	}
}

func (o *overlay) editsByKey() map[string]*edit {
	definition := o.base.Schema
	byKey := map[string]*edit{}
	for _, e := range o.edits {
		switch first := byKey[e.key]; {
		case e.action == faultyAction, definition.Shape == schema.Keyless && e.action == addRow:
		case definition.Shape == schema.Keyless:
			o.faults.Add(diag.New(diag.OverlayOfList, e.place(), definition.Name))
			e.action = faultyAction
		case first != nil:
			o.faults.Add(diag.New(diag.OverlayRepeatsRow, e.place(), definition.Name).WithOther(first.place()))
			e.action = faultyAction
		default:
			byKey[e.key] = e
		}
	}
	return byKey
}

func (o *overlay) reportUnknownKey(e *edit) {
	fields := keyFields(o.base.Schema)
	if fields == nil || o.base.Faulty != nil && o.base.Faulty[fields[0]] != nil {
		return // the base has been reported, and the key may be one that could not be read
	}
	fault := diag.New(diag.OverlayUnknownKey, e.place(), o.base.Schema.Name, e.key).WithOther(o.base.Deleted[e.key])
	if !o.faults.Full() {
		fault.Suggest(e.key, o.base.Columns[fields[0]].Strings)
	}
	o.faults.Add(fault)
}
