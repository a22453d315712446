package load

import (
	"strings"

	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/source"
)

// putSplit appends a list that is tagged split. Nothing is trimmed, quoted or bracketed, and an empty item is a blank.
func (l *loader) putSplit(c *table.Column, r *rules, cell *source.Node) {
	putItem := func(index int, v source.Value) {
		l.enter("", index)
		l.put(c.Items, r, &source.Node{Value: v, At: cell.At}, 1)
		l.leave()
	}
	switch v := cell.Value; {
	case v.Kind == source.Bool && c.Type.Elem.Kind == schema.String:
		putItem(0, source.TextValue(v.String()))
	case v.Kind != source.Text:
		putItem(0, v)
	default:
		index := 0
		for item := range strings.SplitSeq(v.Text, r.split) {
			putItem(index, source.TextValue(item))
			index++
		}
	}
	c.Close()
	l.noteOrigin(c, r, cell.At)
}
