package diff

import (
	"bytes"
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/project"
	"sheetpack/internal/source/sources"
)

// LoneProject makes a folder whose only table file has the data. The file is named after model, as both versions
// must be for their tables to get one name, and keeps its own extension if that says what it is.
func LoneProject(folder string, data []byte, name, model, encoding string) error {
	extension := project.File{Name: name}.Extension()
	switch {
	case sources.IsSource(extension):
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		extension = ".xlsx"
	default:
		extension = ".csv"
	}
	stem := strings.TrimLeft(strings.TrimSuffix(filepath.Base(model), filepath.Ext(model)), ".~$")
	settings := "[sheets]\n\"*\".encoding = " + diag.Quote(encoding)
	return errors.Join(
		os.MkdirAll(folder, 0o700),
		os.WriteFile(filepath.Join(folder, cmp.Or(stem, "table")+extension), data, 0o600),
		os.WriteFile(filepath.Join(folder, project.FileName), []byte(settings), 0o600),
	)
}
