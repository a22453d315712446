package delimited

import (
	"bytes"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
	"sheetpack/internal/source/reader"
)

// parser splits text into cells. encoding/csv would drop blank lines from the row numbers, take a lone CR for text,
// and either refuse a quote inside a cell or let an unclosed one swallow the rest of the file.
type parser struct {
	*source.Builder
	delimiter byte
	spaced    bool // the file is typed as "a, b, c"
	likeLuban bool
	unquoted  []byte
	spelled   *Spelled // takes the cells in place of the book, unless it is nil
}

func (p *parser) parse(text []byte) {
	quoting := p.delimiter != '\t' || usesQuotes(text)
	p.spaced = isSpaced(text[:bareLength(text, '\n')], p.delimiter)
	for row, previousWidth := 1, 0; len(text) > 0 && p.Fault() == nil; row++ {
		rest, width := p.parseRow(text, row, quoting, previousWidth)
		p.EndLine(width)
		if row > source.MaxLines {
			p.Exceed(diag.TooManyLines, source.MaxLines)
		}
		if width > 1 {
			previousWidth = width
		}
		text = rest[lineEndLength(rest):]
	}
}

// parseRow stores the cells of one row, and gives the text from its line end on and the number of cells.
func (p *parser) parseRow(text []byte, row int, quoting bool, previousWidth int) (rest []byte, width int) {
	var doubt *diag.Diagnostic
	for rest = text; ; rest = rest[1:] {
		if p.spaced && width > 0 {
			rest = bytes.TrimLeft(rest, " ")
		}
		length := bareLength(rest, p.delimiter)
		cell := rest[:length]
		if quoting && opensQuote(cell, p.delimiter) {
			bare := cell
			var ok bool
			cell, length, ok = p.unquote(rest, length)
			wellQuoted := ok && len(cell) < length
			switch {
			case !wellQuoted && p.delimiter != '\t' && bytes.Contains(bare, []byte(`\"`)):
				p.Fail(diag.New(diag.BackslashQuote, p.Place(row, width)).WithText(string(bare)))
			case !ok:
				p.Fail(p.unclosedQuote(row, width, bare))
			case p.delimiter == '\t' && doubt == nil && bytes.IndexByte(cell, '\t') >= 0:
				doubt = p.unclosedQuote(row, width, bare)
			}
		} else if p.likeLuban {
			cell = bytes.Trim(cell, " \t")
		}
		if p.spelled != nil {
			p.spelled.addCell(row, cell, rest[:length], rest[length:])
		} else {
			p.Set(row, width, p.store(cell))
		}
		rest = rest[length:]
		width++
		if len(rest) == 0 || rest[0] != p.delimiter || p.Fault() != nil {
			break
		}
	}
	if doubt != nil && fullRowsWithoutQuotes(text[:len(text)-len(rest)], previousWidth) {
		p.Fail(doubt)
	}
	return rest, width
}

func isSpaced(firstLine []byte, delimiter byte) bool {
	delimiters := bytes.Count(firstLine, []byte{delimiter})
	return delimiters > 0 && delimiter != '\t' && bytes.Count(firstLine, []byte{delimiter, ' '}) == delimiters
}

func (p *parser) store(cell []byte) source.Cell {
	switch {
	case len(cell) == 0:
	case cell[0] == '#' && source.IsErrorText(string(cell)):
		return p.Keep(cell).Cell(source.Error)
	case cell[0] == '=' && source.IsPictureFormula(cell):
		return p.Keep([]byte(source.Picture)).Cell(source.Error)
	}
	return p.Keep(cell).Cell(source.Text)
}

func (p *parser) unclosedQuote(row, column int, cell []byte) *diag.Diagnostic {
	return diag.New(diag.UnclosedQuote, p.Place(row, column)).WithText(string(cell))
}

// unquote reads a cell that starts with a quote, and would be bare bytes long if the quote meant nothing.
func (p *parser) unquote(text []byte, bare int) (cell []byte, length int, ok bool) {
	inside, length := quotedCell(text, p.delimiter)
	if length == 0 {
		// "Iron" sword is text as it stands. With an odd quote, the cell may have been meant to run on.
		return text[:bare], bare, p.delimiter == '\t' || bytes.Count(text[:bare], []byte(`"`))%2 == 0
	}
	p.unquoted = p.unquoted[:0]
	for doubled := true; doubled; {
		var piece []byte
		piece, inside, doubled = bytes.Cut(inside, []byte(`""`))
		p.unquoted = reader.Settings{KeepsLineEnds: p.likeLuban}.AppendLines(p.unquoted, piece)
		if doubled {
			p.unquoted = append(p.unquoted, '"')
		}
	}
	return p.unquoted, length, true
}

// bareLength measures a cell as if quotes meant nothing.
func bareLength(text []byte, delimiter byte) int {
	for i, c := range text {
		if c == delimiter || c <= '\r' && isLineEnd(c) {
			return i
		}
	}
	return len(text)
}

func isLineEnd(c byte) bool { return c == '\n' || c == '\r' }

// lineEndLength measures the line end that text starts with, unless it is empty.
func lineEndLength(text []byte) int {
	if bytes.HasPrefix(text, []byte("\r\n")) {
		return 2
	}
	return min(len(text), 1)
}
