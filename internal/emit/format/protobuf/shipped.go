package protobuf

import (
	"encoding/binary"
	"iter"
	"strconv"
	"strings"

	"google.golang.org/protobuf/encoding/protowire"

	"sheetpack/internal/emit/spec/protospec"
	"sheetpack/internal/support/lazy"
)

// Shipped is a data file read back without the schema that it was made from.
type Shipped struct {
	// Table is what a table's own file says of itself. It is nil for a bundle, which says nothing.
	Table *ShippedTable
	data  []byte
}

type ShippedTable struct {
	Name    string
	Columns []ShippedColumn
	Lookups []ShippedLookup
}

// ShippedColumn is a Signature taken apart.
type ShippedColumn struct {
	Type, Name string
	Number     protowire.Number
}

type ShippedLookup struct {
	Columns []string
	Unique  bool
}

// wireRecord is one field of a message as it was sent.
type wireRecord struct {
	number protowire.Number
	wire   protowire.Type
	bytes  []byte // the content, for protowire.BytesType
	bits   uint64 // the content, for the other types
}

// wireRecords yields the fields of a message, as far as it is one.
func wireRecords(message []byte) iter.Seq[wireRecord] {
	return func(yield func(wireRecord) bool) {
		for rest := message; len(rest) > 0; {
			number, wire, size := protowire.ConsumeField(rest)
			if size < 0 {
				return
			}
			record := wireRecord{number: number, wire: wire}
			_, _, tagSize := protowire.ConsumeTag(rest)
			switch content := rest[tagSize:size]; wire {
			case protowire.BytesType:
				record.bytes, _ = protowire.ConsumeBytes(content)
			case protowire.VarintType:
				record.bits, _ = protowire.ConsumeVarint(content)
			default:
				var padded [8]byte
				copy(padded[:], content)
				record.bits = binary.LittleEndian.Uint64(padded[:])
			}
			if !yield(record) {
				return
			}
			rest = rest[size:]
		}
	}
}

func isWholeMessage(data []byte) bool {
	for len(data) > 0 {
		_, wire, size := protowire.ConsumeField(data)
		if size < 0 || wire == protowire.StartGroupType {
			return false
		}
		data = data[size:]
	}
	return true
}

// ReadShipped takes a bundle or a table's file, out of its envelope. It returns nil for anything else.
func ReadShipped(data []byte) *Shipped {
	if !isWholeMessage(data) {
		return nil
	}
	for record := range wireRecords(data) {
		if record.wire != protowire.BytesType && record.number != protospec.ChecksumNumber {
			return nil
		}
	}
	return &Shipped{Table: describedTable(data), data: data}
}

var signatureForm = lazy.Regexp(`(?s)^(\S+) (.+) = (\d{1,9})$`)

// describedTable returns nil unless the message has one name, and columns that are all signatures.
func describedTable(data []byte) *ShippedTable {
	var table ShippedTable
	names := 0
	for record := range wireRecords(data) {
		switch int(record.number) {
		case nameNumber:
			table.Name = string(record.bytes)
			names++
		case columnsNumber:
			parts := signatureForm().FindStringSubmatch(string(record.bytes))
			if parts == nil || strings.ContainsFunc(parts[1], func(r rune) bool { return r < ' ' }) {
				return nil
			}
			number, _ := strconv.Atoi(parts[3]) // a few digits
			table.Columns = append(table.Columns, ShippedColumn{parts[1], parts[2], protowire.Number(number)})
		case indexesNumber:
			table.Lookups = append(table.Lookups, describedLookup(record.bytes))
		}
	}
	if names != 1 || len(table.Columns) == 0 {
		return nil
	}
	return &table
}

func describedLookup(index []byte) ShippedLookup {
	var lookup ShippedLookup
	for record := range wireRecords(index) {
		switch int(record.number) {
		case indexColumnsNumber:
			lookup.Columns = append(lookup.Columns, string(record.bytes))
		case uniqueNumber:
			lookup.Unique = true
		}
	}
	return lookup
}
