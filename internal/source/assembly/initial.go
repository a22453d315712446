package assembly

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"time"

	"sheetpack/internal/support/lazy"
)

// Initial is what a constructor leaves in a member.
type Initial struct {
	IsNull bool
	Text   string // as a default tag spells it
}

func (i *Initial) UnmarshalJSON(data []byte) error {
	i.IsNull = string(data) == "null"
	return json.Unmarshal(data, &i.Text)
}

var (
	memberName = lazy.Regexp(`"[^"]*":`)
	word       = lazy.Regexp(`[\pL\pN_.#+-]+`)
)

// words lists the values in a text, each in one spelling.
func words(text string) []string {
	found := word().FindAllString(memberName().ReplaceAllString(strings.ToLower(text), ""), -1)
	for i, each := range found {
		if number, err := strconv.ParseFloat(strings.TrimSuffix(each, "f"), 64); err == nil {
			found[i] = strconv.FormatFloat(number, 'g', -1, 64)
		} else if span, err := time.ParseDuration(each); err == nil {
			found[i] = span.String()
		}
	}
	return found
}

// IsBlank reports a value that is nothing but zeros, which is what a blank gives.
func (i Initial) IsBlank() bool {
	return !slices.ContainsFunc(words(i.Text), func(word string) bool {
		return !slices.Contains([]string{"0", "false", "0s", "#00000000"}, word)
	})
}

// IsSpelled reports whether a default tag gives this value. Only in a string does punctuation count.
func (i Initial) IsSpelled(stated string, isString bool) bool {
	switch {
	case isString:
		return stated == i.Text
	case stated == "":
		return i.IsBlank()
	}
	return slices.Equal(words(stated), words(i.Text))
}
