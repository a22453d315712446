package layout

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"sheetpack/internal/diag"
)

var roleNames = []string{"names", "types", "comments", "tags", "defaults", "groups", "client", "server", "values", "-"}

// validate reports the values that no sheet could follow.
func (l Layout) validate(locate func(key string) diag.Place, faults *diag.List) {
	refuse := func(key, stated string, allowed ...string) {
		fault := diag.New(diag.BadSheetSetting, locate(key), key, strings.Join(allowed, ", "))
		faults.Add(fault.WithText(stated).Suggest(stated, allowed))
	}
	oneOf := func(key, stated string, allowed ...string) {
		if stated != "" && !slices.Contains(allowed, stated) {
			refuse(key, stated, allowed...)
		}
	}
	columns := func(key string, addresses ...string) {
		for _, address := range addresses {
			if address != "" && !isAddress(address) {
				refuse(key, address, "A", "B", "C…")
			}
		}
	}
	oneOf("naming", l.Naming, NamingFile, NamingSheet)
	oneOf("hash", l.Hash, HashComment, HashData, HashColour)
	oneOf("blank_key", l.BlankKey, BlankKeySkip, "error")
	oneOf("unnamed", l.Unnamed, UnnamedNotes, "ask")
	oneOf("missing_columns", l.MissingColumns, MissingBlank, "error")
	oneOf("blank_rows", l.BlankRows, BlankRowsRecords, "skip")
	oneOf("merged", l.Merged, MergedBlank, "value")
	oneOf("trailing_columns", l.TrailingColumns, TrailingNotes, "fields")
	oneOf("line_ends", l.LineEnds, LineEndsStored, "lf")
	oneOf("dialect", l.Dialect, Luban, Unreal, "none")
	columns("labels", l.Labels)
	columns("row_flags", l.RowFlags...)
	columns("notes", l.Notes...)
	for _, role := range l.Header {
		if !slices.Contains(roleNames, string(role)) {
			refuse("header", string(role), roleNames...)
		}
	}
	for _, role := range slices.Sorted(maps.Values(l.Roles)) {
		oneOf("roles", role, roleNames...)
	}
	for _, meaning := range slices.Sorted(maps.Values(l.Flags)) {
		if _, ok := (Layout{}).ParseGroups(meaning); !ok {
			refuse("flags", meaning, "client", "server", "all", "none")
		}
	}
	if _, ok := (Layout{}).ParseGroups(l.Group); !ok {
		refuse("group", l.Group, "client", "server", "all")
	}
	_, _, ok := parseCell(l.FirstCell)
	if !ok && l.FirstCell != "" && l.FirstCell != FirstFilled {
		refuse("first_cell", l.FirstCell, FirstFilled, "A1", "C3…")
	}
	if _, err := regexp.Compile(l.NameMatch); err != nil {
		refuse("name_match", l.NameMatch, `'[a-z]+'`, `'\w+$'…`)
	}
	if l.UnknownType != "" && l.UnknownType != UnknownIsError && l.TypenessOf(l.UnknownType) < CommonType {
		refuse("unknown_type", l.UnknownType, UnknownIsError, "string", "double…")
	}
	if slices.Contains(l.CommentPrefix, "") {
		refuse("comment_prefix", `""`, `"_"`, `";"…`)
	}
	if l.Marker != nil && !l.Marker.isComplete() {
		refuse("marker", "", `{ column = "A", keep = "#" }`, `{ column = "A", drop = ["x"] }`)
	}
	for _, form := range l.FileName {
		if strings.Count(form, "{table}") != 1 || strings.Count(form, "{group}") > 1 {
			refuse("file_name", form, "{table}", "{table}@{group}_*…")
		}
	}
}

func (m *Marker) isComplete() bool { return m.Column != "" && (m.Keep != nil || m.Drop != nil) }
