// Package format says what a data format is. Formats are pure: the model goes in and files come out.
package format

import (
	"cmp"
	"io/fs"
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/output"
	"sheetpack/internal/project"
	"sheetpack/internal/support/cache"
)

// Format describes itself. Package backends lists the descriptions.
type Format struct {
	Name      string
	Extension string // of its files, with the dot; empty if the language decides
	Bundling  Bundling
	Settings  []string // the optional settings of a target that it follows, whatever the language
	Engine    string   // the one engine that loads it, if there is only one
	Layout    string   // the built-in one that sheets have, unless they state another or other formats are built too

	NeedsNoCode   bool      // any language reads it as it is
	NumbersFields bool      // its files hold the numbers of fields and tables, so the lock must pin them
	CopiesAssets  bool      // it reads files under the content root
	GzipsItself   bool      // and its readers undo that, so compress alone needs no envelope
	NoEnvelope    diag.Code // why its files cannot be compressed or encrypted, if they cannot

	// Recognise, if set, reports whether a file that is not empty looks like one of its own.
	Recognise func(data []byte) bool
	// Table encodes one table. Its result is cached, so it may depend on nothing but its arguments.
	Table func(t *table.Table, target *project.Target, faults *diag.List) []output.File
	// SplitText is set if each locale's text has files of its own. Otherwise a target has one locale, in its tables.
	SplitText func(numbered *table.Table, firstLocale string) Split
	// Finish makes the target's data files from those results. Without it, they are the files.
	Finish func(*Set) []output.File
	// Check, if set, reports the tags and the settings that it cannot honour. Nothing is encoded after an error.
	Check func(*project.Target, *schema.Schema, *diag.List)
	// Complete, if set, fills in the settings whose defaults depend on the schema.
	Complete func(*project.Target, *schema.Schema)
}

// Split is a table apart from its text. Each locale's text is a further table, of one column.
type Split struct {
	Rest    *table.Table
	Numbers []int32 // of the texts, in the order of that column
	Column  string  // its name
}

// Bundling says whether a format puts all tables in one file.
type Bundling int

const (
	BundledOnRequest Bundling = iota
	BundledByDefault
	NeverBundled
)

// Set is every table of one target.
type Set struct {
	Schema *schema.Schema
	Target *project.Target
	// Definitions is Schema.Tables and any tables of their text, in order of name.
	Definitions []*schema.Table
	Tables      [][]output.File // one for each of those; shared with the cache, so not to be changed
	DataVersion string
	Assets      fs.FS // the content root
	Faults      *diag.List

	// For work that is too large to keep in the cache, and can be taken back from the last build's files.
	Cache    *cache.Cache
	Previous fs.FS // the target's data folder
}

// Files gives the tables' files, for a target that has no bundle.
func (s *Set) Files() []output.File { return slices.Concat(s.Tables...) }

// Contents gives what is in each of those files.
func (s *Set) Contents() (contents [][]byte) {
	for _, file := range s.Files() {
		contents = append(contents, file.Data)
	}
	return contents
}

// Bundle makes the target's only file, which has the usual name unless the target states another.
func (s *Set) Bundle(usualName string, data []byte) []output.File {
	return []output.File{{Path: cmp.Or(s.Target.BundleName, usualName) + s.Target.Extension, Data: data}}
}
