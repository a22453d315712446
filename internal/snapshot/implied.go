package snapshot

import (
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout/reading"
	"sheetpack/internal/project/lock"
	"sheetpack/internal/source/sources"
)

// The owner and the name of the lock's line for the implied layout.
const impliedOwner, impliedName = "*", "implied"

// chooseImplied settles on the layout that every target's format implies. Like any reading it is pinned: a further
// target does not take it away, and a project that was built without it goes on so until its lock is updated.
func (s *Snapshot) chooseImplied() {
	asked := distinct(s.options.Layouts)
	pinned, isPinned := s.Lock.Get(lock.Layout, impliedOwner, impliedName)
	_, wasBuilt := s.Lock.Get(lock.PackVersion, "*", "version")
	switch {
	case isPinned && slices.Contains(asked, pinned):
		s.implied = pinned
	case len(asked) != 1 || asked[0] == "":
	case !wasBuilt || s.options.UpdateLock:
		s.implied = asked[0]
	case slices.ContainsFunc(s.files, s.wouldTakeImplied):
		s.Faults.Add(diag.New(diag.LayoutNotAdopted, diag.Place{File: lock.FileName}, asked[0]))
	}
	if s.implied != "" {
		s.Lock.Pin(lock.Layout, impliedOwner, impliedName, s.implied)
	}
}

func (s *Snapshot) wouldTakeImplied(f *sourceFile) bool {
	return sources.IsBook(f.Extension()) && reading.TakesImplied(s.Project.Stated(f.Name).Layout(""))
}
