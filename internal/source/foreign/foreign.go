// Package foreign knows the spreadsheet formats that cannot be read, so that a build does not pass them over.
package foreign

import (
	"path"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
	"sheetpack/internal/source/reader"
)

func Source() reader.Description {
	return reader.Description{Extensions: []string{".xlsb", ".et", ".numbers"}, Sheets: refuse}
}

func refuse(file string, _ []byte, _ reader.Settings) (*source.Book, error) {
	return nil, diag.New(diag.UnsupportedFile, diag.Place{File: file}, strings.ToLower(path.Ext(file)))
}
