package schema

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// Tag is one word of a tag list: key, or range=1..100.
type Tag struct{ Name, Value string }

type Tags []Tag

// Get returns the value of the last tag of that name.
func (t Tags) Get(name string) (string, bool) {
	for _, tag := range slices.Backward(t) {
		if tag.Name == name {
			return tag.Value, true
		}
	}
	return "", false
}

func (t Tags) Has(name string) bool {
	_, found := t.Get(name)
	return found
}

// Split gives the text at which a list's cell is cut, with no other rule. A sep tag asks for the usual rules instead.
func (t Tags) Split() string {
	if t.Has("sep") {
		return ""
	}
	separator, _ := t.Get("split")
	return separator
}

type tagValue uint8

const (
	noValue tagValue = iota
	mayHaveValue
	needsValue
)

var knownTags = map[string]tagValue{
	"key": noValue, "unique": mayHaveValue, "index": mayHaveValue, "rows": noValue,
	"required": noValue, "range": needsValue, "length": needsValue, "regex": needsValue, "set": needsValue,
	"ref": needsValue, "path": mayHaveValue, "ext": needsValue, "rule": needsValue,
	"default": needsValue, "sep": needsValue, "unit": needsValue, "split": needsValue, "widen": noValue,
	"translate": noValue,
	"client":    noValue, "server": noValue, "group": needsValue,
	// For documents and XNB.
	"element": needsValue, "item": needsValue, "flatten": noValue, "keyed": needsValue, "shared": noValue,
	"external": needsValue, "texture": mayHaveValue, "link": needsValue, "class": needsValue,
	"assembly": needsValue, "valuetype": noValue, "underlying": needsValue,
}

// wordTags are common words, so none ends a bare value such as set=write,read.
var wordTags = map[string]tagValue{
	StoredTag: needsValue, PermanentTag: noValue,
	"const": noValue,
	// For a game's own classes.
	"reader": needsValue, "read": needsValue, "into": needsValue, "take": needsValue, "only": needsValue,
	"without": needsValue, "getonly": noValue,
}

var tagSpellings = map[string]string{
	"selectgroup": "index", "primary": "key", "pk": "key", "主键": "key", "size": "length", "len": "length",
	"pattern": "regex", "separator": "sep", "multirow": "rows",
	"translated": "translate", "localize": "translate", "localise": "translate", "notnull": "required",
}

// TagNames lists the tags, for suggestions.
func TagNames() []string {
	names := slices.Concat(slices.Sorted(maps.Keys(knownTags)), slices.Sorted(maps.Keys(wordTags)))
	return append(names, "SelectGroup")
}

// TagError names a word that is not a tag, or a tag whose value is missing or unwanted.
type TagError struct {
	Word    string
	Unknown bool
}

func (e *TagError) Error() string { return fmt.Sprintf("bad tag %q", e.Word) }

// ParseTags reads tags separated by spaces or by any of | ; , # &. A value follows = or :, and may be quoted.
func ParseTags(text string) (Tags, *TagError) {
	var tags Tags
	for {
		text = strings.TrimLeftFunc(text, separatesTags)
		if text == "" {
			return tags, nil
		}
		word, name, rest, hasValue := cutTagName(text)
		rule, known := knownTags[name]
		if !known {
			rule, known = wordTags[name]
		}
		if !known {
			return nil, &TagError{Word: word, Unknown: true}
		}
		value := ""
		if hasValue {
			value, rest = cutTagValue(name, rest)
		}
		if !rule.allows(Tag{name, value}, hasValue) {
			return nil, &TagError{Word: word}
		}
		tags = append(tags, Tag{name, value})
		text = rest
	}
}

func (rule tagValue) allows(tag Tag, hasValue bool) bool {
	switch {
	case !hasValue:
		return rule != needsValue
	case rule == noValue: // key=1
		return false
	case (tag.Name == "sep" || tag.Name == "split") && holdsWord(tag.Value):
		return false
	}
	return tag.Value != "" || rule == mayHaveValue || tag.Name == "default"
}

// holdsWord catches a tag that has run into a separator, as in sep=,server.
func holdsWord(separators string) bool {
	words := strings.FieldsFunc(separators, func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.ContainsFunc(words, func(word string) bool { return len([]rune(word)) > 1 })
}

func separatesTags(r rune) bool {
	switch r {
	case '|', ';', ',', '#', '&', '，', '；', '｜':
		return true
	}
	return unicode.IsSpace(r)
}

func cutTagName(text string) (word, name, rest string, hasValue bool) {
	isInName := func(r rune) bool { return !separatesTags(r) && r != '=' && r != ':' && r != '：' }
	rest = strings.TrimLeftFunc(text, isInName)
	word = text[:len(text)-len(rest)]
	name = strings.ToLower(word)
	if spelled, found := tagSpellings[name]; found {
		name = spelled
	}
	for _, sign := range []string{"=", ":", "："} {
		if after, found := strings.CutPrefix(strings.TrimLeft(rest, " "), sign); found {
			return word, name, after, true
		}
	}
	return word, name, rest, false
}

// cutTagValue ends a bare value at a space, or at a separator that another tag follows, so that sep=| and
// default=1,2 need no quotes.
func cutTagValue(name, text string) (value, rest string) {
	if name != "default" && name != "sep" {
		text = strings.TrimLeft(text, " ")
	}
	if text != "" && (text[0] == '"' || text[0] == '\'') {
		if value, rest, closed := strings.Cut(text[1:], text[:1]); closed {
			return value, rest
		}
	}
	depth := 0
	for i, r := range text {
		switch {
		case (r == '(' || r == '[' || r == '{') && strings.ContainsAny(text[i:], ")]}"):
			depth++
		case r == ')' || r == ']' || r == '}':
			depth--
		case depth > 0:
		case unicode.IsSpace(r):
			return text[:i], text[i:]
		case i > 0 && separatesTags(r):
			after := text[i+len(string(r)):]
			_, next, _, _ := cutTagName(after)
			_, known := knownTags[next]
			isOneName := name == "index" || name == "unique" || name == "ref"
			if known || isOneName {
				return text[:i], after
			}
		}
	}
	return text, ""
}
