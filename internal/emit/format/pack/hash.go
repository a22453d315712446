package pack

import (
	"math"
	"slices"

	"sheetpack/internal/model/schema"
	reader "sheetpack/runtime/go"
)

const mostLoadPercent = 70

func (x *indexed) hashOf(group int) (hash reader.KeyHash) {
	row := x.firstRow(group)
	for _, c := range x.columns {
		switch c.Type.Kind.Storage() {
		case schema.InStrings:
			hash = hash.WithText(c.Strings[row])
		case schema.InFloats:
			hash = hash.WithFloat(c.Floats[row])
		case schema.InInts:
			hash = hash.WithInteger(c.Ints[row], c.Type.Kind.IsWide())
		case schema.InParts: // no lookup has one
		}
	}
	return hash
}

type hashed struct {
	hash  reader.KeyHash
	entry uint32
}

// hash writes the hash finder. Each bucket of keys gets a nudge that starts all of them on empty slots, so that a
// reader nearly always finds a key at its first probe, and its processor has no branch to guess wrong.
func (w *writer) hash(x *indexed, slotBits uint8, entryBits int) {
	slots := make([]uint32, 1<<slotBits)
	nudges := make([]byte, 1<<(slotBits-2))
	for _, keys := range x.bucketsBySize(slotBits) {
		nudge := freeingNudge(keys, slots, slotBits)
		nudges[keys[0].hash.Bucket(slotBits)] = nudge
		for _, key := range keys {
			at, check := key.hash.Start(slotBits, nudge)
			for slots[at] != 0 {
				at = (at + 1) & (len(slots) - 1)
			}
			slots[at] = check<<entryBits + key.entry + 1
		}
	}
	w.byte(reader.HashFinder)
	w.byte(slotBits)
	w.byte(byte(entryBits))
	w.data = append(w.data, nudges...)
	w.values += int64(len(slots))
	w.packed(slots, frame{scale: 1, width: entryBits + reader.CheckBits})
}

// bucketsBySize puts the fullest buckets first, while there are still many slots to choose from.
func (x *indexed) bucketsBySize(slotBits uint8) [][]hashed {
	hashes := make([]reader.KeyHash, x.groups())
	next := make([]int32, 1<<(slotBits-2))
	for group := range hashes {
		hashes[group] = x.hashOf(group)
		next[hashes[group].Bucket(slotBits)]++
	}
	var bySize [8][][]hashed
	keys := make([]hashed, len(hashes))
	start := int32(0)
	for bucket, size := range next {
		if size > 0 {
			class := len(bySize) - min(int(size), len(bySize))
			bySize[class] = append(bySize[class], keys[start:start+size])
		}
		next[bucket] = start
		start += size
	}
	for group, hash := range hashes {
		bucket := hash.Bucket(slotBits)
		keys[next[bucket]] = hashed{hash, x.entry(group)}
		next[bucket]++
	}
	return slices.Concat(bySize[:]...)
}

// freeingNudge returns the first nudge that starts every key on an empty slot, or 0 if there is none.
func freeingNudge(keys []hashed, slots []uint32, slotBits uint8) uint8 {
	for nudge := range math.MaxUint8 + 1 {
		var taken uint32
		for _, key := range keys {
			at, _ := key.hash.Start(slotBits, uint8(nudge))
			taken |= slots[at]
		}
		if taken == 0 {
			return uint8(nudge)
		}
	}
	return 0
}
