package formula

import "testing"

// secondRowDeleted also renames the sheet Old.
type secondRowDeleted struct{}

func (secondRowDeleted) Sheet(name string) (string, bool) {
	if name == "Old" {
		return "It's new", true
	}
	return name, name != "Gone"
}

func (secondRowDeleted) Area(_ string, area Area) (Area, bool) {
	if area.Rows.Whole {
		return area, true
	}
	if area.Rows.First > 1 {
		area.Rows.First--
	}
	if area.Rows.Last >= 1 {
		area.Rows.Last--
	}
	return area, area.Rows.Len() > 0
}

func TestReferencesFollowTheirCells(t *testing.T) {
	for text, want := range map[string]string{
		`SUM(A1:$B$9, C:C, 3:4)*LOG10(A3)`:   `SUM(A1:$B$8, C:C, 2:3)*LOG10(A2)`,
		`"A3"&"""A3"&A3&1E3&Rate2020x`:       `"A3"&"""A3"&A2&1E3&Rate2020x`,
		`Old!A3+'My ''x'''!A3+道具!A3+Old!Max`: `'It''s new'!A2+'My ''x'''!A2+道具!A2+'It''s new'!Max`,
		`[1]Old!A3+'[2]A b'!A3`:              `[1]Old!A3+'[2]A b'!A3`,
		`T[[#This Row],[A3]]+A3`:             `T[[#This Row],[A3]]+A2`,
		`A2+Gone!A1+Old!#REF!+#N/A`:          `#REF!+#REF!+'It''s new'!#REF!+#N/A`,
		`A3:INDEX(A:A,4)`:                    `A2:INDEX(A:A,4)`,
	} {
		if got, _ := Parse(text).Follow("Own", secondRowDeleted{}); got.String() != want {
			t.Errorf("%s gives %s, want %s", text, got, want)
		}
	}
}

func TestSpellingsOfOneThingAreEqual(t *testing.T) {
	if a, b := Parse(`if( 'S'!a1, TRUE(), "x")`).Plain(), Parse(`IF(S!A1,TRUE,"x")`).Plain(); a != b {
		t.Error(a, b)
	}
	if got := PlainAreas("B3 A1:B2 A3 D1"); got != "A1:B3 D1" {
		t.Error(got)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(`SUM('a b'!A1:B2,[1]x!A1,T[[a]'[])&"x`)
	f.Fuzz(func(t *testing.T, text string) {
		if got := Parse(text).String(); got != text {
			t.Errorf("%q comes back as %q", text, got)
		}
		Parse(text).Offset(1, 1).Plain()
	})
}
