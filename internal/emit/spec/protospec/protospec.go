// Package protospec is what the protobuf format and the generators of its readers agree on.
package protospec

import (
	"fmt"

	"google.golang.org/protobuf/encoding/protowire"

	"sheetpack/internal/model/schema"
	"sheetpack/internal/project"
)

// Format is the name of the format in a target.
const Format = "protobuf"

// BundleMessage names the message of all tables and, unless the target says otherwise, its file.
const BundleMessage = "StaticData"

// Field numbers from OwnNumbers up are sheetpack's, so that no column ever meets one.
const (
	OwnNumbers     = 100_000
	PaddingNumber  = OwnNumbers
	ChecksumNumber = OwnNumbers + 1

	reservedCount = int(protowire.LastReservedNumber - protowire.FirstReservedNumber + 1)
	HighestPinned = OwnNumbers - 1 - reservedCount
)

// The fields of the messages that hold a list, a map or an optional, and of those that are a map's entries.
const (
	ContentNumber = 1
	KeyNumber     = 1
	ValueNumber   = 2
)

// FieldNumber maps the number pinned for a table or a column to its field, past those that protobuf reserves.
func FieldNumber(pinned int) protowire.Number {
	if pinned >= int(protowire.FirstReservedNumber) {
		pinned += reservedCount
	}
	return protowire.Number(pinned)
}

// SubtypeNumber is the field, in its parent's message, that holds a subtype's own fields.
func SubtypeNumber(s *schema.Struct) protowire.Number { return OwnNumbers + protowire.Number(s.ID) }

// Bundled reports whether the target has one file for all tables, and not one for each.
func Bundled(target *project.Target) bool { return target.Bundled(true) }

// Compressed reports whether the format gzips the target's files.
func Compressed(target *project.Target) bool {
	if target.Compress == nil {
		return Bundled(target)
	}
	return *target.Compress
}

// InBCLForm reports that a target sends a scalar as a message, in the way that protobuf-net does by default.
func InBCLForm(kind schema.Kind, target *project.Target) bool {
	return target.BCLTypes && (kind == schema.DateTime || kind == schema.Duration || kind == schema.Decimal)
}

// WireType says how a target sends a scalar.
func WireType(kind schema.Kind, target *project.Target) protowire.Type {
	switch {
	case kind == schema.String, kind == schema.Decimal, InBCLForm(kind, target):
		return protowire.BytesType
	case kind == schema.Float:
		return protowire.Fixed32Type
	case kind == schema.Double:
		return protowire.Fixed64Type
	}
	return protowire.VarintType
}

// Packable reports whether a list of the type is written as one packed record.
func Packable(item *schema.Type, target *project.Target) bool {
	return item.Kind.IsScalar() && WireType(item.Kind, target) != protowire.BytesType
}

// TypeText spells a type as it is sent: as a sheet would, but references and asset paths as what is stored for them.
func TypeText(t *schema.Type, target *project.Target) string {
	text := t.Stored().String()
	for part := t; part != nil; part = part.Elem {
		if InBCLForm(part.Kind, target) || part.Key != nil && InBCLForm(part.Key.Kind, target) {
			return "bcl:" + text
		}
	}
	return text
}

// Signature is how a table's file describes a column, so that code can tell whether it is still the one it knows.
func Signature(field *schema.Field, target *project.Target) string {
	return fmt.Sprintf("%s %s = %d", TypeText(field.Type, target), field.StoredName(), FieldNumber(field.Number))
}
