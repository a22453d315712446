package reading

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"sheetpack/internal/layout"
)

// TestSmallTables tries the common headers on tables too small to show much, with one mistake in the first record.
func TestSmallTables(t *testing.T) {
	// Each column gives its name, type, English and Chinese comments, and two values.
	keys := [][]string{
		{"ID", "int", "Unique id", "编号", "1", "2"},
		{"Int", "int", "Row id", "整数", "1", "2"},
		{"Key", "string", "Key", "键", "ok", "no"},
	}
	others := [][]string{
		nil,
		{"Float", "float", "A float", "浮点数", "0.5", "2"},
		{"Text", "string", "Some text", "文本", "Hi", "Bye"},
		{"Bool", "bool", "A flag", "布尔", "true", "false"},
		{"List", "[int]", "A list", "列表", "1,2", "3"},
		{"Value", "int", "How much", "数值", "5", "6"},
		{"Type", "string", "Its type", "类型", "axe", "bow"},
	}
	const name, typ, english, chinese, first, second, blank = 0, 1, 2, 3, 4, 5, -1
	headers := [][]int{
		{name, typ},
		{name, typ, english},
		{name, typ, chinese},
		{name, typ, blank, english},
		{name, typ, blank, chinese},
		{name, typ, blank, blank},
		{chinese, name, typ},
		{typ, name, chinese},
	}
	for _, key := range keys {
		for _, other := range others {
			columns := slices.DeleteFunc([][]string{key, other}, func(c []string) bool { return c == nil })
			line := func(part int) string {
				var cells []string
				for _, column := range columns {
					if part != blank {
						cells = append(cells, column[part])
					}
				}
				return strings.Join(cells, "|")
			}
			rest := strings.TrimPrefix(line(first), key[first])
			records := []string{line(first), "#N/A" + rest, "oops" + rest}
			if other != nil {
				records = append(records, rest, key[first]+"|oops", key[first]+"|#N/A")
			}
			want := "T(" + key[name] + ":" + key[typ]
			if other != nil {
				want += ", " + other[name] + ":" + other[typ]
			}
			for _, header := range headers {
				var lines []string
				for _, part := range header {
					lines = append(lines, line(part))
				}
				for _, record := range records {
					checkRecords(t, lines, []string{record, line(second)}, want+")")
				}
			}
		}
	}
}

// checkRecords reads a header with none, some and all of the records. It may be refused, but never misread.
func checkRecords(t *testing.T, header, records []string, want string) {
	t.Helper()
	for n := range len(records) + 1 {
		lines := slices.Concat(header, records[:n])
		if n > 0 {
			want += fmt.Sprint(" ", len(lines))
		}
		got, _, _ := strings.Cut(describe(t, textSheet(lines, 0), layout.Layout{}), "; usual-comments")
		allText := strings.HasPrefix(want, "T(Key")
		if got != want && (!allText || !strings.HasPrefix(got, "unclear-header")) {
			t.Errorf("%q: got %s, want %s", lines, got, want)
		}
	}
}
