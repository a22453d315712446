package luban

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/layout/forms"
	"sheetpack/internal/model/schema"
)

// Listing is what a row of __tables__ says about a table.
type Listing struct {
	FullName string
	Inputs   []Input
	Key      []string
	Unique   []string // further columns that each identify a row
	Mode     string   // map, list or one
	Groups   schema.Groups
	Comment  string
	Place    diag.Place

	// RecordName is the bean that describes the rows, if the sheets themselves do not. Distribute finds its Fields.
	RecordName string
	Fields     []schema.Member
	// SeveralFiles is set by Distribute.
	SeveralFiles bool
}

// Input is a file or a folder, relative to the project, and perhaps one sheet of it.
type Input struct{ Path, Sheet string }

// Listings reads a sheet of __tables__.
func Listings(f forms.Form) []Listing {
	if !f.Require(f.Column(`fullname`), "full_name") || !f.Require(f.Column(`input`), "input") {
		return nil
	}
	var listings []Listing
	for _, row := range f.Rows {
		listings = append(listings, readListing(f, row))
	}
	return listings
}

func readListing(f forms.Form, row int32) Listing {
	text := func(names string) string { return f.Text(row, f.Column(names)) }
	l := Listing{
		FullName: text(`fullname`),
		Mode:     strings.ToLower(text(`mode`)),
		Comment:  text(`comment`),
		Groups:   f.GroupsIn(row, f.Column(`group`)),
		Place:    f.At(row, f.Column(`input`)),
	}
	if !layout.Yes.Has(text(`readschemafromfile definefromexcel definefromfile`)) {
		l.RecordName = text(`valuetype`)
	}
	switch l.Mode {
	case "single", "singleton":
		l.Mode = "one"
	case "", "map", "list", "one":
	default:
		f.Faults.Add(diag.New(diag.LubanUnsupported, f.At(row, f.Column(`mode`)), "mode="+l.Mode))
	}
	if indexes := forms.SplitNames(text(`index`)); indexes != nil {
		l.Key = layout.SplitList(indexes[0])
		l.Unique = indexes[1:]
	}
	for _, input := range forms.SplitNames(text(`input`)) {
		l.Inputs = append(l.Inputs, parseInput(path.Dir(f.Place.File), input))
	}
	return l
}

// parseInput reads file, sheet@folder/file or folder/sheet@file. In Zones@s.xlsx, the @ starts a flag.
func parseInput(folder, text string) Input {
	text = strings.ReplaceAll(text, `\`, "/")
	before, file, hasSheet := strings.Cut(text, "@")
	flag, _ := (layout.Layout{}).ParseFlag(strings.TrimSuffix(file, path.Ext(file)))
	if !hasSheet || flag.Telling {
		return Input{Path: path.Join(folder, text)}
	}
	inner, sheet := path.Split(before)
	return Input{path.Join(folder, inner, file), sheet}
}

func (input Input) holds(file string) bool {
	inFolder := len(file) > len(input.Path) && file[len(input.Path)] == '/'
	return (inFolder || len(file) == len(input.Path)) && strings.EqualFold(file[:len(input.Path)], input.Path)
}

// Distribute gives each file the listings that name it as an input, and reports the inputs that name none.
func Distribute(
	listings []Listing, beans []schema.Declaration, files []string, faults *diag.List,
) map[string][]Listing {
	byFile := map[string][]Listing{}
	for _, listing := range listings {
		listing.Fields = fieldsOf(listing.RecordName, beans)
		var named []string
		for _, input := range listing.Inputs {
			before := len(named)
			for _, file := range files {
				if input.holds(file) {
					named = append(named, file)
				}
			}
			if len(named) == before {
				faults.Add(missingInput(listing, input))
			}
		}
		listing.SeveralFiles = len(named) > 1
		for _, file := range slices.Compact(slices.Sorted(slices.Values(named))) {
			byFile[file] = append(byFile[file], listing)
		}
	}
	return byFile
}

func missingInput(listing Listing, input Input) *diag.Diagnostic {
	extension := strings.ToLower(path.Ext(input.Path))
	if slices.Contains([]string{".json", ".xml", ".lua", ".yml", ".yaml", ".asset"}, extension) {
		return diag.New(diag.LubanUnsupported, listing.Place, "input=*"+extension)
	}
	return diag.New(diag.MissingInput, listing.Place, input.Path)
}

// ListingOf finds the listing that reads a sheet, or gives nil.
func ListingOf(sheet diag.Place, listings []Listing, faults *diag.List) *Listing {
	var found *Listing
	for i, listing := range listings {
		switch {
		case listing.input(sheet) < 0:
		case found != nil:
			faults.Add(diag.New(diag.SharedInput, listing.Place, listing.FullName).WithOther(sheet))
		default:
			found = &listings[i]
		}
	}
	return found
}

func (l *Listing) input(sheet diag.Place) int {
	return slices.IndexFunc(l.Inputs, func(input Input) bool {
		return input.holds(sheet.File) && (input.Sheet == "" || input.Sheet == sheet.Sheet)
	})
}

// JoinedName gives the name of the table that a sheet makes together with others, or "" if it stands alone.
// Listing may be nil, and several says that the sheet's workbook has other tables.
func JoinedName(sheet diag.Place, l layout.Layout, listing *Listing, several bool) string {
	switch {
	case listing == nil:
	case listing.SeveralFiles && listing.Inputs[0].Sheet != "":
		return listing.Inputs[0].Sheet
	case listing.SeveralFiles:
		return l.ReadPath(listing.Inputs[0].Path).Name
	case several && listing.Inputs[listing.input(sheet)].Sheet == "":
		return l.ReadPath(sheet.File).Name
	}
	// Luban imports a file marked with # as one table, however many sheets it has.
	if several && l.Dialect == layout.Luban && l.Naming == "" && strings.HasPrefix(layout.Stem(sheet.File), "#") {
		return l.ReadPath(sheet.File).Name
	}
	return ""
}

// Describe completes a table by its listing. What the project file states is left as it is.
func (l *Listing) Describe(table *layout.Table, faults *diag.List) {
	settings := &table.Settings
	table.Aliases = slices.Compact([]string{l.FullName, schema.ShortName(l.FullName)})
	table.Comment = cmp.Or(l.Comment, table.Comment)
	if settings.Group == "" {
		table.Groups = table.Groups.And(l.Groups)
	}
	switch {
	case settings.Key != nil:
	case l.Key != nil:
		settings.Key = l.Key
	case l.Mode == "list":
		settings.Key = []string{}
	}
	if settings.Single == nil && l.Mode == "one" {
		settings.Single = new(true)
	}
	for i, column := range table.Columns {
		if slices.Contains(l.Unique, column.Name) {
			table.Columns[i].AddTags("unique", l.Place)
		}
	}
	switch {
	case l.RecordName == "":
	case l.Fields != nil:
		l.typeColumns(table, faults)
	case !table.Typed:
		faults.Add(diag.New(diag.UnknownRecord, l.Place, l.RecordName).WithOther(table.Place))
	}
}

// typeColumns takes the types and the groups of a table's columns from the bean that describes its rows.
func (l *Listing) typeColumns(table *layout.Table, faults *diag.List) {
	var columns []layout.Column
	previous := ""
	for _, column := range table.Columns {
		top := layout.RootName(column.Name)
		i := slices.IndexFunc(l.Fields, func(m schema.Member) bool { return m.Name == top })
		if i < 0 {
			table.Account.Columns[column.Index].Use = layout.LeftOutBy(diag.StrayColumn)
			faults.Add(diag.New(diag.StrayColumn, column.NamePlace, column.Name))
			continue
		}
		field := l.Fields[i]
		if top != previous {
			column.Type = field.Type
			column.TypePlace = field.Place
			column.Comment = cmp.Or(column.Comment, field.Comment)
		}
		column.Groups = column.Groups.And(field.Groups)
		columns = append(columns, column)
		previous = top
	}
	table.Columns = columns
	table.Typed = true
}
