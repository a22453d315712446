package delimited

import "bytes"

// opensQuote reports whether a cell starts with a quote. People put a space after a comma, but not after a tab.
func opensQuote(cell []byte, delimiter byte) bool {
	for len(cell) > 0 && cell[0] == ' ' && delimiter != '\t' {
		cell = cell[1:]
	}
	return len(cell) > 0 && cell[0] == '"'
}

// closingQuote finds the quote that answers the one that text starts with, or gives -1. Doubled quotes are text.
func closingQuote(text []byte) int {
	for i := 1; ; i += 2 {
		next := bytes.IndexByte(text[i:], '"')
		if next < 0 {
			return -1
		}
		i += next
		if i+1 == len(text) || text[i+1] != '"' {
			return i
		}
	}
}

// quotedCell gives what is between a cell's quotes and the cell's length, which is 0 unless the cell ends with them.
func quotedCell(text []byte, delimiter byte) (inside []byte, length int) {
	start := bytes.IndexByte(text, '"')
	end := start + closingQuote(text[start:])
	if end < start {
		return nil, 0
	}
	for length = end + 1; length < len(text) && text[length] != delimiter && !isLineEnd(text[length]); length++ {
		if text[length] != ' ' {
			return nil, 0
		}
	}
	return text[start+1 : end], length
}

// usesQuotes tells the two kinds of tab-separated file apart. Excel quotes cells as in CSV; Google Sheets and most
// scripts never do, so that "Halt!" keeps its quotes. A file is of the second kind if some cell starts with a quote
// without being quoted, and none has the doubled quote or the line break that only quoting explains.
func usesQuotes(text []byte) bool {
	stray := false
	for i := 0; ; {
		next := bytes.IndexByte(text[i:], '"')
		if next < 0 {
			return !stray
		}
		i += next
		length := 0
		if i == 0 || text[i-1] == '\t' || isLineEnd(text[i-1]) {
			var inside []byte
			inside, length = quotedCell(text[i:], '\t')
			if bytes.ContainsAny(inside, "\"\r\n") && !bytes.Contains(inside, []byte("\t")) {
				return true
			}
			stray = stray || length == 0
		}
		i += max(length, bareLength(text[i:], '\t'))
	}
}

// fullRowsWithoutQuotes reports that each line of a tab-separated row has the table's width if quotes mean nothing.
// Quotes around one of its tabs are then more likely two stray ones, which would swallow the cells between them.
func fullRowsWithoutQuotes(row []byte, width int) bool {
	for line := range bytes.FieldsFuncSeq(row, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if bytes.Count(line, []byte("\t")) != width-1 {
			return false
		}
	}
	return true
}
