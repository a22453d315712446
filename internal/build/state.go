package build

import (
	"bytes"
	"maps"
	"slices"

	"sheetpack/internal/check"
	"sheetpack/internal/diag"
	"sheetpack/internal/layout/reading"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/output"
	"sheetpack/internal/resolve"
	"sheetpack/internal/source/document"
	"sheetpack/internal/support/cache"
)

// State is what one build leaves for the next. Each record has the key of its inputs, is never changed once made,
// and is kept only if making it found no error.
type State struct {
	Files  map[string]*fileRecord
	Tables map[string]*tableRecord
	Code   map[string]*codeRecord
}

// fileRecord is all that the schema needs from a file.
type fileRecord struct {
	Key     cache.Key // of the name, the content and the settings
	Sheets  []string
	Book    *reading.Outline
	Outline *document.Outline // of a document

	PlanKey      cache.Key // of how its sheets are read, on which the rest also depends
	Parts        []*resolve.Part
	Declarations []schema.Declaration
	Faults       diag.List
}

type tableRecord struct {
	Key     cache.Key // of the table's schema, its files and the targets
	Keys    *check.Keys
	KeysKey cache.Key

	ReferencesKey cache.Key // of the keys of the tables that it refers to
	Assets        []string
	Rows          int
	Version       uint64 // its share of the data version
	Targets       []tableOutput
	Faults        diag.List
}

type tableOutput struct {
	Rows  int
	Files fileList
}

type codeRecord struct {
	Key    cache.Key
	Files  fileList
	Faults diag.List
}

// fileList is stored as its paths; the contents go in the cache's blobs.
type fileList []output.File

func (l fileList) GobEncode() ([]byte, error) {
	var paths []byte
	for _, file := range l {
		paths = append(append(paths, file.Path...), 0)
	}
	return paths, nil
}

func (l *fileList) GobDecode(paths []byte) error {
	for path := range bytes.SplitAfterSeq(paths, []byte{0}) {
		if len(path) > 0 {
			*l = append(*l, output.File{Path: string(path[:len(path)-1])})
		}
	}
	return nil
}

// LoadState returns the state in a cache entry, or an empty one.
func LoadState(entry *cache.Entry) *State {
	state := &State{}
	blobs, ok := entry.Load(state)
	files := state.outputs()
	if !ok || len(blobs) != len(files) {
		return &State{}
	}
	for i, file := range files {
		file.Data = blobs[i]
	}
	return state
}

func (s *State) Save(entry *cache.Entry) {
	var blobs [][]byte
	for _, file := range s.outputs() {
		blobs = append(blobs, file.Data)
	}
	entry.Save(s, blobs)
}

func (s *State) outputs() (files []*output.File) {
	add := func(list fileList) {
		for i := range list {
			files = append(files, &list[i])
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.Tables)) {
		for _, target := range s.Tables[name].Targets {
			add(target.Files)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.Code)) {
		add(s.Code[name].Files)
	}
	return files
}

// key fingerprints inputs, unless no state is kept.
func (b *builder) key(inputs ...any) cache.Key {
	if b.Previous == nil {
		return cache.Key{}
	}
	return cache.Fingerprint(inputs...)
}

func (b *builder) previous() *State {
	if b.Previous == nil {
		return &State{}
	}
	return b.Previous
}

func (b *builder) keepState(units []*unit) {
	if b.Fresh = b.fresh.Load(); b.Previous == nil {
		return
	}
	b.State = &State{Files: map[string]*fileRecord{}, Tables: map[string]*tableRecord{}, Code: map[string]*codeRecord{}}
	for _, f := range b.files {
		if f.record.Faults.Errors == 0 && f.record.Key != (cache.Key{}) {
			b.State.Files[f.Name] = f.record
		}
	}
	for _, u := range units {
		if u.record.Faults.Errors == 0 {
			b.State.Tables[u.Table.Name] = u.record
		}
	}
	for _, t := range b.targets {
		if t.code.Faults.Errors == 0 {
			b.State.Code[t.Target.Name] = t.code
		}
	}
}
