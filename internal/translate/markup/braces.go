package markup

import (
	"slices"
	"strings"

	"sheetpack/internal/support/lazy"
)

const deepestCase = 20

var doubleBraced = lazy.Regexp(`^\{\{ ?([\pL\pN_.$]+) ?\}\}`)

// opening scans {0}, {0:N2}, {name}, {{name}} or one of ICU's forms.
func (s *scanned) opening(at, depth int) int {
	rest := s.text[at:]
	if depth == 0 && strings.HasPrefix(rest, "{{") {
		if match := doubleBraced().FindStringSubmatch(rest); match != nil {
			return s.add("{{"+match[1], at, at+len(match[0]))
		}
		return at + 2 // a brace to be shown
	}
	length := strings.IndexAny(rest[1:], ",:{}\n")
	if length < 0 || rest[1+length] == '{' || rest[1+length] == '\n' {
		return s.fail(at)
	}
	name := rest[1 : 1+length]
	after := at + 1 + length
	if s.text[after] == ',' {
		name = strings.TrimSpace(name)
		form, _, hasCases := strings.Cut(s.text[after+1:], ",")
		if isICUForm(strings.TrimSpace(form)) && hasCases && depth < deepestCase {
			return s.cases(placeholder{id: "{" + name, form: strings.TrimSpace(form)}, at, after+len(form)+2, depth)
		}
	}
	end := matchingBrace(s.text, after)
	if end < 0 {
		return s.fail(at)
	}
	if s.text[after] == ',' && strings.Contains(s.text[after:end], "{") && !strings.Contains(s.text[after:end], ":") {
		return s.fail(at) // {n, pluriel, one {…}}
	}
	return s.add("{"+name, at, end+1)
}

func isICUForm(word string) bool {
	return word == "plural" || word == "selectordinal" || word == "select"
}

// matchingBrace finds what closes a brace that was opened before an offset, or gives -1.
func matchingBrace(text string, at int) int {
	for open := 1; at < len(text); at++ {
		switch text[at] {
		case '{':
			open++
		case '}':
			open--
		}
		if open == 0 {
			return at
		}
	}
	return -1
}

func (s *scanned) closing(at int) int {
	if strings.HasPrefix(s.text[at:], "}}") {
		return at + 2
	}
	return s.fail(at)
}

// cases scans the rest of {n, plural, one {…} other {…}}, which starts at start and has its first case at an offset.
func (s *scanned) cases(p placeholder, start, at, depth int) int {
	p.spelling = s.text[start:at] + " …}"
	for kept := start; ; kept = at - 1 {
		length := strings.IndexAny(s.text[at:], "{}")
		if length < 0 {
			s.fail(start)
			return len(s.text)
		}
		words := strings.Fields(s.text[at : at+length])
		at = s.keep(kept, at+length+1)
		if s.text[at-1] == '}' {
			if len(words) > 0 || !slices.Contains(p.cases, "other") {
				s.fail(start)
			}
			s.placeholders = append(s.placeholders, p)
			return at
		}
		if len(words) == 0 || !p.allows(words) {
			s.fail(start)
		} else {
			p.cases = append(p.cases, words[len(words)-1])
		}
		at = min(s.message(at, depth+1)+1, len(s.text))
	}
}

var pluralCase = lazy.Regexp(`^(offset: ?\d+ )?(zero|one|two|few|many|other|=\d+(\.\d+)?)$`)

// allows reports whether the words before a brace can name a case.
func (p placeholder) allows(words []string) bool {
	if p.form == "select" {
		return len(words) == 1
	}
	return pluralCase().MatchString(strings.Join(words, " "))
}
