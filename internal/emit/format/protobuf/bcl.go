package protobuf

import (
	"math/big"
	"slices"

	"google.golang.org/protobuf/encoding/protowire"

	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/model/value"
)

// The fields of the messages that protobuf-net calls bcl.DateTime, bcl.TimeSpan and bcl.Decimal.
const (
	countNumber, unitNumber                   = 1, 2
	lowNumber, highNumber, signAndScaleNumber = 1, 2, 3
)

// timeUnits are in milliseconds, by the number that is sent for each.
var timeUnits = [...]int64{24 * 60 * 60 * 1000, 60 * 60 * 1000, 60 * 1000, 1000, 1}

// bcl writes a datetime, a duration or a decimal as protobuf-net does by default.
func (e *encoder) bcl(number protowire.Number, c *table.Column, i int) {
	start := e.open(number)
	if c.Type.Kind == schema.Decimal {
		e.bclDecimal(value.PartsOfDecimal(c.Strings[i]))
	} else {
		e.bclTime(c.Ints[i])
	}
	e.close(start)
}

// bclTime counts in the largest unit that leaves nothing over.
func (e *encoder) bclTime(milliseconds int64) {
	unit := slices.IndexFunc(timeUnits[:], func(size int64) bool { return milliseconds%size == 0 })
	e.unlessZero(countNumber, protowire.EncodeZigZag(milliseconds/timeUnits[unit]))
	e.unlessZero(unitNumber, uint64(unit))
}

func (e *encoder) bclDecimal(parts value.DecimalParts) {
	e.unlessZero(lowNumber, parts.Low)
	e.unlessZero(highNumber, uint64(parts.High))
	e.unlessZero(signAndScaleNumber, uint64(parts.Places)<<1|protowire.EncodeBool(parts.Negative))
}

func (e *encoder) unlessZero(number protowire.Number, n uint64) {
	if n != 0 {
		e.data = protowire.AppendVarint(protowire.AppendTag(e.data, number, protowire.VarintType), n)
	}
}

// isBCL reports whether a message has nothing but the numbers that those three hold.
func isBCL(message []byte) bool {
	for part := range wireRecords(message) {
		if part.wire != protowire.VarintType || part.number > signAndScaleNumber {
			return false
		}
	}
	return isWholeMessage(message)
}

func readBCLTime(message []byte) (milliseconds int64) {
	unit := min(fieldOf(message, unitNumber).bits, uint64(len(timeUnits)-1))
	return protowire.DecodeZigZag(fieldOf(message, countNumber).bits) * timeUnits[unit]
}

func readBCLDecimal(message []byte) string {
	signAndScale := uint8(fieldOf(message, signAndScaleNumber).bits)
	places := int(signAndScale >> 1)
	digits := new(big.Int).SetUint64(fieldOf(message, highNumber).bits)
	digits.Lsh(digits, 64).Add(digits, new(big.Int).SetUint64(fieldOf(message, lowNumber).bits))
	if signAndScale&1 != 0 {
		digits.Neg(digits)
	}
	scale := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(places)), nil)
	return new(big.Rat).SetFrac(digits, scale).FloatString(places)
}
