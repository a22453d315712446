package schema

import "strings"

// StartsWithType tells "int server" from "server", in what the project file states about a column.
func StartsWithType(stated string) bool {
	first, _, _ := strings.Cut(strings.TrimSpace(stated), " ")
	_, notTag := ParseTags(first)
	_, notTags := ParseTags(stated)
	if notTag == nil || notTags == nil {
		return false
	}
	// A word with = is a misspelt tag, unless it is a type with attributes, such as (list#sep=;),int.
	return !strings.Contains(first, "=") || strings.ContainsAny(first, "#(")
}

// MergeStated adds a narrower statement about a column to a wider one. Its type wins, and the tags of both hold,
// so that giving one sheet's column an index does not undo a "server" for all of them.
func MergeStated(wider, narrower string) string {
	const leftOut = "-"
	tagsOf := func(stated string) string {
		if !StartsWithType(stated) {
			return stated
		}
		_, tags, _ := ParseType(stated, nil)
		return tags
	}
	switch {
	case wider == "" || narrower == leftOut:
		return narrower
	case wider == leftOut && StartsWithType(narrower): // a type brings the column back
		return narrower
	case wider == leftOut:
		return wider
	case StartsWithType(narrower):
		return strings.TrimSpace(narrower + " " + tagsOf(wider) + " " + tagsOf(narrower))
	}
	return wider + " " + narrower
}
