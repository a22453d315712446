package po

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"sheetpack/internal/diag"
)

// The keywords of a message, in the order that they must have.
const (
	nothing = iota
	contextPart
	sourcePart
	textPart
)

type parser struct {
	name string
	text string
	file File

	line     int
	entry    Entry
	part     int // the last keyword of entry
	comments int // where its comments start in text, or -1 before any
}

// Parse reads a file's text. It stops at the first fault, since what follows a broken string cannot be trusted.
func Parse(name, text string) (*File, *diag.Diagnostic) {
	const usualEntrySize = 120
	p := &parser{name: name, text: text, comments: -1}
	p.file.text = text
	p.file.entries = make([]stored, 0, len(text)/usualEntrySize)
	for start := 0; start < len(text); {
		line, _, _ := strings.Cut(text[start:], "\n")
		p.line++
		if code := p.take(trim(line), start); code != "" {
			return nil, diag.New(code, diag.Place{File: name, Row: p.line}).WithText(strings.TrimSpace(line))
		}
		start += len(line) + 1
	}
	if p.part != nothing && p.part != textPart {
		return nil, diag.New(diag.BadPOOrder, diag.Place{File: name, Row: p.line})
	}
	p.finish()
	if p.comments >= 0 {
		p.file.Trailer = text[p.comments:]
	}
	return &p.file, nil
}

// trim spares the usual line a call.
func trim(line string) string {
	if line == "" || line[0] > ' ' && line[len(line)-1] > ' ' {
		return line
	}
	return strings.Trim(line, " \t\r")
}

// take reads the line that starts at an offset, and gives the code of its fault, if it has one.
func (p *parser) take(line string, offset int) diag.Code {
	rest, isObsolete := strings.CutPrefix(line, "#~")
	isObsolete = isObsolete && !strings.HasPrefix(rest, "|")
	if isObsolete {
		line = trim(rest)
	}
	switch {
	case line == "":
		return ""
	case line[0] == '#':
		return p.comment(line, offset)
	case line[0] == '"':
		return p.appendString(line)
	}
	part, quoted := cutKeyword(line)
	switch {
	case strings.HasPrefix(quoted, "_plural"), strings.HasPrefix(quoted, "["):
		return diag.POPlural
	case part == nothing:
		return diag.BadPOLine
	case part != textPart:
		p.finish()
	}
	if part <= p.part || part == textPart && p.part != sourcePart {
		return diag.BadPOOrder
	}
	if p.part == nothing && p.comments >= 0 {
		p.entry.Comments = p.text[p.comments:offset]
		p.comments = -1
	}
	p.part = part
	p.entry.Line = int32(p.line)
	p.entry.Obsolete = isObsolete
	return p.appendString(trim(strings.TrimPrefix(quoted, " ")))
}

func cutKeyword(line string) (part int, rest string) {
	if rest, found := strings.CutPrefix(line, "msgid"); found {
		return sourcePart, rest
	}
	if rest, found := strings.CutPrefix(line, "msgstr"); found {
		return textPart, rest
	}
	if rest, found := strings.CutPrefix(line, "msgctxt"); found {
		return contextPart, rest
	}
	return nothing, ""
}

func (p *parser) comment(line string, offset int) diag.Code {
	p.finish()
	if p.part != nothing {
		return diag.BadPOOrder
	}
	if p.comments < 0 {
		p.comments = offset
	}
	if strings.HasPrefix(line, "#,") && strings.Contains(line, "fuzzy") {
		p.entry.Fuzzy = true
	}
	return ""
}

func (p *parser) appendString(quoted string) diag.Code {
	text, ok := unquote(quoted)
	switch {
	case !ok:
		return diag.BadPOString
	case p.part == contextPart:
		p.entry.Context += text
	case p.part == sourcePart:
		p.entry.Source += text
	case p.part == textPart:
		p.entry.Text += text
	default:
		return diag.BadPOOrder
	}
	return ""
}

// finish ends the entry if it is whole.
func (p *parser) finish() {
	if p.part != textPart {
		return
	}
	if p.entry.Context == "" && p.entry.Source == "" && p.file.Header.Line == 0 {
		p.file.Header = p.entry
	} else {
		p.file.add(&p.entry)
	}
	p.entry = Entry{}
	p.part = nothing
}

// unquote reads a string as C writes it.
func unquote(quoted string) (string, bool) {
	if len(quoted) < 2 || quoted[0] != '"' || quoted[len(quoted)-1] != '"' {
		return "", false
	}
	inner := quoted[1 : len(quoted)-1]
	if strings.IndexByte(inner, '\\') < 0 {
		return inner, strings.IndexByte(inner, '"') < 0
	}
	text, err := strconv.Unquote(quoted)
	return text, err == nil && utf8.ValidString(text)
}
