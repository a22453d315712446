package dgconfig

import (
	"encoding/binary"
	"math"
	"slices"
)

// storage is how a value is written. Its numbers are those of the file.
type storage byte

const (
	asInt8 storage = iota
	asUint8
	asInt16
	asUint16
	asInt32
	asUint32
	asFloat32
	asFloat64
	asString

	listOffset = 9
)

// smallestStorage holds every one of the numbers exactly, and is unsigned where it can be.
func smallestStorage(numbers []float64) storage {
	for _, s := range []storage{asUint8, asInt8, asUint16, asInt16, asUint32, asInt32, asFloat32} {
		if !slices.ContainsFunc(numbers, func(number float64) bool { return !s.holds(number) }) {
			return s
		}
	}
	return asFloat64
}

func (s storage) holds(number float64) bool {
	if s == asFloat32 {
		return float64(float32(number)) == number || math.IsNaN(number)
	}
	count := float64(int64(1) << (8 * s.integerSize()))
	least := 0.0
	if s%2 == 0 {
		least = -count / 2
	}
	return number == math.Trunc(number) && least <= number && number < least+count
}

func (s storage) integerSize() int { return 1 << (s / 2) }

func (s storage) appendNumber(data []byte, number float64) []byte {
	switch s {
	case asFloat32:
		return binary.BigEndian.AppendUint32(data, math.Float32bits(float32(number)))
	case asFloat64:
		return binary.BigEndian.AppendUint64(data, math.Float64bits(number))
	case asInt8, asUint8, asInt16, asUint16, asInt32, asUint32:
		for shift := 8 * (s.integerSize() - 1); shift >= 0; shift -= 8 {
			data = append(data, byte(int64(number)>>shift))
		}
	case asString: // holds no number
	}
	return data
}
