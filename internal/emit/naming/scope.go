package naming

import (
	"maps"
	"strings"

	"sheetpack/internal/diag"
)

// Taken is a set of names in use.
type Taken map[string]bool

// Derive takes a name that is still free, appending _ until it is.
func (t Taken) Derive(name string) string {
	for t[name] {
		name += "_"
	}
	t[name] = true
	return name
}

// Scope hands out the identifiers of one namespace or type. Designers' names are claimed first and kept as typed;
// the generator's own then make way for them.
type Scope struct {
	namer    Namer
	faults   *diag.List
	reserved map[string]bool
	owners   map[string]owner
	taken    Taken
}

type owner struct {
	name  string
	place diag.Place
}

// NewScope starts a scope in which the generated code itself uses the reserved identifiers.
func (n Namer) NewScope(faults *diag.List, reserved ...string) *Scope {
	words := Words(strings.Join(reserved, " "))
	return &Scope{namer: n, faults: faults, reserved: words, owners: map[string]owner{}, taken: maps.Clone(words)}
}

// Claim gives the identifier of something that a designer named, with _ appended if it is reserved.
// Two names that would get the same one are reported.
func (s *Scope) Claim(name string, place diag.Place) string {
	identifier := s.namer.Identifier(name)
	for s.reserved[identifier] {
		identifier += "_"
	}
	if first, taken := s.owners[identifier]; taken {
		s.faults.Add(diag.New(diag.NameCollision, place, name, first.name, identifier).WithOther(first.place))
	} else {
		s.owners[identifier] = owner{name, place}
		s.taken[identifier] = true
	}
	return identifier
}

// Derive joins identifiers into one that is still free.
func (s *Scope) Derive(words ...string) string {
	joined := strings.ReplaceAll(strings.Join(words, ""), "@", "") // C#'s escape cannot stand inside a name
	return s.taken.Derive(s.namer.escaped(joined))
}

// Free reports whether nothing has the identifier yet.
func (s *Scope) Free(identifier string) bool { return !s.taken[identifier] }
