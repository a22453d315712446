package gamedata_test

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"sheetpack/internal/emit/format/pack"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	gamedata "sheetpack/runtime/go"
)

func build(t *testing.T, rows int) map[string][]byte {
	items := &table.Table{Schema: &schema.Table{Name: "Items", File: "Items", Shape: schema.Keyless}, Len: rows}
	data, err := pack.Encode(items)
	if err != nil {
		t.Fatal(err)
	}
	return map[string][]byte{"Items": data, pack.ManifestName: pack.Manifest([]*schema.Table{items.Schema}, [][]byte{data}, "v1")}
}

func TestATableThatFailsToOpenIsTriedAgain(t *testing.T) {
	files, loads := build(t, 1), 0
	right := files["Items"]
	tables, err := gamedata.OpenEmpty("Items", func(name string) ([]byte, error) {
		if loads++; files[name] == nil {
			return nil, fs.ErrNotExist
		}
		return files[name], nil
	}, nil)
	if err != nil || loads != 1 || tables.DataVersion() != "v1" {
		t.Fatalf("error %v after %d loads", err, loads)
	}
	for cause, data := range map[error][]byte{
		fs.ErrNotExist: nil, gamedata.ErrDamaged: right[:20], gamedata.ErrOtherBuild: build(t, 2)["Items"],
	} {
		files["Items"] = data
		if err := tables.OpenAll(); !errors.Is(err, cause) || !strings.HasPrefix(err.Error(), `table "Items": `) {
			t.Errorf("got %v, want %v", err, cause)
		}
	}
	files["Items"], loads = right, 0
	if err := errors.Join(tables.OpenAll(), tables.OpenAll()); err != nil || loads != 1 {
		t.Errorf("error %v after %d loads", err, loads)
	}
}

func TestBundle(t *testing.T) {
	files := build(t, 1)
	for name, want := range map[string]error{"Items": nil, "Skills": gamedata.ErrMissing} {
		tables, err := gamedata.OpenEmpty(name, nil, slices.Concat(files[pack.ManifestName], files["Items"]))
		if err != nil {
			t.Fatal(err)
		}
		if err := tables.OpenAll(); !errors.Is(err, want) {
			t.Errorf("%s: %v", name, err)
		}
	}
	if _, err := gamedata.OpenEmpty("Items", nil, files[pack.ManifestName]); !errors.Is(err, gamedata.ErrDamaged) {
		t.Errorf("a manifest as a bundle: %v", err)
	}
}
