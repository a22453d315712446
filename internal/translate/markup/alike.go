package markup

import "strings"

// haveSameMarks is true of the usual translation, which has its source's simple placeholders and tags in their order.
// That is much quicker than a scan. It may be false of a translation that is right.
func haveSameMarks(source, translation string) bool {
	for {
		mark, sourceRest, isSimple := nextMark(source)
		otherMark, rest, isOtherSimple := nextMark(translation)
		if !isSimple || !isOtherSimple || mark != otherMark {
			return false
		}
		if mark == "" {
			return true
		}
		source, translation = sourceRest, rest
	}
}

// nextMark finds {0}, <b>, [b], %s or %d, with no other sign in it. The mark is empty if the text has no sign.
func nextMark(text string) (mark, rest string, isSimple bool) {
	start := firstSign(text)
	if start == len(text) {
		return "", "", true
	}
	marked := text[start:]
	length := 0
	switch marked[0] {
	case '{':
		length = strings.IndexByte(marked, '}') + 1
	case '<':
		length = strings.IndexByte(marked, '>') + 1
	case '[':
		length = strings.IndexByte(marked, ']') + 1
	case '%':
		followsDigit := start > 0 && '0' <= text[start-1] && text[start-1] <= '9'
		if !followsDigit && (strings.HasPrefix(marked, "%s") || strings.HasPrefix(marked, "%d")) {
			length = 2
		}
	}
	if length == 0 || firstSign(marked[1:length-1]) < length-2 {
		return "", "", false
	}
	return marked[:length], marked[length:], true
}

var isSign = func() (is [256]bool) {
	for i := range len(signs) {
		is[signs[i]] = true
	}
	return is
}()

// firstSign gives the text's length if it has none.
func firstSign(text string) int {
	for i := range len(text) {
		if isSign[text[i]] {
			return i
		}
	}
	return len(text)
}
