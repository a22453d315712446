package translators

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"

	"sheetpack/internal/project"
	"sheetpack/internal/snapshot"
	"sheetpack/internal/translate"
	"sheetpack/internal/translate/po"
)

// draft is a locale's PO files, brought up to date with the tables but not yet written.
type draft struct {
	locale           string
	clients, servers *catalog
}

// catalog is one file of a draft.
type catalog struct {
	path     string
	old      *translate.Catalog // nil if there is no such file yet
	header   po.Message
	messages []*message // in reading order, and then the obsolete ones
}

type message struct {
	po.Message
	text *translate.Text // nil for an obsolete one
}

func (d *draft) catalogs() []*catalog { return []*catalog{d.clients, d.servers} }

func (p *Project) draft(name string) *draft {
	folder := p.Project.Path(p.settings.Folder)
	file := name + project.CatalogExtension
	d := &draft{
		locale:  name,
		clients: &catalog{path: filepath.Join(folder, file), header: po.NewHeader(name)},
		servers: &catalog{path: filepath.Join(folder, translate.ServerFolder, file), header: po.NewHeader(name)},
	}
	homes := map[*translate.Catalog]*catalog{}
	var found []*translate.Catalog
	for _, old := range p.Catalogs {
		if old.Locale == name {
			homes[old.Get()] = d.take(old)
			found = append(found, old.Get())
		}
	}
	texts, files, wanted := p.wantedIn(name)
	entries := translate.AllEntries(found)
	matches, claimed := translate.Pair(wanted, entries.All)
	for i, text := range texts {
		home := d.servers
		if p.reachesClients(text.Groups) {
			home = d.clients
		}
		m := &message{text: text}
		if at := int(matches[i].Entry); at >= 0 {
			// What the server's text said before it was reworded for the client stays the server's.
			isOfOtherWords := entries.All[at].Source != wanted[i].Source || entries.All[at].Fuzzy
			if home == d.clients && homes[entries.Catalog(at)] == d.servers && isOfOtherWords {
				claimed[at] = false
			} else {
				m.Message = carry(&entries.All[at], wanted[i].Source, matches[i].State)
			}
		}
		m.Context = wanted[i].Context
		m.Source = wanted[i].Source
		m.File = files[i]
		m.Notes = notesOf(text)
		home.messages = append(home.messages, m)
	}
	for i := range entries.All {
		if !claimed[i] {
			homes[entries.Catalog(i)].retire(entries.All[i].Message())
		}
	}
	return d
}

// take notes a file that exists.
func (d *draft) take(old *snapshot.Catalog) *catalog {
	c := d.clients
	if old.ForServer {
		c = d.servers
	}
	c.path = old.Path
	c.old = old.Get()
	if header := &old.Get().Header; header.Text != "" {
		c.header = header.Message()
		c.header.Text = po.StatingUTF8(header.Text)
	}
	return c
}

// wantedIn lists, each once, the texts whose translations into a locale belong in its files.
func (p *Project) wantedIn(name string) (texts []*translate.Text, files []string, wanted []translate.Wanted) {
	seen := map[translate.Wanted]int{}
	for _, table := range p.texts {
		for i := range table.All {
			if !table.IsForFile(i, name) {
				continue
			}
			text := &table.All[i]
			if at, found := seen[text.Wanted()]; found {
				if p.reachesClients(text.Groups) {
					texts[at] = text
				}
				continue
			}
			seen[text.Wanted()] = len(texts)
			texts = append(texts, text)
			files = append(files, table.Place(i).File)
			wanted = append(wanted, text.Wanted())
		}
	}
	return texts, files, wanted
}

// carry brings a translation over to a text, and marks it if it was made for another source.
func carry(entry *po.Entry, source string, state translate.State) po.Message {
	m := entry.Message()
	if !entry.Fuzzy {
		m.Previous = ""
	}
	if entry.Source != source {
		m.Previous = cmp.Or(m.Previous, entry.Source)
	}
	m.Obsolete = false
	m.Fuzzy = state == translate.Stale
	if !m.Fuzzy {
		m.Text = po.WithEndsOf(source, m.Text)
	}
	return m
}

func notesOf(text *translate.Text) (notes []string) {
	if text.Field.Comment != "" {
		notes = append(notes, text.Field.Comment)
	}
	if limit := text.Limit(); limit != "" {
		notes = append(notes, "length="+limit)
	}
	return notes
}

// retire keeps the work in a message whose text is gone.
func (c *catalog) retire(m po.Message) {
	if m.Text != "" || m.Remarks != nil {
		m.Obsolete = true
		c.messages = append(c.messages, &message{Message: m})
	}
}

// remark keeps words that have no other place. It reports whether they are new there.
func (m *message) remark(words string) bool {
	line := "Also translated as: " + strconv.Quote(words)
	if words == "" || words == m.Text || slices.Contains(m.Remarks, line) {
		return false
	}
	m.Remarks = append(m.Remarks, line)
	return true
}

// bytes folds messages with one context and source into the first, since gettext refuses a second.
func (c *catalog) bytes() []byte {
	firsts := map[translate.Wanted]*message{}
	var kept []*message
	for _, m := range c.messages {
		key := translate.Wanted{Context: m.Context, Source: m.Source}
		first := firsts[key]
		if first == nil {
			firsts[key] = m
			kept = append(kept, m)
			continue
		}
		first.Remarks = append(first.Remarks, m.Remarks...)
		first.remark(m.Text)
	}
	messages := []po.Message{c.header}
	for _, m := range kept {
		messages = append(messages, m.Message)
	}
	if c.old == nil {
		return po.Write(messages, "")
	}
	return c.old.Rewrite(messages)
}
