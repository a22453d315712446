package lock

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
)

// IsLock recognises a lock under any name.
func IsLock(data []byte) bool {
	firstLine, _, _ := strings.Cut(heading, "\n")
	return bytes.HasPrefix(data, []byte(firstLine))
}

// Merge joins two changed versions of a lock, pin by pin. A pin that both changed is a conflict, which is written
// between git's markers, unless ours wins. Where each gave one number to a new name, ours keeps it, and the next
// build numbers theirs.
func Merge(base, ours, theirs *Lock, oursWins bool, file string, faults *diag.List) []byte {
	merged := New()
	conflicts := ""
	all := maps.Clone(ours.values)
	maps.Copy(all, theirs.values)
	contested := contestedNumbers(base, ours, theirs)
	for _, key := range slices.SortedFunc(maps.Keys(all), compareEntries) {
		before, mine, other := base.line(key), ours.line(key), theirs.line(key)
		from := ours
		switch holder, isContested := contested[key]; {
		case isContested && key.kind == Wire, other == before, other == mine:
		case isContested:
			faults.Add(diag.New(diag.NumberGivenTwice, diag.Place{File: file}, key.owner, holder, key.name, all[key]))
		case mine == before:
			from = theirs
		case !oursWins:
			fault := diag.New(diag.PinConflict, diag.Place{File: file}, key.owner+" "+string(key.kind)+" "+key.name)
			fault.Versions = []string{base.values[key], ours.values[key], theirs.values[key]}
			faults.Add(fault)
			conflicts += "<<<<<<< ours\n" + mine + "||||||| base\n" + before + "=======\n" + other + ">>>>>>> theirs\n"
			continue
		}
		if value, pinned := from.values[key]; pinned {
			merged.set(key, value)
		}
	}
	return append(merged.Bytes(), conflicts...)
}

// contestedNumbers finds their pins of a number that we have given to another name, with that name.
func contestedNumbers(base, ours, theirs *Lock) map[entry]string {
	contested := map[entry]string{}
	for key, value := range theirs.values {
		number, err := strconv.Atoi(value)
		isNew := base.line(key) == "" && ours.line(key) == ""
		if err != nil || !key.kind.numbered() || key.kind == PackVersion || !isNew {
			continue
		}
		for _, holder := range ours.Holders(key.kind, key.owner, number) {
			if slices.Contains(theirs.Holders(key.kind, key.owner, number), holder) { // they mean it as an alias
				continue
			}
			contested[key] = holder
			if key.kind == FieldNumber {
				contested[entry{Wire, key.owner, value}] = holder
			}
		}
	}
	return contested
}

func compareEntries(a, b entry) int {
	return cmp.Or(cmp.Compare(a.owner, b.owner), cmp.Compare(a.kind, b.kind), cmp.Compare(a.name, b.name))
}
