package xnb

import (
	"maps"
	"path"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/format"
)

// spellings has the ways in which data writes each asset's name, and each folder's, by that in lower case.
type spellings map[string]map[string]bool

// spellingsOf is empty unless the project ignores letter case. Each file must then be named as the game will ask for
// it, which matters on a system that does not.
func spellingsOf(set *format.Set, requests []string) spellings {
	s := spellings{}
	if !set.Target.IgnoreCase {
		return s
	}
	for _, request := range requests {
		for name := withoutExtension(request); name != "." && name != "/"; name = path.Dir(name) {
			folded := strings.ToLower(name)
			if s[folded] == nil {
				s[folded] = map[string]bool{}
			}
			s[folded][name] = true
		}
	}
	for _, request := range requests {
		if written := s.of(withoutExtension(request)); len(written) > 1 {
			set.Faults.Add(diag.New(diag.AssetSpellings, diag.Place{File: written[0]}, strings.Join(written, ", ")))
		}
	}
	return s
}

func (s spellings) of(name string) []string {
	return slices.Sorted(maps.Keys(s[strings.ToLower(name)]))
}

// respell gives a name as data writes it, or else puts it in its folder as data writes that.
func (s spellings) respell(name string) string {
	switch written := s.of(name); {
	case len(written) == 1:
		return written[0]
	case len(s) == 0 || path.Dir(name) == ".":
		return name
	}
	return s.respell(path.Dir(name)) + "/" + path.Base(name)
}
