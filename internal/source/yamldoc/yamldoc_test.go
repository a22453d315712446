package yamldoc

import (
	"math/rand/v2"
	"strings"
	"testing"

	"sheetpack/internal/source/document"
)

// Whether a file is a list is told without parsing it, and a wrong answer would give its table another shape.
func TestOutlineAgreesWithTheParser(t *testing.T) {
	pieces := []string{
		"\n", "\n", "\n", " ", "  ", "- ", "-", "---", "--- ", "...", "a: ", "b: 1", "史", "[", "]", "{", "}", ", ",
		"# c", "&x ", "*x", "<<: ", "!T ", "c: |", "\"", "'", "null", "-1", "? ", "\t", "\x01", "%YAML 1.2\n",
	}
	random := rand.New(rand.NewPCG(1, 2))
	syntax := Source().Tree
	sound := 0
	for range 20_000 {
		var text strings.Builder
		for range 1 + random.IntN(9) {
			text.WriteString(pieces[random.IntN(len(pieces))])
		}
		parsed, fault := syntax.Parse("a.yaml", []byte(text.String()), "")
		if fault != nil {
			if fault.Place.Row == 0 {
				t.Errorf("%q: a fault has no line", text.String())
			}
			continue
		}
		sound++
		isList := parsed.Root().Kind() == document.Array
		if found := survey(text.String()); isList != (found.documents > 1 || found.startsList) {
			t.Errorf("%q: got %+v", text.String(), found)
		}
	}
	if sound < 1000 {
		t.Errorf("only %d texts were YAML", sound)
	}
}

func TestPlacesCountCharacters(t *testing.T) {
	text := "甲: \"一\u2028二\"\r\n乙: [" + strings.Repeat("史, ", 40) + "end]\n"
	parsed, fault := Source().Tree.Parse("a.yaml", []byte(text), "")
	if fault != nil {
		t.Fatal(fault)
	}
	last := parsed.Element(int32(parsed.Len() - 1))
	if place := last.Place(); last.Text() != "end" || place.Row != 2 || place.Column != 125 {
		t.Errorf("got %q at %v", last.Text(), place)
	}
}
