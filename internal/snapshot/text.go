package snapshot

import (
	"slices"
	"strconv"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/locale"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/support/cache"
	"sheetpack/internal/support/parallel"
	"sheetpack/internal/translate"
)

// Catalog is one of a project's PO files, which is parsed when it is first asked for.
type Catalog struct {
	Path      string
	Locale    string
	ForServer bool
	*cache.Derived[*translate.Catalog]
}

type parseCatalog struct {
	Name, Locale string
	All          []string
	Data         []byte
}

func (s parseCatalog) Run(faults *diag.List) *translate.Catalog {
	return translate.ReadCatalog(s.Name, s.Locale, s.All, s.Data, faults)
}

// report is a step that is only there to answer for the faults of a derived value.
type report[Value any] struct{ Value *cache.Derived[Value] }

func (s report[Value]) Run(faults *diag.List) bool {
	s.Value.Report(faults)
	return true
}

type collectTexts struct{ Values *cache.Derived[*table.Table] }

func (s collectTexts) Run(faults *diag.List) *translate.Texts {
	return translate.Collect(s.Values.Get(), faults)
}

type translateTexts struct {
	Texts    *cache.Derived[*translate.Texts]
	Locale   translate.Locale
	Catalogs []*cache.Derived[*translate.Catalog]
}

func (s translateTexts) Run(faults *diag.List) *translate.Translations {
	return translate.Translate(s.Texts.Get(), s.Locale, getAll(s.Catalogs), faults)
}

type countTranslations struct {
	Translations *cache.Derived[*translate.Translations]
}

func (s countTranslations) Run(faults *diag.List) translate.Counts {
	return s.Translations.Report(faults).Counts
}

// wording is a translate.Wording that is not made until it is needed.
type wording struct {
	Texts  *cache.Derived[*translate.Texts]
	Chain  []*cache.Derived[*translate.Translations]
	Pseudo bool
}

func (w wording) get() translate.Wording {
	return translate.Wording{Texts: w.Texts.Get(), Chain: getAll(w.Chain), Pseudo: w.Pseudo}
}

type resolveWords struct {
	Own     wording
	Lenders []wording
}

func (s resolveWords) Run(*diag.List) []string {
	var lenders []translate.Wording
	for _, lender := range s.Lenders {
		lenders = append(lenders, lender.get())
	}
	return s.Own.get().Resolve(lenders)
}

func getAll[Value any](derived []*cache.Derived[Value]) []Value {
	values := make([]Value, len(derived))
	for i, d := range derived {
		values[i] = d.Get()
	}
	return values
}

// Text is the translated strings of a table.
type Text struct {
	Texts *cache.Derived[*translate.Texts]
	// Translations has each locale that is translated into, and Counts the same once the table has been checked.
	Translations map[string]*cache.Derived[*translate.Translations]
	Counts       map[string]translate.Counts
	// Words has every locale, with its fallbacks settled.
	Words map[string]*cache.Derived[[]string]
}

// planText gives a Text to each table that has any.
func (s *Snapshot) planText(tables []*Table) {
	settings := s.Project.Text
	c := s.options.Cache
	lacksText := func(t *Table) bool { return settings == nil || !t.Schema.HoldsText() }
	tables = slices.DeleteFunc(slices.Clone(tables), lacksText)
	for _, t := range tables {
		t.Text = &Text{
			Texts:        cache.Derive(c, collectTexts{t.Values}),
			Translations: map[string]*cache.Derived[*translate.Translations]{},
			Counts:       map[string]translate.Counts{},
			Words:        map[string]*cache.Derived[[]string]{},
		}
		for _, name := range settings.Locales {
			own := translate.Locale{Name: name, Required: slices.Contains(settings.Require, name)}
			t.Text.Translations[name] = cache.Derive(c, translateTexts{t.Text.Texts, own, s.catalogsOf(name)})
		}
	}
	for _, t := range tables {
		lenders := t.lenders()
		for _, name := range settings.All() {
			step := resolveWords{Own: t.Text.wordingIn(name, settings)}
			for _, lender := range lenders {
				step.Lenders = append(step.Lenders, lender.Text.wordingIn(name, settings))
			}
			t.Text.Words[name] = cache.Derive(c, step)
		}
	}
}

func (t *Text) wordingIn(name string, settings *locale.Settings) wording {
	w := wording{Texts: t.Texts, Pseudo: name == settings.Pseudo}
	for _, link := range settings.Chain(name) {
		w.Chain = append(w.Chain, t.Translations[link])
	}
	return w
}

// lenders are the tables whose texts this one's references read as.
func (t *Table) lenders() []*Table {
	lends := map[*schema.Table]bool{}
	seen := map[*schema.Struct]bool{}
	for _, field := range t.Schema.Fields {
		field.Type.Walk(seen, func(part *schema.Type) { lends[part.Ref] = lends[part.Ref] || part.Translated })
	}
	return slices.DeleteFunc(slices.Clone(t.References), func(other *Table) bool { return !lends[other.Schema] })
}

func (s *Snapshot) catalogsOf(name string) (own []*cache.Derived[*translate.Catalog]) {
	for _, catalog := range s.Catalogs {
		if catalog.Locale == name {
			own = append(own, catalog.Derived)
		}
	}
	return own
}

// checkText needs a table that has passed its other checks.
func (s *Snapshot) checkText(t *Table, faults *diag.List) {
	c := s.options.Cache
	cache.Do(c, report[*translate.Texts]{t.Text.Texts}, faults)
	if s.partial {
		return
	}
	names := s.Project.Text.Locales
	counts := make([]translate.Counts, len(names))
	found := make([]diag.List, len(names))
	parallel.For(len(names), func(i int) {
		counts[i] = cache.Do(c, countTranslations{t.Text.Translations[names[i]]}, &found[i])
	})
	for i, name := range names {
		t.Text.Counts[name] = counts[i]
		if !s.options.SkipTranslations {
			faults.Merge(&found[i])
		}
	}
}

// TextCounts adds up how a locale stands, in a checked snapshot.
func (s *Snapshot) TextCounts(name string) (sum translate.Counts) {
	left := func(t *Table) int { return t.Text.Counts[name].Missing + t.Text.Counts[name].Stale }
	for i, t := range s.Tables {
		if t.Text != nil {
			worst := slices.MaxFunc(s.Versions(i), func(a, b *Table) int { return left(a) - left(b) })
			sum.Add(worst.Text.Counts[name])
		}
	}
	return sum
}

func (s *Snapshot) reportFallbacks() {
	if s.Project.Text == nil || s.Faults.Errors > 0 {
		return
	}
	for _, name := range s.Project.Text.Locales {
		counts := s.TextCounts(name)
		if left := counts.Missing + counts.Stale; left > 0 {
			place := diag.Place{File: s.Project.Name(s.Project.Path(s.Project.Text.Folder))}
			args := []string{name, strconv.Itoa(left), strconv.Itoa(counts.Texts), strconv.Itoa(counts.Stale)}
			s.Faults.Add(diag.New(diag.Untranslated, place, args...))
		}
	}
}
