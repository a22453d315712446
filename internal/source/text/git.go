package text

import (
	"bytes"

	"sheetpack/internal/diag"
)

// LargeFilePointer refuses the few lines that Git LFS leaves in place of a file that it has not fetched.
func LargeFilePointer(file string, data []byte) *diag.Diagnostic {
	if bytes.HasPrefix(data, []byte("version https://git-lfs.github.com/spec/")) {
		return diag.New(diag.LargeFilePointer, diag.Place{File: file})
	}
	return nil
}

// MergeConflict refuses text with the lines that git and SVN put around two versions. Either one is enough, since a
// half-settled conflict may have lost the other, and an editor may have saved it as a row of cells.
func MergeConflict(file string, data []byte) *diag.Diagnostic {
	for _, marker := range []string{"<<<<<<< ", ">>>>>>> "} {
		for from := 0; ; {
			at := bytes.Index(data[from:], []byte(marker))
			if at < 0 {
				break
			}
			at += from
			if at == 0 || data[at-1] == '\n' || data[at-1] == '\r' {
				return diag.New(diag.MergeConflict, lineAt(file, data, at))
			}
			from = at + len(marker)
		}
	}
	return nil
}
