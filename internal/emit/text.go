package emit

import (
	"strings"

	"github.com/zeebo/xxh3"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/backends"
	"sheetpack/internal/emit/format"
	"sheetpack/internal/emit/spec/packspec"
	"sheetpack/internal/model/locale"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/project"
	"sheetpack/internal/snapshot"
	"sheetpack/internal/support/cache"
	"sheetpack/internal/support/parallel"
	"sheetpack/internal/translate"
)

// settleLocales gives a target the locales that it carries, if it states none.
func (t *Built) settleLocales(settings *locale.Settings, faults *diag.List) {
	target := t.Target
	if settings != nil && len(target.Locales) > 1 && t.backend.Format.SplitText == nil {
		place := diag.Place{File: project.FileName}
		faults.Add(diag.New(diag.SeveralLocales, place, target.Format).WithPath(target.Name))
	}
	target.Locales = localesOf(target, settings)
}

func localesOf(t *project.Target, settings *locale.Settings) []string {
	switch {
	case settings == nil || t.Locales != nil:
		return t.Locales
	case backends.FormatOf(t).SplitText != nil:
		return settings.All()
	}
	return []string{settings.Source}
}

// textTable describes the table that holds another's text in a locale.
func textTable(of *schema.Table, locale string) *schema.Table {
	return &schema.Table{
		Name:  packspec.InLocale(of.Name, locale),
		File:  packspec.InLocale(of.File, locale),
		Shape: schema.Keyless,
		Place: of.Place,
	}
}

// checkTextFiles reports a table called Items.ja beside the text of Items.
func (j *job) checkTextFiles(faults *diag.List) {
	if j.backend.Format.SplitText == nil || j.Target.Locales == nil {
		return
	}
	byFile := map[string]*schema.Table{}
	for _, t := range j.Schema.Tables {
		byFile[strings.ToLower(t.File)] = t
	}
	for _, t := range j.Schema.Tables {
		for _, name := range j.Target.Locales {
			if other := byFile[strings.ToLower(textTable(t, name).File)]; other != nil && t.HoldsText() {
				faults.Add(diag.New(diag.TextFileTaken, other.Place, other.Name, t.Name).WithOther(t.Place))
			}
		}
	}
}

// encodeWithText is for a table that the target gets with some of its text.
func (e *emitter) encodeWithText(j *job, t *snapshot.Table, own *cache.Derived[viewed], faults *diag.List) []part {
	definition := j.Schema.Table(t.Schema.Name)
	locales := j.Target.Locales
	if j.backend.Format.SplitText == nil {
		localised := cache.Derive(e.cache, localise{own, t.Text.Words[locales[0]]})
		return []part{{definition, cache.Do(e.cache, encodeTable{localised, j.settings}, faults)}}
	}
	split := cache.Derive(e.cache, splitText{own, j.settings})
	parts := make([]part, 1+len(locales))
	found := make([]diag.List, len(parts))
	parallel.For(len(parts), func(i int) {
		step := encodeTable{Settings: j.settings}
		if i == 0 {
			parts[i].definition = definition
			step.View = cache.Derive(e.cache, withoutText{own, split})
		} else {
			parts[i].definition = textTable(definition, locales[i-1])
			text := onlyText{Definition: parts[i].definition, Split: split, Words: t.Text.Words[locales[i-1]]}
			if e.cache != nil {
				text.Hash = cache.Do(e.cache, hashWords{own, text.Words}, &diag.List{})
			}
			step.View = cache.Derive(e.cache, text)
		}
		parts[i].encoded = cache.Do(e.cache, step, &found[i])
	})
	for i := range parts {
		faults.Merge(&found[i])
		if i > 0 {
			parts[i].Rows = 0
		}
	}
	return parts
}

type localise struct {
	View  *cache.Derived[viewed]
	Words *cache.Derived[[]string]
}

func (s localise) Run(*diag.List) viewed {
	v := s.View.Get()
	v.Table = translate.Localise(v.Table, s.Words.Get())
	return v
}

type splitText struct {
	View     *cache.Derived[viewed]
	Settings *cache.Derived[settings]
}

func (s splitText) Run(*diag.List) format.Split {
	t := s.Settings.Get()
	return t.Backend.Format.SplitText(s.View.Get().Table, t.Target.Locales[0])
}

type withoutText struct {
	View  *cache.Derived[viewed]
	Split *cache.Derived[format.Split]
}

func (s withoutText) Run(*diag.List) viewed {
	v := s.View.Get()
	v.Table = s.Split.Get().Rest
	return v
}

type onlyText struct {
	Definition *schema.Table
	Split      *cache.Derived[format.Split]
	// Words come from a whole PO file. Hash stands for them, so that edits for other tables encode nothing here.
	Words *cache.Derived[[]string] `fingerprint:"-"`
	Hash  uint64
}

func (s onlyText) Run(*diag.List) viewed {
	split := s.Split.Get()
	definition := *s.Definition
	definition.Fields = []*schema.Field{{Name: split.Column, Type: &schema.Type{Kind: schema.String}}}
	t := table.New(&definition)
	t.Len = len(split.Numbers)
	t.Columns[0].Strings = translate.Pick(s.Words.Get(), split.Numbers)
	return viewed{Table: t}
}

// hashWords gives the share of the data version that a table's text has in one locale.
type hashWords struct {
	View  *cache.Derived[viewed]
	Words *cache.Derived[[]string]
}

func (s hashWords) Run(*diag.List) uint64 {
	words := s.Words.Get()
	var hash uint64
	s.View.Get().MapLeaves(func(c *table.Column) *table.Column {
		for _, number := range c.Texts {
			hash = xxh3.HashStringSeed(words[number], hash+1)
		}
		return c
	})
	return hash
}
