package diff

import (
	"slices"
	"strconv"
	"unicode"
	"unicode/utf8"

	"sheetpack/internal/command/diff/export"
	"sheetpack/internal/source/document"
	"sheetpack/internal/source/jsondoc"
)

// appendJSONParts is appendParts for a value that has no type, but is spelled as its counterpart would be.
func appendJSONParts(changes []Change, path string, before, after Value) []Change {
	syntax := jsondoc.Source().Tree
	old, oldFault := syntax.Parse("", []byte(before), "")
	now, newFault := syntax.Parse("", []byte(after), "")
	if oldFault != nil || newFault != nil { // too deep or too large to take apart
		return appendChange(changes, path, before, after)
	}
	return appendElements(changes, path, old.Root(), now.Root())
}

func jsonOf(e document.Element) Value { return Value(export.AppendAsWritten(nil, e)) }

func appendElements(changes []Change, path string, before, after document.Element) []Change {
	if !before.IsNested() || before.Kind() != after.Kind() || before.Type() != after.Type() || !hasParts(after) {
		return appendChange(changes, path, jsonOf(before), jsonOf(after))
	}
	olds, news := slices.Collect(before.Members()), slices.Collect(after.Members())
	// An inserted item should not change all that follow it.
	for after.Kind() == document.Array && len(olds) > 0 && len(news) > 0 {
		if jsonOf(olds[len(olds)-1]) != jsonOf(news[len(news)-1]) {
			break
		}
		olds, news = olds[:len(olds)-1], news[:len(news)-1]
	}
	left := map[string]int{}
	for i, old := range slices.Backward(olds) {
		left[stepTo(before, old, i)] = i
	}
	stayed := make([]bool, len(olds))
	for i, now := range news {
		step := stepTo(after, now, i)
		if at, found := left[step]; found {
			stayed[at] = true
			changes = appendElements(changes, path+step, olds[at], now)
		} else {
			changes = appendChange(changes, path+step, "", jsonOf(now))
		}
	}
	for i, old := range olds {
		if !stayed[i] {
			changes = appendChange(changes, path+stepTo(before, old, i), jsonOf(old), "")
		}
	}
	return changes
}

// hasParts is false of a list of scalars, which reads better whole.
func hasParts(e document.Element) bool {
	return e.Kind() == document.Object || slices.ContainsFunc(slices.Collect(e.Members()), document.Element.IsNested)
}

func stepTo(holder, part document.Element, index int) string {
	if holder.Kind() == document.Array {
		return "[" + strconv.Itoa(index) + "]"
	}
	if first, _ := utf8.DecodeRuneInString(part.Name()); unicode.IsLetter(first) {
		return "." + part.Name()
	}
	return "[" + part.Name() + "]"
}
