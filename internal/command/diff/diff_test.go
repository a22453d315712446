package diff_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sheetpack/internal/command/diff"
	"sheetpack/internal/diag"
	"sheetpack/internal/project"
	"sheetpack/internal/support/testkit"
)

func version(t *testing.T, key string, rows []string) *diff.Version {
	t.Helper()
	folder := testkit.Folder(t, map[string]string{
		"Rows.csv":       "Zone,Slot,Name,Price\nint,int,string,int\n" + strings.Join(rows, "\n"),
		"sheetpack.toml": "[sheets]\n\"*\".header = [\"names\", \"types\"]\n\"*\".key = " + key,
	})
	return diff.FromSources(t.Context(), project.Load(folder, project.Flags{}, &diag.List{}))
}

// Random edits, some of them faulty, are found exactly, among few rows and among too many to try every pair.
func TestFindsTheEditsThatWereMade(t *testing.T) {
	for seed := range uint64(24) {
		random, size, keyed := rand.New(rand.NewPCG(seed, 1)), 30, seed%2 == 0
		if seed < 2 {
			size = 12_000
		}
		var before, after, want []string
		for id := range size {
			row := func(price any) string { return fmt.Sprintf("%d,%d,n%d,%v", id%5, id, id, price) }
			switch old, edit := row(id), random.IntN(8); edit {
			case 0:
				after, want = append(after, old), append(want, fmt.Sprintf(`added "n%d"`, id))
			case 1:
				before, want = append(before, old), append(want, fmt.Sprintf(`removed "n%d"`, id))
			case 2:
				before = append(before, old)
				after = append(after, row(-1))
				want = append(want, fmt.Sprintf("Price %d -1", id))
			case 3:
				before = append(before, old)
				after = append(after, row("x"))
				want = append(want, fmt.Sprintf(`Price %d "x"`, id))
			default:
				before, after = append(before, old), append(after, old)
			}
		}
		key := "[]"
		if keyed {
			key = `["Zone", "Slot"]`
		}
		if keyed || size < 100 {
			random.Shuffle(len(after), func(i, j int) { after[i], after[j] = after[j], after[i] })
		}

		var got []string
		for _, row := range diff.Compare(version(t, key, before), version(t, key, after)).Tables[0].Rows {
			for _, change := range row.Changes {
				if keyed || change.Field != "$position" {
					got = append(got, fmt.Sprint(change.Field, " ", change.Old, " ", change.New))
				}
			}
			if name := slices.IndexFunc(row.Values, func(f diff.Field) bool { return f.Name == "Name" }); name >= 0 {
				got = append(got, fmt.Sprint(row.Status, " ", row.Values[name].Value))
			}
		}
		slices.Sort(got)
		slices.Sort(want)
		if !slices.Equal(got, want) {
			t.Errorf(
				"seed %d: got %d differences, want %d:\n%.60q\n%.60q",
				seed,
				len(got),
				len(want),
				got[:min(len(got), 20)],
				want[:min(len(want), 20)],
			)
		}
	}
}
