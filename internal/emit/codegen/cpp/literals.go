package cpp

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/model/schema"
)

// quote makes a string literal in ASCII, so that its bytes are UTF-8 whatever character set a compiler assumes.
func quote(text string) string {
	var literal strings.Builder
	literal.WriteByte('"')
	for _, b := range []byte(text) {
		switch {
		case b == '"' || b == '\\' || b == '?': // two question marks start a trigraph
			literal.WriteString(`\` + string(b))
		case b < ' ' || b > '~':
			fmt.Fprintf(&literal, `\%03o`, b) // unlike a hexadecimal escape, it ends by itself
		default:
			literal.WriteByte(b)
		}
	}
	literal.WriteByte('"')
	return literal.String()
}

// comment makes a designer's comment into ended lines. The trigraph ??/ would join the next line to it.
func comment(indent, text string) string {
	return codegen.LineComment(indent+"// ", strings.ReplaceAll(text, "??/", "?? /"))
}

// integer spells a number that is given in decimal. The least of a type has no literal, since - is an operator.
func integer(digits string) string {
	switch number, err := strconv.ParseInt(digits, 10, 64); {
	case err != nil:
		return digits + "u" // only a uint64 is so large
	case number == math.MinInt32 || number == math.MinInt64:
		return fmt.Sprintf("%d - 1", number+1)
	}
	return digits
}

func (n *names) keyLiteral(t *schema.Type, key string) string {
	switch {
	case t.Kind == schema.String:
		return quote(key)
	case t.Enum != nil:
		return fmt.Sprintf("static_cast<%s>(%s)", n.plainType(t), integer(key))
	}
	return integer(key)
}
