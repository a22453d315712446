package merge

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"
	"github.com/xuri/excelize/v2"

	"sheetpack/internal/diag"
	"sheetpack/internal/support/testkit"
)

func must(t testing.TB, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func book(t testing.TB, text string) []byte {
	t.Helper()
	data, err := testkit.Workbook(text)
	must(t, err)
	return data
}

func open(t testing.TB, data []byte) *excelize.File {
	t.Helper()
	f, err := excelize.OpenReader(bytes.NewReader(data))
	must(t, err)
	return f
}

// change is a designer's work on a workbook.
type change func(f *excelize.File) error

func edited(t testing.TB, data []byte, changes ...change) []byte {
	t.Helper()
	f := open(t, data)
	for _, apply := range changes {
		must(t, apply(f))
	}
	saved, err := f.WriteToBuffer()
	must(t, err)
	return saved.Bytes()
}

func run(t testing.TB, name string, winner Side, base, ours, theirs []byte) Result {
	t.Helper()
	in := Input{Names: [3]string{"base", "ours", "theirs"}, Data: [3][]byte{base, ours, theirs}, Path: name, Winner: winner}
	result := Merge(context.Background(), in)
	if result.File == nil {
		t.Fatalf("nothing was merged:\n%s", printed(result))
	}
	return result
}

func clean(t testing.TB, name string, base, ours, theirs []byte) []byte {
	t.Helper()
	result := run(t, name, Base, base, ours, theirs)
	if result.Faults.Errors > 0 {
		t.Fatalf("conflicts:\n%s", printed(result))
	}
	return result.File
}

func printed(result Result) (text string) {
	for _, fault := range result.Faults.Items {
		text += fault.Plain(diag.English)
	}
	return text
}

// partsOf unpacks a workbook, and checks that each part is well formed and each link leads to one.
func partsOf(t testing.TB, data []byte) map[string]string {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	must(t, err)
	parts := map[string]string{}
	for _, entry := range archive.File {
		reader, err := entry.Open()
		must(t, err)
		content, err := io.ReadAll(reader)
		must(t, err)
		parts[entry.Name] = string(content)
		decoder := xml.NewDecoder(bytes.NewReader(content))
		for strings.HasSuffix(entry.Name, ".xml") || strings.HasSuffix(entry.Name, ".rels") {
			token, err := decoder.Token()
			if errors.Is(err, io.EOF) {
				break
			}
			must(t, err)
			if start, is := token.(xml.StartElement); is && start.Name.Space != "" && !strings.Contains(start.Name.Space, ":") {
				t.Fatalf("%s: the prefix of %v is not declared", entry.Name, start.Name)
			}
		}
	}
	return parts
}

// linesOf gives a sheet's rows as excelize reads them, without the blanks that end each.
func linesOf(t testing.TB, data []byte, sheet string) (lines []string) {
	t.Helper()
	rows, err := open(t, data).GetRows(sheet, excelize.Options{RawCellValue: true})
	must(t, err)
	for _, row := range rows {
		lines = append(lines, strings.TrimRight(strings.Join(row, ","), ","))
	}
	return lines
}

func wantLines(t testing.TB, got, want []string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Fatalf("%s", diff.Diff("got", []byte(strings.Join(got, "\n")+"\n"), "want", []byte(strings.Join(want, "\n")+"\n")))
	}
}
