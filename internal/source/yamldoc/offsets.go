package yamldoc

import "unicode/utf8"

// offsets turns the parser's lines and columns, which count characters, into offsets of bytes.
type offsets struct {
	text       string
	lineStarts []int // in characters
	marks      []int // the offset of every markSpacing-th character, so that a long line is not counted again
}

const markSpacing = 16

func newOffsets(text string) offsets {
	o := offsets{text: text, lineStarts: []int{0}}
	count := 0
	for at, r := range text {
		if count%markSpacing == 0 {
			o.marks = append(o.marks, at)
		}
		count++
		if r == '\n' || r == '\u0085' || r == '\u2028' || r == '\u2029' {
			o.lineStarts = append(o.lineStarts, count)
		}
	}
	return o
}

// of counts both from 1. It takes 0, which is unknown, for the first.
func (o offsets) of(line, column int) int {
	if line > len(o.lineStarts) {
		return len(o.text)
	}
	character := o.lineStarts[max(line-1, 0)] + max(column-1, 0)
	if character/markSpacing >= len(o.marks) {
		return len(o.text)
	}
	at := o.marks[character/markSpacing]
	for range character % markSpacing {
		_, size := utf8.DecodeRuneInString(o.text[at:])
		at += size
	}
	return at
}
