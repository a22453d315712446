package codegen

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"
)

// CommentLines splits a designer's comment at everything a compiler takes for a line end, and drops control and
// direction characters. The caller still escapes what would end or mark up its own kind of comment.
func CommentLines(comment string) []string {
	var lines []string
	endsLine := func(r rune) bool { return strings.ContainsRune("\n\r\v\f\u0085\u2028\u2029", r) }
	for _, line := range strings.FieldsFunc(comment, endsLine) {
		line = strings.TrimSpace(strings.Map(func(r rune) rune {
			if unicode.In(r, unicode.Cc, unicode.Bidi_Control) || r == '\uFEFF' || r == '\uFFFE' || r == '\uFFFF' {
				return ' '
			}
			return r
		}, line))
		if line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// LineComment makes a designer's comment into ended lines that each start with the prefix; or nothing.
// It defuses what would end a block comment, start a Java escape, or join the next line in C.
func LineComment(prefix, comment string) string {
	var text strings.Builder
	for _, line := range CommentLines(comment) {
		if strings.HasSuffix(line, `\`) {
			line += "."
		}
		text.WriteString(prefix + strings.ReplaceAll(strings.ReplaceAll(line, "*/", "* /"), `\u`, `\ u`) + "\n")
	}
	return text.String()
}

// Quote makes a string literal for C# and TypeScript.
func Quote(text string) string {
	var literal strings.Builder
	literal.WriteByte('"')
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			literal.WriteString(`\` + string(r))
		case unicode.IsPrint(r):
			literal.WriteRune(r)
		default:
			for _, unit := range utf16.AppendRune(nil, r) {
				fmt.Fprintf(&literal, `\u%04X`, unit)
			}
		}
	}
	literal.WriteByte('"')
	return literal.String()
}
