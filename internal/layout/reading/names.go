package reading

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"sheetpack/internal/layout"
	"sheetpack/internal/layout/luban"
)

func hasPlaceholder(name string) bool {
	return strings.Contains(name, "{file}") || strings.Contains(name, "{sheet}") || strings.Contains(name, "{folder}")
}

// name calls a table after its file, or after its sheet if the file has several.
func (p *SheetPlan) name(several bool) {
	l := p.Layout
	fileTitle := l.ReadPath(p.Place.File).Name
	sheetTitle := l.CutMarks(strings.TrimSpace(p.Place.Sheet)).Name
	if !layout.IsTrue(l.Verbatim) {
		sheetTitle = strings.TrimLeft(sheetTitle, "#")
	}
	sheetTitle = cmp.Or(sheetTitle, fileTitle)
	file := l.MatchName(fileTitle)
	sheet := l.MatchName(sheetTitle)
	joined := luban.JoinedName(p.Place, l, p.Listing, several)
	given := p.outline.Sketch.TableName
	switch {
	case l.Table != "":
		folder := strings.TrimPrefix(l.CutMarks(path.Base(path.Dir(p.Place.File))).Name, ".")
		p.Table = strings.NewReplacer("{file}", file, "{sheet}", sheet, "{folder}", folder).Replace(l.Table)
		p.Table = cmp.Or(p.Table, file)
		p.Joins = true
	case joined != "":
		p.Table = joined
		p.Joins = true
	case given != "" && (l.Naming == "" || p.outline.Layout.SchemaSheet > 0):
		p.Table = given
	case l.Naming == layout.NamingSheet, several && l.Naming == "":
		p.Table = sheet
		p.Title = sheetTitle
	default:
		p.Table = file
		p.Title = fileTitle
	}
	if p.Title == p.Table {
		p.Title = ""
	}
	p.Table = cmp.Or(p.Pin.Table, p.Table)
}

// origin is the same for the sheets that are meant to be one table. It is empty for a name that is stated outright,
// which any sheet may join.
func (p *SheetPlan) origin() string {
	switch {
	case !p.Joins:
		return p.Place.Pattern()
	case hasPlaceholder(p.Layout.Table):
		return path.Dir(p.Place.File) + "/"
	}
	return ""
}

// qualifiers lists what could tell a table from another of its name, the nearest first: its file, then its folders.
func (p *SheetPlan) qualifiers() []string {
	var parts []string
	for folder := range strings.SplitSeq(path.Dir(p.Place.File), "/") {
		if folder != "." && folder != ".." {
			parts = append(parts, p.Layout.CutMarks(folder).Name)
		}
	}
	file := p.Layout.MatchName(p.Layout.ReadPath(p.Place.File).Name)
	if !p.Joins && file != p.Table {
		parts = append(parts, file)
	}
	slices.Reverse(parts)
	return parts
}

// separateNames puts a file's or a folder's name before each of several tables that would have the same one.
// A table that the lock knows keeps the name that it has.
func separateNames(plans []*Plan) {
	byName := map[string][]*SheetPlan{}
	for _, plan := range plans {
		for _, sheet := range plan.Sheets {
			if sheet.Table != "" {
				byName[strings.ToLower(sheet.Table)] = append(byName[strings.ToLower(sheet.Table)], sheet)
			}
		}
	}
	for _, same := range byName {
		joinsAny := slices.ContainsFunc(same, func(p *SheetPlan) bool { return p.origin() == "" })
		if !joinsAny && !areApart(same, func(p *SheetPlan) string { return "" }) {
			qualify(same)
		}
	}
}

// areApart reports whether a way to name sheets gives no two origins one name.
func areApart(sheets []*SheetPlan, name func(*SheetPlan) string) bool {
	origins := map[string]string{}
	for _, sheet := range sheets {
		folded := strings.ToLower(name(sheet))
		if origin, taken := origins[folded]; taken && origin != sheet.origin() {
			return false
		}
		origins[folded] = sheet.origin()
	}
	return true
}

func qualify(same []*SheetPlan) {
	known := map[string]bool{}
	deepest := 0
	for _, sheet := range same {
		known[sheet.origin()] = known[sheet.origin()] || sheet.Pinned
		deepest = max(deepest, len(sheet.qualifiers()))
	}
	for depth := 1; depth <= deepest; depth++ {
		name := func(p *SheetPlan) string {
			qualified := p.Table
			parts := p.qualifiers()
			for _, part := range parts[:min(depth, len(parts))] {
				qualified = part + "_" + qualified
			}
			if known[p.origin()] {
				return p.Table
			}
			return qualified
		}
		if !areApart(same, name) {
			continue
		}
		for _, sheet := range same {
			if qualified := name(sheet); qualified != sheet.Table {
				sheet.Table = qualified
				sheet.Pin.Table = qualified
			}
		}
		return
	}
	for _, sheet := range same { // the clash is reported with the schema
		sheet.Joins = false
	}
}
