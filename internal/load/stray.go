package load

import (
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/value"
	"sheetpack/internal/source"
)

// Where a column's separators were inferred, one that a cell uses in their place would often still give a value,
// but not the one that was meant: 1001;1002 for two rewards would be one reward of 1002 items.

func wrongSeparator(used, settled rune) *diag.Diagnostic {
	return fault(diag.WrongSeparator, strconv.QuoteRune(used), strconv.QuoteRune(settled))
}

func (l *loader) strayInList(list *source.Node, text string, item *schema.Type, r *rules) *diag.Diagnostic {
	outer, inner := r.separator(0), r.separator(1)
	hasDecimalComma := l.decimalComma && value.WithDecimalPoint(list.Value) != list.Value
	switch {
	case item.Kind == schema.String && outer != '|' && text[0] != '[' && strings.Contains(text, "|"):
		return wrongSeparator('|', outer)
	case outer == ',' && item.Kind.IsInteger() && value.HasThousands(text),
		outer == ',' && item.Kind.Is(schema.Fractional) && hasDecimalComma:
		return fault(diag.AmbiguousNumber)
	case item.Kind.IsScalar():
		return nil
	}
	allowed := value.SetOf(inner) | value.SetOf('\n')
	if item.Kind == schema.StructKind {
		allowed |= value.SetOf(structSeparator(item.Struct))
	}
	for i := range list.Children {
		found := value.Scanner{}.Find(list.Children[i].Value.Text)
		if inner == 0 || found&value.SetOf(inner) != 0 {
			found &^= value.SetOf(',') // it parts the fields, or a list in one of them
		}
		if stray := (found &^ allowed).Loosest(); stray != 0 {
			return wrongSeparator(stray, outer)
		}
	}
	return nil
}

// strayInMap looks for what reads as further entries inside a text value. Any other type would refuse them itself.
func strayInMap(entries *source.Node, item *schema.Type, outer rune) *diag.Diagnostic {
	var scanner value.Scanner
	for i := range entries.Children {
		_, text, _ := scanner.Cut(entries.Children[i].Value.Text, ":=")
		if stray := scanner.Find(text).Loosest(); stray != 0 && item.Kind == schema.String {
			_, rest, _ := scanner.Cut(text, string(stray))
			if scanner.Contains(rest, ':') || scanner.Contains(rest, '=') {
				return wrongSeparator(stray, outer)
			}
		}
	}
	return nil
}

// swallowsItems reports a bracket that is never closed and has separators after it.
func swallowsItems(text string) bool {
	if !strings.ContainsAny(text, "([{") && !strings.Contains(text, "（") {
		return false
	}
	reached := 0
	value.Scanner{}.Each(text+" ", func(_, to int, _ rune) bool {
		reached = to
		return true
	})
	return reached <= len(text) && value.Scanner{Literal: true}.Find(text[reached:]) != 0
}
