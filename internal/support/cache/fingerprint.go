package cache

import (
	"encoding/binary"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/zeebo/xxh3"
)

type Key = xxh3.Uint128

// Fingerprint hashes values all the way down, so that a field added to a model counts without anyone remembering to
// list it. A field tagged fingerprint:"-" is left out; of one tagged fingerprint:"name", only its Name counts.
func Fingerprint(values ...any) Key {
	f := fingerprinter{seen: map[uintptr]int{}, tags: map[reflect.Type][]string{}}
	f.value(reflect.ValueOf(values))
	return xxh3.Hash128(f.bytes)
}

type fingerprinter struct {
	bytes []byte
	seen  map[uintptr]int // pointers to structs, which may form cycles
	tags  map[reflect.Type][]string
}

func (f *fingerprinter) number(n uint64) { f.bytes = binary.AppendUvarint(f.bytes, n) }

func (f *fingerprinter) value(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface, reflect.Slice, reflect.Map:
		if v.IsNil() {
			f.number(0)
			return
		}
		f.number(1)
	}
	switch kind := v.Kind(); {
	case v.CanInt():
		f.number(uint64(v.Int()))
	case v.CanUint():
		f.number(v.Uint())
	case v.CanFloat():
		f.number(math.Float64bits(v.Float()))
	case kind == reflect.Bool && v.Bool():
		f.number(1)
	case kind == reflect.Bool:
		f.number(0)
	case kind == reflect.String:
		f.number(uint64(v.Len()))
		f.bytes = append(f.bytes, v.String()...)
	case kind == reflect.Slice || kind == reflect.Array:
		f.number(uint64(v.Len()))
		for i := range v.Len() {
			f.value(v.Index(i))
		}
	case kind == reflect.Map:
		f.entries(v)
	case kind == reflect.Struct:
		f.fields(v)
	case kind == reflect.Pointer && v.Elem().Kind() == reflect.Struct:
		order := f.seen[v.Pointer()]
		if f.number(uint64(order)); order == 0 {
			f.seen[v.Pointer()] = len(f.seen) + 1
			f.value(v.Elem())
		}
	default:
		f.value(v.Elem())
	}
}

func (f *fingerprinter) entries(v reflect.Value) {
	keys := v.MapKeys()
	slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
	f.number(uint64(len(keys)))
	for _, key := range keys {
		f.value(key)
		f.value(v.MapIndex(key))
	}
}

func (f *fingerprinter) fields(v reflect.Value) {
	tags, known := f.tags[v.Type()]
	if !known {
		for field := range v.Type().Fields() {
			tags = append(tags, field.Tag.Get("fingerprint"))
		}
		f.tags[v.Type()] = tags
	}
	for i, tag := range tags {
		if field := v.Field(i); tag == "name" && !field.IsNil() {
			f.number(1)
			f.value(field.Elem().FieldByName("Name"))
		} else if tag != "-" {
			f.value(field)
		}
	}
}
