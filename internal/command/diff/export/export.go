// Package export reads the JSON that another exporter wrote, under a project's types. Each value is respelled as dump
// would print the same data. One that is no spelling of a value of its type stays as it is, and so equals none.
package export

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/project"
	"sheetpack/internal/source/document"
	"sheetpack/internal/source/jsondoc"
	"sheetpack/internal/source/sources"
	"sheetpack/internal/source/text"
	"sheetpack/internal/support/parallel"
)

// File is one exported table.
type File struct {
	Name string // its path in the folder, without the extension
	root document.Element
}

// List finds the .json files in a folder and those in it, or if there are none the .txt files that hold JSON.
func List(folder string, faults *diag.List) (names []string) {
	var texts []string
	visit := func(name string, entry fs.DirEntry, err error) error {
		switch extension := sources.Extension(name); {
		case err != nil:
			faults.Add(project.Unreadable(name, err))
		case name != "." && project.Ignored(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case entry.IsDir() || project.Ignored(entry.Name()):
		case extension == ".json":
			names = append(names, name)
		case extension == ".txt":
			texts = append(texts, name)
		}
		return nil
	}
	_ = fs.WalkDir(os.DirFS(folder), ".", visit) // visit reports the errors
	if names != nil {
		return names
	}
	for _, name := range texts {
		data, _ := readFile(folder, name)
		decoded, _ := text.Decode(name, data, "")
		if json.Valid(withoutTrailingCommas(decoded)) {
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		return nil
	}
	return texts // one that is damaged must be reported, not passed over
}

func readFile(folder, name string) ([]byte, error) {
	file := filepath.Join(folder, name)
	if info, err := os.Stat(file); err == nil && !info.Mode().IsRegular() {
		return nil, fs.ErrInvalid // a pipe would never end
	}
	return os.ReadFile(file)
}

// Read parses what List found. It gives nothing if some file is at fault.
func Read(folder string, names []string, encoding string, faults *diag.List) []*File {
	files := make([]*File, len(names))
	failures := make([]*diag.Diagnostic, len(names))
	parallel.For(len(names), func(i int) { files[i], failures[i] = parse(folder, names[i], encoding) })
	for _, failure := range failures {
		if failure != nil {
			faults.Add(failure)
			files = nil
		}
	}
	return files
}

func parse(folder, name, encoding string) (*File, *diag.Diagnostic) {
	data, err := readFile(folder, name)
	if err != nil {
		return nil, project.Unreadable(name, err)
	}
	decoded, fault := text.Decode(name, data, encoding)
	if fault != nil {
		return nil, fault
	}
	parsed, fault := jsondoc.Source().Tree.Parse(name, withoutTrailingCommas(decoded), "")
	if fault != nil {
		return nil, fault
	}
	return &File{Name: strings.TrimSuffix(name, path.Ext(name)), root: parsed.Root()}, nil
}

// withoutTrailingCommas blanks, in place, the comma that some exporters leave after a last item.
func withoutTrailingCommas(data []byte) []byte {
	inString := false
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case inString && c == '\\':
			i++
		case c == '"':
			inString = !inString
		case !inString && (c == ']' || c == '}'):
			before := bytes.TrimRight(data[:i], " \t\r\n")
			if bytes.HasSuffix(before, []byte(",")) {
				before[len(before)-1] = ' '
			}
		}
	}
	return data
}
