package resolve

import (
	"strings"
	"unicode"

	"sheetpack/internal/layout"
	"sheetpack/internal/support/lazy"
)

// segment is one step of a column's name: Drops[0].Item has three.
type segment struct {
	name    string
	indexed bool
}

const subtypeColumn = "$type"

var (
	nestedName = lazy.Regexp(`^[\pL_][\pL\pN_]*(?:\[\d{1,4}\]|:\d{1,4}|[.:](?:[\pL_][\pL\pN_]*|\$type))+$`)
	nameStep   = lazy.Regexp(`[\pL\pN_$]+`)
)

func stepsOf(sheet *layout.Table, column *layout.Column) []segment {
	if layout.IsTrue(sheet.Settings.Verbatim) {
		return []segment{{name: column.Name}}
	}
	if steps := stepsOfSibling(column.Name, sheet.Settings.Text); steps != nil {
		return steps
	}
	return splitName(column.Name)
}

// splitName gives the steps of a nested name. Any other name, whatever its punctuation, is one step.
func splitName(name string) []segment {
	if !strings.ContainsAny(name, ".:[") || !nestedName().MatchString(name) {
		return []segment{{name: name}}
	}
	var segments []segment
	for _, step := range nameStep().FindAllString(name, -1) {
		segments = append(segments, segment{step, step[0]-'0' <= 9})
	}
	return segments
}

var deviceName = lazy.Regexp(`(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`)

// fileName makes a table's name safe on Windows too, and keeps it inside its folder.
func fileName(table string) string {
	name := strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) || strings.ContainsRune(`<>:"/\|?*`, r) {
			return '_'
		}
		return r
	}, table)
	if strings.HasPrefix(name, ".") || deviceName().MatchString(name) {
		return "_" + name
	}
	return name
}
