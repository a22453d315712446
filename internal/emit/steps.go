package emit

import (
	"bytes"
	"strconv"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/backends"
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/output"
	"sheetpack/internal/project"
	"sheetpack/internal/support/cache"
	"sheetpack/internal/translate"
)

// Each step here is a cache.Step: its fields are all that its Run may read.

// settings is a target as a step sees it.
type settings struct {
	Target  *project.Target
	Backend *backends.Backend `fingerprint:"-"` // the functions that Target names
}

// view is what one group gets of a table.
type view struct {
	Values     *cache.Derived[*table.Table]
	Texts      *cache.Derived[*translate.Texts] // nil for a table without text
	Definition *schema.Table
	References []*cache.Derived[*schema.Table] // a reference in Definition hashes only as a name
	Group      string
}

type viewed struct {
	*table.Table
	withheld int // rows
}

func (s view) Run(*diag.List) viewed {
	whole := s.Values.Get()
	if s.Texts != nil {
		whole = s.Texts.Get().Numbered
	}
	part := whole.View(s.Definition, s.Group)
	return viewed{part, whole.Len - part.Len}
}

// hashValues gives a table's share of the data version.
type hashValues struct{ View *cache.Derived[viewed] }

func (s hashValues) Run(*diag.List) uint64 {
	withoutWords := s.View.Get().MapLeaves(func(c *table.Column) *table.Column {
		if c.Type.Translated { // those count by locale
			return &table.Column{Type: c.Type, Strings: make([]string, c.Len())}
		}
		return c
	})
	return withoutWords.Fingerprint()
}

type encodeTable struct {
	View     *cache.Derived[viewed]
	Settings *cache.Derived[settings]
}

type encoded struct {
	Rows  int
	Files files
}

func (e encoded) Blobs() []*[]byte { return e.Files.Blobs() }

func (s encodeTable) Run(faults *diag.List) encoded {
	values, t := s.View.Get(), s.Settings.Get()
	if values.withheld > 0 {
		faults.Add(diag.New(diag.RowsWithheld, values.Schema.Place, strconv.Itoa(values.withheld), t.Target.Group))
	}
	return encoded{values.Len, t.Backend.Format.Table(values.Table, t.Target, faults)}
}

type generateCode struct {
	Schema    *schema.Schema
	Settings  *cache.Derived[settings]
	Templates map[string]string
	NamedKeys map[string][]codegen.NamedKey
}

func (s generateCode) Run(faults *diag.List) files {
	t := s.Settings.Get()
	request := &codegen.Request{Schema: s.Schema, Target: t.Target, Templates: s.Templates, Faults: faults}
	request.NamedKeys = s.NamedKeys
	return t.Backend.Generate(request)
}

// files is cached as its paths, with the contents as blobs.
type files []output.File

func (f files) Blobs() []*[]byte {
	blobs := make([]*[]byte, len(f))
	for i := range f {
		blobs[i] = &f[i].Data
	}
	return blobs
}

func (f files) GobEncode() ([]byte, error) {
	var paths []byte
	for _, file := range f {
		paths = append(paths, file.Path+"\x00"...)
	}
	return paths, nil
}

func (f *files) GobDecode(paths []byte) error {
	for path := range bytes.FieldsFuncSeq(paths, func(r rune) bool { return r == 0 }) {
		*f = append(*f, output.File{Path: string(path)})
	}
	return nil
}
