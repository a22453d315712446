package layout

import (
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/source"
)

// Table is a table as one sheet lays it out. Types and tags are still text.
type Table struct {
	Name     string
	Comment  string
	Joins    bool // other sheets of that name are parts of the same table
	Groups   schema.Groups
	Settings Layout
	Typed    bool // there is a row of types
	Header   []HeaderRow
	Columns  []Column // without notes; one field may take several, named Reward.Item or Drops[0]
	Names    []string // all that a setting may call a column here, those left out too
	Place    diag.Place
	Aliases  []string // other names that a reference may use
	Doubts   []Doubt
	Wording  schema.Wording

	ActionsPlace diag.Place   // of the name of its ActionColumn; zero if it has none
	OwnGroups    []NamedGroup // the first mention of each group of the team's own among its rows

	Cells
}

// Cells is the part of a Table that grows with its sheet, and so is not cached.
type Cells struct {
	Sheet     *source.Sheet   // transposed if the fields run down
	Rows      []int32         // the row indexes that hold records
	RowGroups []schema.Groups // one per entry of Rows, or nil
	GroupsAt  []int           // the columns that RowGroups came from
	ActionsAt int
	Account   *Account
}

type NamedGroup struct {
	Name  string
	Place diag.Place
}

type HeaderRow struct {
	Number int // as the editor shows it
	Role   Role
}

type Column struct {
	Index   int // in Sheet
	Name    string
	Type    string // empty if none is given; tags may follow it
	Tags    string
	Comment string
	Groups  schema.Groups
	Starred bool // the name was written with a * before it

	NamePlace, TypePlace, TagsPlace diag.Place
}

func (c *Column) AddTags(tags string, place diag.Place) {
	c.Tags = strings.TrimSpace(c.Tags + " " + tags)
	c.TagsPlace = place
}

// QuoteTag makes any text the value of a tag.
func QuoteTag(text string) string {
	if strings.Contains(text, `"`) {
		return "'" + text + "'"
	}
	return `"` + text + `"`
}

// RootName gives the field that a column such as Reward.Item or Drops[0] is part of.
func RootName(name string) string { return name[:strings.IndexAny(name+".", ".[:")] }
