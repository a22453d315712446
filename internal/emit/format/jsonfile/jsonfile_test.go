package jsonfile

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
)

type writer func(text []byte) error

func (w writer) Write(text []byte) (int, error) { return len(text), w(text) }

// sharedTexts has one long text in many rows of a table, and many times in the one list of another.
func sharedTexts() []*table.Table {
	text := &schema.Type{Kind: schema.String}
	rows := table.New(&schema.Table{Name: "Rows", Fields: []*schema.Field{{Name: "Text", Type: text}}})
	rows.Len, rows.Columns[0].Strings = 2000, slices.Repeat([]string{strings.Repeat("x", 1000)}, 2000)
	list := table.New(
		&schema.Table{
			Name:   "List",
			Fields: []*schema.Field{{Name: "Texts", Type: &schema.Type{Kind: schema.List, Elem: text}}},
		},
	)
	list.Len, list.Columns[0].Offsets, list.Columns[0].Items = 1, []int32{0, 2000}, rows.Columns[0]
	return []*table.Table{rows, list}
}

func TestStreamWritesInSmallPieces(t *testing.T) {
	tables, largest := sharedTexts(), 0
	var streamed []byte
	err := Stream(writer(func(text []byte) error {
		streamed, largest = append(streamed, text...), max(largest, len(text))
		return nil
	}), tables)
	if err != nil || largest > 2*flushSize {
		t.Errorf("wrote %d bytes at once: %v", largest, err)
	}
	if !slices.Equal(streamed, Object([]string{"Rows", "List"}, [][]byte{Rows(tables[0]), Rows(tables[1])})) {
		t.Error("the pieces do not make the whole")
	}
}

func TestStreamStopsAtAFailure(t *testing.T) {
	full, writes := errors.New("the disk is full"), 0
	if err := Stream(
		writer(func([]byte) error { writes++; return full }),
		sharedTexts(),
	); !errors.Is(err, full) ||
		writes != 1 {
		t.Errorf("got %v after %d writes", err, writes)
	}
}
