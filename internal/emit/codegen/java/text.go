package java

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf16"

	"sheetpack/internal/emit/codegen"
)

// quote makes a string literal. Java reads \u000A before anything else, so that it would end the line.
func quote(text string) string {
	var literal strings.Builder
	literal.WriteByte('"')
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			literal.WriteString(`\` + string(r))
		case r == '\n':
			literal.WriteString(`\n`)
		case r < ' ' || r == 0x7F:
			fmt.Fprintf(&literal, `\%03o`, r)
		default:
			literal.WriteRune(r)
		}
	}
	return literal.String() + `"`
}

// docText makes a designer's text one line of Javadoc that can neither end the comment nor mark it up.
func docText(text string) string {
	var escaped strings.Builder
	for _, r := range strings.Join(codegen.CommentLines(text), " ") {
		if strings.ContainsRune(`<>&@\*`, r) {
			fmt.Fprintf(&escaped, "&#%d;", r)
		} else {
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

// inASCII makes source mean the same in every encoding. Before version 18, javac takes that of the system.
func inASCII(source []byte) []byte {
	if !bytes.ContainsFunc(source, isBeyondASCII) {
		return source
	}
	escaped := make([]byte, 0, len(source))
	for _, r := range string(source) {
		if !isBeyondASCII(r) {
			escaped = append(escaped, byte(r))
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			escaped = fmt.Appendf(escaped, `\u%04X`, unit)
		}
	}
	return escaped
}

// Listing is texts of lines, for the runtime's class of that name. Each text fits in one of a class's constants.
type Listing [][]string

const linesInText = 50

var listedName = strings.NewReplacer("%", "%25", "\n", "%0A")

func (l *Listing) add(detail, name string) {
	if len(*l) == 0 || len((*l)[len(*l)-1]) == linesInText {
		*l = append(*l, nil)
	}
	last := &(*l)[len(*l)-1]
	*last = append(*last, quote(detail+"="+listedName.Replace(name)+"\n"))
}
