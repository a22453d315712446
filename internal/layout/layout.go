// Package layout says where everything is in a sheet and what its marks mean, and reads a sheet that way.
// Nothing here guesses: the same layout and the same cells always give the same table.
package layout

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"sheetpack/internal/model/locale"
	"sheetpack/internal/model/schema"
)

// Layout is the settings of one sheet, named as in the project file. A zero value is one that is not stated.
// Columns are given by their letters, or by their row numbers where the fields run down.
type Layout struct {
	Base string `json:"layout,omitzero"` // the named layout that the rest goes on top of

	// Which sheets are tables.
	Skip   *bool    `json:"skip,omitzero"`
	Sheet  []string `json:"sheet,omitzero"`  // patterns of the sheets to read; the others are notes
	Ignore []string `json:"ignore,omitzero"` // patterns of the files that are notes

	// Where the table is.
	FirstCell   string            `json:"first_cell,omitzero"`
	Vertical    *bool             `json:"vertical,omitzero"`
	Header      []Role            `json:"header,omitzero"` // empty but not nil if there is no header
	Verify      *bool             `json:"verify,omitzero"` // a sheet that plainly has another header is a fault
	HeaderMark  string            `json:"header_mark,omitzero"`
	Labels      string            `json:"labels,omitzero"` // the column that says what each header row is
	Roles       map[string]string `json:"roles,omitzero"`  // by label, in place of Header
	SchemaSheet int               `json:"schema_sheet,omitzero"`
	End         *string           `json:"end,omitzero"`
	LastRow     int               `json:"last_row,omitzero"`

	// What the marks mean.
	Verbatim      *bool             `json:"verbatim,omitzero"` // no marks but flags and stated ones, and no guesses
	BlankRows     string            `json:"blank_rows,omitzero"`
	Merged        string            `json:"merged,omitzero"` // what the cells that a merged range covers hold
	Hash          string            `json:"hash,omitzero"`
	CommentPrefix []string          `json:"comment_prefix,omitzero"`
	Marker        *Marker           `json:"marker,omitzero"`
	BlankKey      string            `json:"blank_key,omitzero"`
	Flags         map[string]string `json:"flags,omitzero"`
	ExcludeTags   []string          `json:"exclude_tags,omitzero"` // of Luban's records; empty but not nil for none
	IncludeTags   []string          `json:"include_tags,omitzero"`
	RowFlags      []string          `json:"row_flags,omitzero"`
	Dialect       string            `json:"dialect,omitzero"`

	// The columns.
	Rename  map[string]string `json:"rename,omitzero"`
	Columns map[string]string `json:"columns,omitzero"` // a type, tags or both; "-" leaves the column out
	Aliases map[string]string `json:"aliases,omitzero"` // of types
	Notes   []string          `json:"notes,omitzero"`
	Unnamed string            `json:"unnamed,omitzero"`

	TrailingColumns string `json:"trailing_columns,omitzero"` // those after the last type
	UnknownType     string `json:"unknown_type,omitzero"`     // stands in for a name that nothing declares

	// The table.
	Table          string   `json:"table,omitzero"`
	Naming         string   `json:"naming,omitzero"`
	FileName       []string `json:"file_name,omitzero"`
	NameMatch      string   `json:"name_match,omitzero"` // a regular expression for the part of a name that counts
	MissingColumns string   `json:"missing_columns,omitzero"`
	Key            []string `json:"key,omitzero"`          // empty but not nil for a list without a key
	ImplicitKey    *bool    `json:"implicit_key,omitzero"` // false for no key but a stated or a tagged one
	Single         *bool    `json:"single,omitzero"`
	Continuation   *bool    `json:"continuation,omitzero"`
	Group          string   `json:"group,omitzero"`
	Permanent      *bool    `json:"permanent,omitzero"`
	Rules          []string `json:"rules,omitzero"`
	Replace        *bool    `json:"replace,omitzero"` // in an overlay: its rows take the place of all the table's

	// The file.
	Encoding  string `json:"encoding,omitzero"`
	Delimiter string `json:"delimiter,omitzero"`
	LineEnds  string `json:"line_ends,omitzero"`
	Type      string `json:"type,omitzero"` // of what a document holds

	// Text comes from the project's section of that name, and is no setting here. It stands last.
	Text *locale.Columns `json:"text,omitzero" setting:"-"`
}

// Marker is a column that says which rows are records.
type Marker struct {
	Column string   `json:"column,omitzero"`
	Keep   []string `json:"keep,omitzero"`
	Drop   []string `json:"drop,omitzero"`
}

// Role is what a row of the header is for.
type Role string

const (
	Names    Role = "names"
	Types    Role = "types"
	Comments Role = "comments"
	Tags     Role = "tags"
	Defaults Role = "defaults"
	Groups   Role = "groups"
	Client   Role = "client"
	Server   Role = "server"
	Values   Role = "values" // data, where header rows follow it
	Ignored  Role = "-"
)

// HoldsFlags reports a role that says who gets each column.
func (r Role) HoldsFlags() bool { return r == Groups || r == Client || r == Server }

// The values of settings that take one of a few words.
const (
	HashComment = "comment"
	HashData    = "data"
	HashColour  = "colour" // a comment, unless it is a colour such as #FF8800

	NamingFile  = "file"
	NamingSheet = "sheet"

	BlankKeySkip = "skip"
	UnnamedNotes = "notes"
	MissingBlank = "blank"

	BlankRowsRecords = "records"
	MergedBlank      = "blank"
	TrailingNotes    = "notes"
	LineEndsStored   = "stored"
	UnknownIsError   = "error"

	// FirstFilled, as the first cell, is wherever the sheet starts.
	FirstFilled = "*"

	Luban  = "luban"
	Unreal = "unreal"

	// NoBase takes a sheet out of the named layout that a wider pattern gives it.
	NoBase = "none"
)

// IsTrue reports a setting that is stated, and stated as true.
func IsTrue(setting *bool) bool { return setting != nil && *setting }

// IsFalse reports a setting that is stated, and stated as false.
func IsFalse(setting *bool) bool { return setting != nil && !*setting }

// With puts another layout's settings on top. Rules and tables of entries add up; anything else is replaced.
func (l Layout) With(top Layout) Layout {
	merged := l
	into, from := reflect.ValueOf(&merged).Elem(), reflect.ValueOf(&top).Elem()
	for i := range from.NumField() {
		if setting := from.Field(i); !setting.IsZero() {
			into.Field(i).Set(setting)
		}
	}
	replace := func(_, narrower string) string { return narrower }
	merged.Roles = mergeEntries(l.Roles, top.Roles, replace)
	merged.Flags = mergeEntries(l.Flags, top.Flags, replace)
	merged.Rename = mergeEntries(l.Rename, top.Rename, replace)
	merged.Aliases = mergeEntries(l.Aliases, top.Aliases, replace)
	merged.Columns = mergeEntries(l.Columns, top.Columns, schema.MergeStated)
	merged.Rules = slices.Concat(l.Rules, top.Rules)
	return merged
}

func mergeEntries(wider, narrower map[string]string, merge func(wider, narrower string) string) map[string]string {
	if wider == nil {
		return narrower
	}
	merged := maps.Clone(wider)
	for name, entry := range narrower {
		merged[name] = merge(merged[name], entry)
	}
	return merged
}

// GobEncode goes through JSON because gob alone would turn "stated as false" and "stated as empty" into "not stated".
func (l Layout) GobEncode() ([]byte, error) { return json.Marshal(l) }

func (l *Layout) GobDecode(data []byte) error { return json.Unmarshal(data, l) }
