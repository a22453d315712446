// Package sourcetest has what the tests of the workbook readers share.
package sourcetest

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/klauspost/compress/flate"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
)

// Outcome lists a book's cells, or gives the code of its fault.
func Outcome(book *source.Book, err error) string {
	if fault, ok := errors.AsType[*diag.Diagnostic](err); ok {
		return string(fault.Code)
	}
	var cells []string
	EachCell(book, func(place diag.Place, value source.Value) {
		kind := [...]string{"blank", "text", "number", "bool", "date", "time", "error", "unsaved"}[value.Kind]
		style := [...]string{"", " grouped", " yearless", " maybe-yearless", " overlong"}[value.Style]
		cells = append(cells, strings.TrimSuffix(fmt.Sprintf("%s %s%s %s", place.Cell(), kind, style, value), " "))
	})
	return strings.Join(cells, "; ")
}

// EachCell visits the cells that are not blank.
func EachCell(book *source.Book, visit func(diag.Place, source.Value)) {
	for _, sheet := range book.Sheets {
		for row := range sheet.Rows() {
			for column := range sheet.Columns() {
				if value := sheet.At(row, column); value.Kind != source.Blank {
					visit(sheet.Place(row, column), value)
				}
			}
		}
	}
}

// CheckSound holds a reader to what later stages rely on, whatever bytes it was given.
func CheckSound(t *testing.T, book *source.Book, err error) {
	t.Helper()
	if _, isFault := errors.AsType[*diag.Diagnostic](err); isFault {
		return
	}
	EachCell(book, func(place diag.Place, value source.Value) {
		isEmptyText := value.Kind == source.Text && value.Text == ""
		if !utf8.ValidString(value.Text) || strings.Contains(value.Text, "\r") || isEmptyText {
			t.Errorf("%s holds the text %q", place.Cell(), value.Text)
		}
		if math.IsNaN(value.Number) || math.IsInf(value.Number, 0) {
			t.Errorf("%s holds %v", place.Cell(), value.Number)
		}
	})
}

// Zip packs parts by their names. An empty part is left out.
func Zip(parts map[string]string, method uint16) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	archive.RegisterCompressor(zip.Deflate, func(to io.Writer) (io.WriteCloser, error) {
		return flate.NewWriter(to, flate.BestSpeed)
	})
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		if parts[name] != "" {
			entry, _ := archive.CreateHeader(&zip.FileHeader{Name: name, Method: method})
			_, _ = io.WriteString(entry, parts[name])
		}
	}
	_ = archive.Close() // writing to memory does not fail
	return data.Bytes()
}
