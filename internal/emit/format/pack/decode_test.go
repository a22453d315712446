package pack

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"sheetpack/internal/emit/format/pack/packtest"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	reader "sheetpack/runtime/go"
)

func samplePacks(t testing.TB, count, mostRows int) (packs [][]byte) {
	tables := rapid.Custom(func(t *rapid.T) *table.Table { return packtest.Table(t, mostRows) })
	for seed := range count {
		packs = append(packs, mustEncode(t, tables.Example(seed)))
	}
	return packs
}

func TestEveryChangedByteAndEveryCutIsRefused(t *testing.T) {
	for _, data := range samplePacks(t, 5, 10) {
		for i := range data {
			changed := slices.Clone(data)
			changed[i] ^= 1 << (i % 8)
			_, err := DecodeFile(changed)
			if !errors.Is(err, reader.ErrDamaged) && !errors.Is(err, reader.ErrIncompatible) {
				t.Fatalf("byte %d changed: %v", i, err)
			}
			if _, err := DecodeFile(data[:i]); !errors.Is(err, reader.ErrDamaged) {
				t.Fatalf("cut at %d: %v", i, err)
			}
		}
		if _, err := DecodeFile(append(data, 0)); !errors.Is(err, reader.ErrDamaged) {
			t.Fatalf("a byte added: %v", err)
		}
	}
}

// decodeCrafted repairs the header, and reads all of whatever is then accepted.
func decodeCrafted(t *testing.T, data []byte) {
	data = append(slices.Clone(data), make([]byte, -len(data)&15)...)
	if len(data) <= reader.HeaderSize {
		return
	}
	reseal(data)
	tables, err := DecodeFile(data)
	if err != nil && !errors.Is(err, reader.ErrDamaged) && !errors.Is(err, reader.ErrIncompatible) {
		t.Fatalf("an error without a cause: %v", err)
	}
	for _, decoded := range tables {
		decoded.Len = min(decoded.Len, 1000)
		describe(decoded)
	}
}

func TestEveryChangedByteUnderAValidChecksum(t *testing.T) {
	for _, data := range samplePacks(t, 25, 6) {
		for i := reader.HeaderSize; i < min(len(data), 600); i++ {
			for _, change := range []byte{1, 0xFF, 0x80} {
				changed := slices.Clone(data)
				changed[i] += change
				decodeCrafted(t, changed)
			}
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, data := range slices.Concat(samplePacks(f, 20, 6), samplePacks(f, 10, 150)) {
		f.Add(data)
	}
	f.Fuzz(decodeCrafted)
}

// nodes makes a table whose one row holds node 0, and whose node i has the given children.
func nodes(children ...[]int32) *table.Table {
	node := &schema.Struct{Name: "Node"}
	nodeType := &schema.Type{Kind: schema.StructKind, Struct: node}
	node.Fields = []*schema.Field{{Name: "Children", Type: &schema.Type{Kind: schema.List, Elem: nodeType}}}
	t, c := oneColumn(nodeType, 1)
	c.Rows = []int32{0}
	c.Set.Len = len(children)
	for _, rows := range children {
		list := c.Set.Columns[0]
		list.Items.Rows = append(list.Items.Rows, rows...)
		list.Close()
	}
	return t
}

func TestStructRowsMustFormATree(t *testing.T) {
	var doubling, chain [][]int32
	for i := range int32(100) {
		doubling = append(doubling, []int32{i + 1, i + 1})
	}
	for i := range int32(100_000) {
		chain = append(chain, []int32{i + 1})
	}
	requireRoundTrip(t, nodes([]int32{2, 1}, nil, []int32{3}, nil))
	for name, crafted := range map[string]*table.Table{
		"cycle":        nodes([]int32{1}, []int32{0}),
		"doubling":     nodes(append(doubling, nil)...),
		"endless":      nodes(append(chain, nil)...),
		"out of range": nodes([]int32{1}),
		"unreachable":  nodes(nil, []int32{1}),
	} {
		if _, err := Decode(mustEncode(t, crafted)); !errors.Is(err, reader.ErrDamaged) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAFewBytesCannotAskForMillionsOfRows(t *testing.T) {
	const rows = 1 << 20
	data := mustEncode(t, integers(rows, func(int64) int64 { return 0 }))
	data = bytes.Replace(data, []byte{0x80, 0x80, 0x40}, []byte{0x80, 0x80, 0x80, 0x1F}, 1)[:len(data)]
	reseal(data)
	if _, err := Decode(data); err == nil || !strings.Contains(err.Error(), "too many values") {
		t.Errorf("got %v", err)
	}
}

// build makes the packs of the tables B and A, and their manifest.
func build(t *testing.T, value int64) (manifest, a, b []byte) {
	var schemas []*schema.Table
	var packs [][]byte
	for _, name := range []string{"B", "A"} {
		source := integers(1, func(int64) int64 { return value })
		source.Schema.Name = name
		source.Schema.File = "file" + name
		schemas = append(schemas, source.Schema)
		packs = append(packs, mustEncode(t, source))
	}
	return Manifest(schemas, packs, "0123456789abcdef"), packs[1], packs[0]
}

func TestDecodeFile(t *testing.T) {
	manifest, a, b := build(t, 1)
	_, _, laterB := build(t, 2)
	for name, test := range map[string]struct {
		parts  [][]byte
		tables string
		err    error
	}{
		"pack":            {[][]byte{a}, "A", nil},
		"manifest":        {[][]byte{manifest}, "", nil},
		"bundle":          {[][]byte{manifest, a, b}, "AB", nil},
		"bundle cut":      {[][]byte{manifest, a}, "", reader.ErrDamaged},
		"bundle too long": {[][]byte{manifest, a, b, b}, "", reader.ErrDamaged},
		"bundle mixed":    {[][]byte{manifest, a, laterB}, "", reader.ErrOtherBuild},
		"no manifest":     {[][]byte{a, b}, "", reader.ErrDamaged},
	} {
		tables, err := DecodeFile(slices.Concat(test.parts...))
		names := ""
		for _, decoded := range tables {
			names += decoded.Schema.Name
		}
		if names != test.tables || !errors.Is(err, test.err) {
			t.Errorf("%s: tables %q and error %v", name, names, err)
		}
	}
}

func TestVerify(t *testing.T) {
	manifest, a, b := build(t, 1)
	_, _, laterB := build(t, 2)
	if err := Verify(manifest, map[string][]byte{"fileA": a, "fileB": b, ManifestName: manifest}); err != nil {
		t.Error(err)
	}
	for name, test := range map[string]struct {
		packs map[string][]byte
		err   error
	}{
		"missing":       {map[string][]byte{"fileA": a}, reader.ErrMissing},
		"another build": {map[string][]byte{"fileA": a, "fileB": laterB}, reader.ErrOtherBuild},
		"damaged":       {map[string][]byte{"fileA": a, "fileB": b[1:]}, reader.ErrDamaged},
		"unlisted":      {map[string][]byte{"fileA": a, "fileB": b, "B": laterB}, reader.ErrOtherBuild},
	} {
		if err := Verify(manifest, test.packs); !errors.Is(err, test.err) || !strings.Contains(err.Error(), `"B"`) {
			t.Errorf("%s: %v", name, err)
		}
	}
	if err := Verify(a, nil); !errors.Is(err, reader.ErrIncompatible) {
		t.Errorf("a table as the manifest: %v", err)
	}
}
