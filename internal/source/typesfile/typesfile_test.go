package typesfile

import (
	"fmt"
	"testing"

	"sheetpack/internal/diag"
)

const sample = "\uFEFF// Worn or held.\r\nenum Kind {\r\n  Weapon = 1 \"a, b\" \"刀\", Armor // Heavy.\r\n}\r\n" +
	"abstract struct Base {}\nstruct Link : Base \"链\" sep=;\n{\n" +
	"  // Where to.\n  URL: string default=http://a.example // Absolute.\n}\n"

func TestParse(t *testing.T) {
	var faults diag.List
	got := ""
	for _, d := range Parse("a.types", []byte(sample), &faults) {
		got += fmt.Sprintf("%s:%s %v %q %q %q\n", d.Name, d.Parent, d.Abstract, d.Aliases, d.Tags, d.Comment)
		for _, m := range d.Members {
			got += fmt.Sprintf(" %d %s %q %q %q %q\n", m.Place.Row, m.Name, m.Type, m.Value, m.Aliases, m.Comment)
		}
	}
	want := `Kind: false [] "" "Worn or held."
 3 Weapon "" "1" ["a, b" "刀"] "Heavy."
 3 Armor "" "" [] ""
Base: true [] "" ""
Link:Base false ["链"] "sep=;" ""
 9 URL "string default=http://a.example" "" [] "Where to.\nAbsolute."
`
	if got != want || len(faults.Items) > 0 {
		t.Errorf("got\n%s%v", got, faults.Items)
	}
}

func TestOtherEncodingsAreRefused(t *testing.T) {
	var faults diag.List
	Parse("a.types", []byte("enum A { B \"\xce\xe4\" }"), &faults)
	if len(faults.Items) != 1 || faults.Items[0].Code != diag.SaveAsUTF8 {
		t.Error(faults.Items)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Fuzz(func(t *testing.T, text string) {
		for _, d := range Parse("a.types", []byte(text), &diag.List{}) {
			if d.Name == "" || d.Place.Row == 0 {
				t.Errorf("%+v", d)
			}
		}
	})
}
