package layout

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
)

// readFlags settles who gets a column. Flags on the first of a field's columns hold for the others.
func (a *applier) readFlags(f *field, previous field) {
	if statesGroups(a.setting(f)) {
		f.doubts = nil
		return
	}
	flagged := false
	for _, row := range a.head.rows(Groups, Client, Server, Tags) {
		text := a.head.text(row, f.Index)
		role := a.head.roles[row]
		if text == "" && (role == Groups || role == Tags) || f.Index == a.head.labels {
			continue
		}
		flagged = flagged || text != ""
		groups, understood := a.flagAt(row, f)
		f.Groups = f.Groups.And(groups)
		if !understood {
			f.doubts = append(f.doubts, a.doubtAbout(row, f.Index))
		}
	}
	if !flagged && f.continues {
		f.Groups = previous.Groups
	}
	for _, row := range a.body.rows(Comments) {
		a.refuseFlagInComment(row, f)
	}
}

func (a *applier) flagAt(row int, f *field) (groups schema.Groups, understood bool) {
	text := a.head.text(row, f.Index)
	role := a.head.roles[row]
	flag, isFlag := a.ParseFlag(text)
	switch {
	case role == Tags, text == "#":
		return flag.Groups, true
	case role == Groups && (isFlag || LooksLikeTags(text)):
		return flag.Groups, true
	case role == Groups && a.holdsCodes(row):
		return schema.Everyone, false
	case role == Groups && No.Has(text):
		return schema.Nobody, true
	case role == Groups:
		return schema.Everyone, Yes.Has(text)
	case text == f.top, isFlag && flag.Groups.Reaches(string(role)), !isFlag && Yes.Has(text):
		return schema.Everyone, true
	case isFlag, text == "", text == "-", No.Has(text):
		return otherSide(role), true
	}
	return schema.Everyone, false
}

// holdsCodes reports a row such as 1, 2, 3 for client, server and both, in which 1 does not mean yes.
func (a *applier) holdsCodes(row int) bool {
	for column := range a.head.Columns() {
		text := a.head.text(row, column)
		if text != "" && text != "0" && text != "1" && strings.Trim(text, "0123456789") == "" {
			return true
		}
	}
	return false
}

func (a *applier) doubtAbout(row, column int) Doubt {
	text := a.head.text(row, column)
	doubt := Doubt{Fault: a.UnknownFlag(a.head.Place(row, column), text)}
	role := a.head.roles[row]
	switch {
	case role != Groups:
		doubt.Group = string(role)
		doubt.Fault.Fixes[0] = flagFix(doubt.Fault.Place, text, string(otherSide(role)))
	case a.holdsCodes(row):
		doubt.Fault.Fixes = DigitFixes(a.table.Place, a.head.texts(row))
	case len(a.unknownFlags(row)) > 1:
		doubt.Fault.Fixes = a.vocabularyFixes(row)
	}
	return doubt
}

// unknownFlags lists the different words of a row of groups that are not understood.
func (a *applier) unknownFlags(row int) []string {
	unknown := slices.DeleteFunc(a.head.texts(row), func(text string) bool {
		_, isFlag := a.ParseFlag(text)
		return isFlag || LooksLikeTags(text) || Yes.Has(text) || No.Has(text)
	})
	return slices.Compact(slices.Sorted(slices.Values(unknown)))
}

// vocabularyFixes offers one line for all of a team's own flags. A word means what it is near to, and the first
// column's means everyone. The others are the server's in the first line, and everyone's in the second.
func (a *applier) vocabularyFixes(row int) []diag.Fix {
	first := a.head.text(row, max(a.firstNamed(), 0))
	var fixes []diag.Fix
	for _, otherwise := range []string{schema.Server, schema.All} {
		entries := map[string]string{}
		for _, word := range a.unknownFlags(row) {
			near, isNear := a.NearFlag(word)
			switch {
			case isNear:
				entries[word] = cmp.Or(string(near.Groups), schema.All)
			case word == first:
				entries[word] = schema.All
			default:
				entries[word] = otherwise
			}
		}
		if fixes == nil || !maps.Equal(entries, fixes[0].Entries) {
			fixes = append(fixes, diag.Fix{Sheet: a.table.Place, Key: "flags", Entries: entries, IsChoice: true})
		}
	}
	return fixes
}

// refuseFlagInComment asks about a comment such as "server only", as it may be meant to withhold its column.
func (a *applier) refuseFlagInComment(row int, f *field) {
	if !f.Groups.Reaches(schema.Client) || !SaysNotForClient(a.body.text(row, f.Index)) {
		return
	}
	fault := a.body.fault(diag.FlagInComment, row, f.Index).WithFixes(
		diag.ColumnFix(a.table.Place, f.Name, schema.Server),
		diag.ColumnFix(a.table.Place, f.Name, "group=all"),
	)
	f.doubts = append(f.doubts, Doubt{Group: schema.Client, Fault: fault})
}

// statesGroups reports a column's setting that says who gets it, and so replaces the sheet's flags.
func statesGroups(setting string) bool {
	return slices.ContainsFunc(SplitList(strings.ReplaceAll(setting, "=", " ")), func(word string) bool {
		return word == schema.Client || word == schema.Server || word == "group"
	})
}

// readTitle takes the table's comment from a title, and its flag from a lone cell in the corner or across the top.
func (a *applier) readTitle() {
	h := a.head
	if a.names == nil || h.Transposed() {
		return
	}
	for row := range a.names[0] {
		column := h.margin
		for column < h.Columns() && (column == h.labels || !HasWord(Text(h.Sheet, row, column))) {
			column++
		}
		text := Text(h.Sheet, row, column)
		_, merged := h.MergeAt(row, column)
		inCorner := row == 0 && column < a.firstNamed()
		near, _ := a.NearFlag(text)
		switch {
		case near.Telling && (inCorner || merged && h.roles[row] == Ignored):
			a.readTableFlag(row, column)
		case h.roles[row] == Ignored && h.loneCell(row) == column && a.table.Comment == "" && !a.IsComment(text):
			a.table.Comment = text
		}
	}
}

func (a *applier) firstNamed() int {
	return slices.IndexFunc(a.table.Account.Columns, func(use ColumnUse) bool { return use.Name != "" })
}

func (a *applier) readTableFlag(row, column int) {
	if a.Group != "" {
		return
	}
	text := Text(a.head.Sheet, row, column)
	flag, known := a.ParseFlag(text)
	a.table.Groups = a.table.Groups.And(flag.Groups)
	if !known {
		a.table.Doubts = append(a.table.Doubts, Doubt{Fault: a.UnknownFlag(a.head.Place(row, column), text)})
	}
}

const mostDoubts = 100

// readRowGroups reads the columns of flags. Only a $group column takes the names of a team's own groups.
func (a *applier) readRowGroups() {
	t := a.table
	for _, column := range t.GroupsAt {
		known := map[string]schema.Groups{"": schema.Everyone}
		for i, row := range t.Rows {
			text := Text(t.Sheet, int(row), column)
			groups, understood := known[text]
			if !understood {
				groups, understood = a.rowFlag(text, t.Account.Columns[column].Name != "")
				a.noteOwnGroups(text, groups, t.Sheet.Place(int(row), column))
			}
			if understood && !a.body.isBroken(int(row), column) {
				known[text] = groups
				t.restrictRow(i, groups)
			} else if len(t.Doubts) < mostDoubts {
				t.Doubts = append(t.Doubts, Doubt{Fault: a.UnknownFlag(t.Sheet.Place(int(row), column), text)})
			}
		}
	}
}

// noteOwnGroups passes over a flag whose meaning a setting gives.
func (a *applier) noteOwnGroups(text string, groups schema.Groups, place diag.Place) {
	if _, isFlag := a.ParseFlag(text); isFlag {
		return
	}
	for _, name := range groups.Names() {
		isNoted := slices.ContainsFunc(a.table.OwnGroups, func(own NamedGroup) bool { return own.Name == name })
		if _, isFlag := a.ParseFlag(name); !isFlag && !isNoted && len(a.table.OwnGroups) < mostDoubts {
			a.table.OwnGroups = append(a.table.OwnGroups, NamedGroup{name, place})
		}
	}
}

func (a *applier) rowFlag(text string, ownGroups bool) (groups schema.Groups, understood bool) {
	if ownGroups {
		return a.ParseGroups(text)
	}
	flag, isFlag := a.ParseFlag(text)
	return flag.Groups, isFlag || Yes.Has(text) || !HasWord(text)
}

func (t *Table) restrictRow(i int, groups schema.Groups) {
	if groups == schema.Everyone {
		return
	}
	if t.RowGroups == nil {
		t.RowGroups = make([]schema.Groups, len(t.Rows))
	}
	t.RowGroups[i] = t.RowGroups[i].And(groups)
}

// DigitFixes offers the two usual meanings of codes such as 110 and 010, or 1, 2 and 3: the client first, or the
// server.
func DigitFixes(sheet diag.Place, codes []string) []diag.Fix {
	hasOtherSigns := func(code string) bool { return strings.Trim(code, "0123456789") != "" }
	codes = slices.DeleteFunc(slices.Clone(codes), hasOtherSigns)
	width := 0
	for _, code := range codes {
		width = max(width, len(code))
	}
	var fixes []diag.Fix
	for _, meanings := range [][4]string{{"none", "c", "s", "cs"}, {"none", "s", "c", "cs"}} {
		entries := map[string]string{}
		for _, code := range codes {
			sides := int(code[0]-'0') % len(meanings)
			if width > 1 && code != "0" {
				code = strings.Repeat("0", width-len(code)) + code
				sides = int(code[0]&1 + code[1]&1<<1)
			}
			entries[code] = meanings[sides]
		}
		fixes = append(fixes, diag.Fix{Sheet: sheet.Whole(), Key: "flags", Entries: entries, IsChoice: true})
	}
	return fixes
}
