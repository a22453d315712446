// Package textreader measures what locales cost the C# reader, against a Dictionary of texts and against plain columns.
package textreader

import (
	"embed"
	"errors"
	"io"
	"os"
	"path/filepath"

	"sheetpack/bench/reader"
)

//go:embed program/*.cs
var program embed.FS

// Run builds one table, translated and as plain columns, in the empty folder work, and reports the figures.
func Run(binary, translatedFolder, plainFolder, work string, report io.Writer) error {
	sheets := filepath.Join(work, "sheets")
	out := filepath.Join(work, "out")
	plain, unread := os.ReadFile(filepath.Join(plainFolder, "Table00.csv"))
	err := errors.Join(
		unread,
		os.CopyFS(sheets, os.DirFS(translatedFolder)),
		os.WriteFile(filepath.Join(sheets, "Plain.csv"), plain, 0o644),
		os.CopyFS(work, program),
	)
	if err != nil {
		return err
	}
	if err := reader.Build(binary, sheets, "--out", out); err != nil {
		return err
	}
	return reader.RunCSharp("C# reader", work, filepath.Join(out, "data"), report)
}
