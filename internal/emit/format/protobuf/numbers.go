package protobuf

import (
	"google.golang.org/protobuf/encoding/protowire"

	"sheetpack/internal/model/schema"
)

// Field numbers from ownNumbers up are sheetpack's, so that no column ever meets one.
const (
	ownNumbers     = 100_000
	paddingNumber  = ownNumbers
	checksumNumber = ownNumbers + 1

	reservedCount = int(protowire.LastReservedNumber - protowire.FirstReservedNumber + 1)
	highestPinned = ownNumbers - 1 - reservedCount
)

// The fields of the messages that hold a list, a map or an optional, and of those that are a map's entries.
const (
	contentNumber = 1
	keyNumber     = 1
	valueNumber   = 2
)

// FieldNumber maps the number pinned for a table or a column to its field, stepping over the range that protobuf reserves.
func FieldNumber(pinned int) protowire.Number {
	if pinned >= int(protowire.FirstReservedNumber) {
		pinned += reservedCount
	}
	return protowire.Number(pinned)
}

// subtypeNumber is the field, in its parent's message, that holds a subtype's own fields.
func subtypeNumber(s *schema.Struct) protowire.Number { return ownNumbers + protowire.Number(s.ID) }
