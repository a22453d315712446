package gamedata

import (
	"errors"
	"io/fs"
	"maps"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestEveryFileIsEmbedded(t *testing.T) {
	want, _ := fs.Glob(os.DirFS("."), "*.go")
	want = slices.DeleteFunc(want, func(name string) bool {
		return name == "compiler.go" || name == "locales.go" || strings.HasSuffix(name, "_test.go")
	})
	if got, _ := fs.Glob(Source, "*.go"); !slices.Equal(got, want) {
		t.Errorf("embedded %v, want %v", got, want)
	}
}

func TestChecksumIsXXH32(t *testing.T) {
	if got := checksum([]byte(strings.Repeat("0123456789abcdef", 3))); got != 0xa0122a3d {
		t.Errorf("got %#x", got)
	}
}

// counting makes a column that holds first, first + step, and so on.
func counting(kind valueKind, first, step uint32) *column {
	return &column{Kind: kind, Array: array{encoding: sequenceArray, base: first, scale: step}, high: array{encoding: sequenceArray}}
}

func TestMaps(t *testing.T) {
	pairs := counting(mapKind, 0, 2)
	pairs.Keys, pairs.Items = counting(datetimeKind, 1000, 1000), counting(int32Kind, 50, 1)
	m := refMapOf(mapOf(cell{pairs, 1}, cell.Time, cell.Word), cell.Wide)
	if value, found := m.Get(time.Unix(4, 0).In(time.FixedZone("", 3600))); !found || value != 53 {
		t.Errorf("a time in another zone gives %v, %v", value, found)
	}
	if _, found := m.Get(time.Unix(1, 0)); found {
		t.Error("found a key of the map before")
	}
	if all := maps.Collect(m.All()); len(all) != 2 || all[time.Unix(3, 0).UTC()] != 52 || m.Refs().String() != "[3000 4000]" {
		t.Errorf("got %v with keys %v", all, m.Refs())
	}
}

func TestOptionals(t *testing.T) {
	for step, want := range []bool{false, true} {
		optional := counting(optionalKind, 0, uint32(step))
		optional.Items = counting(boolKind, 1, 0)
		if value, present := optionalOf(cell{optional, 0}, cell.Bool).Get(); value != want || present != want {
			t.Errorf("got %v, %v", value, present)
		}
	}
}

func TestAListDoesNotReachIntoTheNext(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("no panic")
		}
	}()
	listOf(stretch{counting(int32Kind, 0, 1), 0, 2}, cell.Word).At(2)
}

func TestKeysBetweenMilliseconds(t *testing.T) {
	rows := &set{Len: 3}
	rows.inOrder = counting(structKind, 0, 1)
	x := &index{rows: rows, columns: []*column{counting(durationKind, 0, 1)}, groups: 3, order: *rows.inOrder, starts: rows.inOrder.Array}
	for duration, want := range map[time.Duration][3]int{
		-1: {-1, 0, 0}, time.Millisecond: {1, 1, 1}, 1500 * time.Microsecond: {1, 2, 1}, 1501 * time.Microsecond: {1, 2, 2},
	} {
		for _, key := range []lookupKey{durationKey(duration), timeKey(time.Unix(0, int64(duration)))} {
			if got := [3]int{RowOf(x.Floor(key)), RowOf(x.Ceiling(key)), RowOf(x.Nearest(key))}; got != want {
				t.Errorf("floor, ceiling and nearest of %v are %v, want %v", duration, got, want)
			}
		}
	}
	if got := RowOf(x.Floor(boolKey(true))); got != 1 {
		t.Errorf("true finds row %d", got)
	}
}

func TestDurationsStopAtTheirLimits(t *testing.T) {
	c := counting(durationKind, 0, 0)
	c.high = array{encoding: sequenceArray, base: math.MaxInt32, scale: 1}
	if most, least := (cell{c, 0}).Duration(), (cell{c, 1}).Duration(); most != math.MaxInt64 || least != math.MinInt64 {
		t.Errorf("got %v and %v", most, least)
	}
}

func TestFlagsText(t *testing.T) {
	for value, want := range map[int32]string{0: "0", 3: "A|B", 10: "B|8"} {
		if got := flagsText(value, []flagName{{1, "A"}, {2, "B"}}); got != want {
			t.Errorf("%d is %q, want %q", value, got, want)
		}
	}
}

func TestNoRowNamesTableAndKey(t *testing.T) {
	if err := noRow("Items", 42); !errors.Is(err, ErrNoRow) || err.Error() != `table "Items": no row has the key 42` {
		t.Error(err)
	}
}
