package emit

import (
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/table"
	"sheetpack/internal/project"
	"sheetpack/internal/snapshot"
	"sheetpack/internal/support/cache"
)

// tableEncoder encodes one table for every target. Targets that get the same of it share the work.
type tableEncoder struct {
	*emitter
	index       int
	definitions map[string]cache.Key // by group
	views       map[sameView]*cache.Derived[viewed]
}

// sameView is equal wherever a table looks the same.
type sameView struct {
	values     *cache.Derived[*table.Table]
	text       *snapshot.Text
	definition cache.Key
	group      string // empty if everyone gets every row
}

type sameFiles struct {
	view     *cache.Derived[viewed]
	encoding cache.Key
}

type sameShare struct {
	view    *cache.Derived[viewed]
	locales string
}

// encodingOf is equal for targets that make the same files of the same table.
func encodingOf(t project.Target) cache.Key {
	t.Name, t.Group, t.Data, t.Code = "", "", "", ""
	t.Overlays = nil
	return cache.Fingerprint(t)
}

func (e *emitter) encode(index int, faults *diag.List) {
	own := tableEncoder{e, index, map[string]cache.Key{}, map[sameView]*cache.Derived[viewed]{}}
	own.hashForClients()
	own.encodeForTargets(faults)
}

func (e tableEncoder) hashForClients() {
	shares := map[sameShare]uint64{}
	for edition, clients := range e.clients {
		t := edition.Tables[e.index]
		for _, client := range clients {
			same := sameShare{e.viewOf(t, client.Group), strings.Join(client.Locales, ",")}
			if _, done := shares[same]; !done && same.view != nil {
				shares[same] = e.shareOf(t, client, same.view)
			}
			client.shares[e.index] = shares[same]
		}
	}
}

func (e tableEncoder) encodeForTargets(faults *diag.List) {
	done := map[sameFiles][]part{}
	for _, j := range e.jobs {
		t := j.edition.Tables[e.index]
		same := sameFiles{e.viewOf(t, j.Target.Group), j.encoding}
		switch definition := j.Schema.Table(t.Schema.Name); {
		case same.view == nil, done[same] != nil:
		case t.Text != nil && definition.HoldsText():
			done[same] = e.encodeWithText(j, t, same.view, faults)
		default:
			done[same] = []part{{definition, cache.Do(e.cache, encodeTable{same.view, j.settings}, faults)}}
		}
		j.tables[e.index] = done[same]
	}
}

// viewOf is nil if the group gets nothing of the table.
func (e tableEncoder) viewOf(t *snapshot.Table, group string) *cache.Derived[viewed] {
	step := view{Values: t.Values, Definition: e.schemas[group].Table(t.Schema.Name), Group: group}
	if step.Definition == nil {
		return nil
	}
	if _, known := e.definitions[group]; !known && len(e.schemas) > 1 {
		e.definitions[group] = cache.Fingerprint(step.Definition)
	}
	same := sameView{values: t.Values, text: t.Text, definition: e.definitions[group]}
	if t.FlagsRows() {
		same.group = group
	}
	if e.views[same] != nil {
		return e.views[same]
	}
	if t.Text != nil {
		step.Texts = t.Text.Texts
	}
	for _, other := range t.References {
		step.References = append(step.References, other.Definition)
	}
	e.views[same] = cache.Derive(e.cache, step)
	return e.views[same]
}
