package lock

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"
	"strings"

	"sheetpack/internal/model/schema"
)

const (
	digestMark  = "~"
	digestBytes = 8
)

// Conceal is for a lock that lies among a client's outputs, once everything has been recorded. If a build for another
// group has used the lock, it takes out the names of all that this build does not deliver. Their numbers stay, under
// digests of the names, so that a later build for that group finds them again.
func (l *Lock) Conceal(whole *schema.Schema) {
	if !l.namesWithheld(whole) {
		return
	}
	delivered := map[series]bool{}
	for key := range l.current {
		delivered[series{key.kind, key.owner}] = true
	}
	for _, key := range slices.Collect(maps.Keys(l.values)) {
		isPastMember := key.kind == EnumValue && delivered[series{key.kind, key.owner}] // an enum is delivered whole
		if l.current[key] || key.kind == PackVersion || key.isConcealed() || isPastMember {
			continue
		}
		switch {
		case key.kind.numbered():
			l.set(key.concealed(), l.values[key])
		case key.kind == Wire: // its value may name a struct or an enum
			l.set(key.concealed(), digest(l.values[key]))
		}
		delete(l.values, key)
	}
}

// namesWithheld reports a pin for something that the project has, and this build does not deliver.
func (l *Lock) namesWithheld(whole *schema.Schema) bool {
	everything := New()
	everything.Record(whole, false)
	for key := range l.values {
		exists := everything.current[key] || key.kind == Reading // those of deleted sheets are dropped
		if exists && !l.current[key] {
			return true
		}
	}
	return false
}

func (e entry) concealed() entry {
	return entry{e.kind, digest(e.owner), digest(e.owner + "\n" + e.name)}
}

func (e entry) isConcealed() bool { return isDigest(e.owner) && isDigest(e.name) }

func digest(name string) string {
	sum := sha256.Sum256([]byte(name))
	return digestMark + hex.EncodeToString(sum[:digestBytes])
}

func isDigest(word string) bool {
	return strings.HasPrefix(word, digestMark) && len(word) == len(digestMark)+2*digestBytes
}
