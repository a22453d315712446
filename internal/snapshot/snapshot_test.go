package snapshot_test

import (
	"context"
	"io/fs"
	"path/filepath"
	"testing"
	"testing/fstest"

	"sheetpack/internal/diag"
	"sheetpack/internal/project"
	"sheetpack/internal/snapshot"
)

func inMemory(t *testing.T) *project.Project {
	files := fstest.MapFS{
		"game/data/sheetpack.toml": {Data: []byte("sources = ['.', '../common']\nassets = '../art'")},
		"game/data/Loot.csv": {Data: []byte(
			"id,Drop.item,DropRate,Drop.count\nint,ref<Items>,int,int\n1,7,often,2\n",
		)},
		// As Go reports a file in OneDrive.
		"game/common/Items.csv": {Data: []byte("id,icon\nint,asset\n7,axe.png\n"), Mode: fs.ModeIrregular},
		"game/art/axe.png":      {},
	}
	var faults diag.List
	p := project.Open(files, filepath.FromSlash("/game/data"), project.Flags{}, &faults)
	if p == nil {
		t.Fatal(faults.Items)
	}
	return p
}

func TestValuesKnowTheirCells(t *testing.T) {
	s := snapshot.Checked(t.Context(), inMemory(t), snapshot.Options{})
	if len(s.Tables) != 2 || len(s.Faults.Items) != 1 || s.Faults.Items[0].Code != diag.NotInteger {
		t.Fatalf("%d tables, faults %v", len(s.Tables), s.Faults.Items)
	}
	loot := s.Locate()[1]
	for field, want := range []struct {
		place, text string
		unread      bool
	}{{"Loot.csv:A3", "1", false}, {"Loot.csv:B3", "7, 2", false}, {"Loot.csv:C3", "often", true}} {
		place, text := loot.Place(0, field).String(), loot.Text(0, field)
		if place != want.place || text != want.text || loot.Unread(0, field) != want.unread {
			t.Errorf("field %d: %s holds %q, want %v", field, place, text, want)
		}
	}
}

func TestTablesLoadOnDemand(t *testing.T) {
	s := snapshot.Take(t.Context(), inMemory(t), snapshot.Options{})
	if items := s.Tables[0].Values.Get(); s.Faults.Errors > 0 || items.Columns[0].Ints[0] != 7 {
		t.Errorf("ids %v, faults %v", items.Columns[0].Ints, s.Faults.Items)
	}
}

func TestCancellingIsAFault(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	s := snapshot.Take(ctx, inMemory(t), snapshot.Options{})
	cancel()
	s.Check(ctx, func(int, *diag.List) { t.Error("a table was used") })
	for _, stopped := range []*snapshot.Snapshot{s, snapshot.Checked(ctx, inMemory(t), snapshot.Options{})} {
		if len(stopped.Faults.Items) != 1 || stopped.Faults.Items[0].Code != diag.Interrupted {
			t.Errorf("faults %v", stopped.Faults.Items)
		}
	}
}
