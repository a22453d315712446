package translators

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/model/locale"
	"sheetpack/internal/model/value"
	"sheetpack/internal/project"
	"sheetpack/internal/source/sources"
	"sheetpack/internal/translate"
	"sheetpack/internal/translate/po"
)

// line is one translation that has come back.
type line struct {
	context, source, words string
	sourceDigest           string
	before                 string // the digest of the translation that was sent out, if that is known
	isDraft                bool
	place                  diag.Place
}

// Imported is what a file would bring.
type Imported struct {
	Locale string
	Taken  int
	Files  []File
}

type importer struct {
	*draft
	keepBoth bool
	faults   *diag.List

	byContext map[string][]*message
	bySource  map[string][]*message // by digest
}

// Import takes in a vendor's workbook or PO file. A line that cannot simply be taken is an error; or, with keepBoth, it
// is kept beside what is there, for a translator to settle.
func (p *Project) Import(name string, data []byte, keepBoth bool, faults *diag.List) Imported {
	read := readWorkbook
	if sources.Extension(name) == project.CatalogExtension {
		read = readPO
	}
	stated, lines := read(name, data, faults)
	stem := layout.Stem(filepath.ToSlash(name))
	own := locale.Among(p.settings.Locales, stated)
	if stated == "" || sources.Extension(name) == project.CatalogExtension {
		own = p.localeOf(stated, stem)
	}
	if faults.Errors > 0 {
		return Imported{}
	}
	if own == "" {
		known := strings.Join(p.settings.Locales, ", ")
		faults.Add(diag.New(diag.UnknownLocale, diag.Place{File: name}, cmp.Or(stated, stem), known))
		return Imported{}
	}
	i := newImporter(p.draft(own), keepBoth, faults)
	imported := Imported{Locale: own}
	for _, l := range lines {
		if value.Trim(l.words) != "" && i.take(l) {
			imported.Taken++
		}
	}
	imported.Files = i.files()
	return imported
}

// localeOf goes by what a file states, and by its name where that leaves a choice. It may give "".
func (p *Project) localeOf(stated, stem string) string {
	meant, isTag := locale.Meant(p.settings.Locales, stated)
	switch {
	case !isTag:
		return locale.Among(p.settings.Locales, stem)
	case len(meant) == 1:
		return meant[0]
	}
	return locale.Among(meant, stem)
}

func readPO(name string, data []byte, faults *diag.List) (stated string, lines []line) {
	file := translate.ReadCatalog(name, "", nil, data, faults)
	for _, entry := range file.Entries() {
		if !entry.Obsolete {
			lines = append(lines, line{
				context:      entry.Context,
				source:       entry.Source,
				words:        entry.Text,
				sourceDigest: digest(entry.Source),
				isDraft:      entry.Fuzzy,
				place:        diag.Place{File: name, Row: int(entry.Line)},
			})
		}
	}
	return file.Language(), lines
}

func newImporter(d *draft, keepBoth bool, faults *diag.List) *importer {
	i := &importer{d, keepBoth, faults, map[string][]*message{}, map[string][]*message{}}
	for _, m := range slices.Concat(d.clients.messages, d.servers.messages) {
		i.byContext[m.Context] = append(i.byContext[m.Context], m)
		if !m.Obsolete {
			i.bySource[digest(m.Source)] = append(i.bySource[digest(m.Source)], m)
		}
	}
	return i
}

// take reports whether the line changed anything.
func (i *importer) take(l line) bool {
	sameContext := i.byContext[l.context]
	isOwn := func(m *message) bool { return !m.Obsolete && digest(m.Source) == l.sourceDigest }
	if at := slices.IndexFunc(sameContext, isOwn); at >= 0 {
		return i.update(sameContext[at], l)
	}
	if len(sameContext) > 0 && !sameContext[0].Obsolete {
		m := sameContext[0]
		return i.refuse(m, l, diag.New(diag.SourceChanged, l.place, m.Source).WithText(l.source))
	}
	if renamed := i.bySource[l.sourceDigest]; len(renamed) == 1 && renamed[0].isAsSent(l) {
		return i.update(renamed[0], l)
	}
	gone := diag.New(diag.TextGone, l.place).WithText(l.source)
	if len(sameContext) > 0 {
		return i.refuse(sameContext[0], l, gone)
	}
	m := &message{Message: po.Message{Context: l.context, Source: cmp.Or(l.source, "?"), Obsolete: true}}
	i.byContext[l.context] = []*message{m}
	home := i.clients
	if i.servers.messages != nil { // nothing says whose text it was
		home = i.servers
	}
	home.messages = append(home.messages, m)
	return i.refuse(m, l, gone)
}

// isAsSent reports that nobody has translated the message since the line was sent out.
func (m *message) isAsSent(l line) bool {
	return value.Trim(m.Text) == "" || digest(m.Text) == l.before || digest(m.Text) == digest(l.words)
}

func (i *importer) update(m *message, l line) bool {
	l.words = po.WithEndsOf(m.Source, l.words)
	if digest(m.Text) == digest(l.words) && (!m.Fuzzy || l.isDraft) {
		return false
	}
	if !m.isAsSent(l) && !m.Fuzzy {
		return i.refuse(m, l, diag.New(diag.TranslatedSince, l.place, m.Text).WithText(l.words))
	}
	if fault := translate.Check(m.text, l.words); fault != nil && !l.isDraft {
		fault.Place = l.place
		if fault.Code.Severity() == diag.Error {
			return i.refuse(m, l, fault)
		}
		i.faults.Add(fault.WithPath(m.Context))
	}
	replaced := m.Text
	wasSent := m.isAsSent(l)
	m.Text = l.words
	m.Fuzzy = l.isDraft
	if !wasSent {
		m.remark(replaced)
	}
	return true
}

// refuse reports a line, or keeps its words where no build will use them.
func (i *importer) refuse(m *message, l line, fault *diag.Diagnostic) bool {
	if !i.keepBoth {
		i.faults.Add(fault.WithPath(l.context))
		return false
	}
	if value.Trim(m.Text) != "" {
		return m.remark(l.words)
	}
	m.Text = l.words
	m.Fuzzy = !m.Obsolete
	if digest(m.Source) != l.sourceDigest {
		m.Previous = l.source
	}
	return true
}
