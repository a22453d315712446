package cache

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestPruneKeepsTheNewestThatFit(t *testing.T) {
	folder := t.TempDir()
	names := []string{"new.build", "older.build", "oldest.build", "other.txt"}
	for age, name := range names {
		path := filepath.Join(folder, name)
		if os.WriteFile(path, make([]byte, 100), 0o600) != nil || os.Chtimes(path, time.Time{}, time.Now().Add(-time.Duration(age)*time.Hour)) != nil {
			t.Fatal("cannot write", path)
		}
	}
	prune(folder, 250)
	for _, name := range names {
		if _, err := os.Stat(filepath.Join(folder, name)); (err != nil) != (name == "oldest.build") {
			t.Error(name, err)
		}
	}
}

func TestFingerprintTellsValuesApart(t *testing.T) {
	type node struct {
		Name    string
		Next    *node
		Ignored int `fingerprint:"-"`
	}
	loop := func(name string, ignored int) *node {
		n := &node{Name: name, Ignored: ignored}
		n.Next = n
		return n
	}
	if Fingerprint(loop("a", 1)) != Fingerprint(loop("a", 2)) {
		t.Error("equal values differ")
	}
	seen := map[Key]int{}
	for i, value := range []any{loop("a", 0), loop("b", 0), &node{Name: "a"}, []string{"ab", ""}, []string{"a", "b"}, []string{}, []string(nil), map[string]int{"a": 1}, map[string]int{"a": 2}} {
		if first, clash := seen[Fingerprint(value)]; clash {
			t.Errorf("values %d and %d have one fingerprint", first, i)
		}
		seen[Fingerprint(value)] = i
	}
}
