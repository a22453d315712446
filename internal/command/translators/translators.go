// Package translators makes the files that translators work in, and takes their work back.
package translators

import (
	"context"
	"maps"
	"slices"
	"unicode"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit"
	"sheetpack/internal/model/locale"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project"
	"sheetpack/internal/snapshot"
	"sheetpack/internal/translate"
)

// Project is the texts of a project that has locales.
type Project struct {
	*snapshot.Snapshot
	settings *locale.Settings
	texts    []*translate.Texts
	clients  []string // the groups of the targets that players get
}

// Open gives nil if the project has errors, under which texts would seem to be gone. Translations may have some.
func Open(ctx context.Context, p *project.Project, faults *diag.List) *Project {
	if p.Text == nil {
		faults.Add(diag.New(diag.NoTextSettings, diag.Place{File: project.FileName}, "sheetpack text"))
		return nil
	}
	s := emit.Analyse(ctx, p, snapshot.Options{SkipTranslations: true})
	if s.Faults.Errors > 0 {
		s.Advise(ctx)
		faults.Merge(&s.Faults)
		return nil
	}
	opened := &Project{Snapshot: s, settings: p.Text, clients: []string{schema.Client}}
	for _, edition := range s.Editions {
		for _, client := range emit.Clients(p, edition.Overlays) {
			opened.clients = append(opened.clients, client.Group)
		}
	}
	for _, text := range opened.versions() {
		opened.texts = append(opened.texts, text.Texts.Get())
	}
	return opened
}

// versions has the text of each table, once for each way that overlays change it.
func (p *Project) versions() (texts []*snapshot.Text) {
	for i := range p.Tables {
		for _, t := range p.Versions(i) {
			if t.Text != nil && !slices.Contains(texts, t.Text) {
				texts = append(texts, t.Text)
			}
		}
	}
	return texts
}

func (p *Project) reachesClients(groups schema.Groups) bool {
	return slices.ContainsFunc(p.clients, groups.Reaches)
}

// Status is how one locale stands.
type Status struct {
	Locale     string  `json:"locale"`
	Texts      int     `json:"texts"`
	Translated int     `json:"translated"`
	OutOfDate  int     `json:"outOfDate"`
	Missing    int     `json:"missing"`
	Coverage   float64 `json:"coverage"` // in percent, rounded down
	WordsLeft  int     `json:"wordsLeft"`
}

// StatusOf has a line for each locale that is translated into, in a checked snapshot.
func StatusOf(s *snapshot.Snapshot) []Status {
	all := []Status{}
	for _, name := range s.Project.Text.Locales {
		counts := s.TextCounts(name)
		status := Status{
			Locale:     name,
			Texts:      counts.Texts,
			Translated: counts.Texts - counts.Stale - counts.Missing,
			OutOfDate:  counts.Stale,
			Missing:    counts.Missing,
			Coverage:   100,
			WordsLeft:  counts.WordsLeft,
		}
		if counts.Texts > 0 {
			status.Coverage = float64(1000*status.Translated/counts.Texts) / 10
		}
		all = append(all, status)
	}
	return all
}

// Characters gives, each once and in order, those that a client in a locale can show. That includes its fallbacks'.
func (p *Project) Characters(name string) string {
	used := map[rune]bool{}
	for _, text := range p.versions() {
		texts := text.Texts.Get().All
		for i, words := range text.Words[name].Get() {
			if p.reachesClients(texts[i].Groups) {
				for _, r := range words {
					used[r] = true
				}
			}
		}
	}
	return string(slices.DeleteFunc(slices.Sorted(maps.Keys(used)), unicode.IsControl))
}
