package yamldoc

import (
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/source/document"
	"sheetpack/internal/support/lazy"
)

// typeAtMargin cannot be in a string or a script, which are indented.
var typeAtMargin = lazy.Regexp(`(?m)^["']?\$type["']? *:`)

// typeTag is unlike the tags of Unity and of Ruby.
var typeTag = lazy.Regexp(`^![\w.%]+$`)

// skim parses nothing unless the file may state its type, so other tools' files cost little and cannot be at fault.
func skim(b *document.Builder, outline *document.Outline) *diag.Diagnostic {
	found := survey(b.Text())
	outline.List = found.documents > 1 || found.startsList
	namesType := strings.Contains(b.Text(), document.TypeMember)
	if outline.List || !namesType && !found.startsWithTag {
		return nil
	}
	fault := read(b)
	hidesTag := found.startsWithTag && b.Len() == 0
	outline.Unclear = fault != nil && (hidesTag || typeAtMargin().MatchString(b.Text()))
	return fault
}

// overview is what the starts of a file's lines tell.
type overview struct {
	documents                 int // that hold something
	startsList, startsWithTag bool
}

// survey relies on --- and ... at the margin parting documents wherever they stand, even in a string.
func survey(text string) (found overview) {
	inDocument := false
	for line := range strings.Lines(text) {
		if startsWithWord(line, "---") || startsWithWord(line, "...") {
			inDocument = false
			line = line[len("---"):]
		}
		if inDocument || strings.HasPrefix(line, "%") {
			continue
		}
		for word := range strings.FieldsSeq(line) {
			if word[0] == '#' {
				break
			}
			if word[0] == '&' || word[0] == '!' {
				found.startsWithTag = found.startsWithTag || typeTag().MatchString(word)
				continue
			}
			inDocument = true
			found.documents++
			found.startsList = word == "-" || word[0] == '['
			break
		}
	}
	return found
}

func startsWithWord(line, word string) bool {
	rest, starts := strings.CutPrefix(line, word)
	return starts && (rest == "" || rest[0] <= ' ')
}
