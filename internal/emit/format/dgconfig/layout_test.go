package dgconfig

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"sheetpack/internal/support/testkit"
)

func TestValuesAsTheExporterReadsThem(t *testing.T) {
	cases := map[string][6]string{ // as in TestSmallestExactType
		"Byte":      {"[byte]", "-1|2", "", "09", "00000002 ff 02", "00000000"},
		"Ubyte":     {"[ubyte]", "300", "1", "0c", "00000001 012c", "00000001 0001"},
		"Ushort":    {"USHORT", "1", "70000", "05", "00000001", "00011170"},
		"Negative":  {"uint", "-1", "1", "00", "ff", "01"},
		"Past31":    {"int", "4294967295", "1", "05", "ffffffff", "00000001"},
		"Fraction":  {"int", "1.5", "2", "06", "3fc00000", "40000000"},
		"BigFloat":  {"float", "16777217", "123456789", "05", "01000001", "075bcd15"},
		"Rounded":   {"float", "16777217.5", "1", "06", "4b800001", "3f800000"},
		"Booleans":  {"int", "TRUE", "FALSE", "01", "01", "00"},
		"Texts":     {"int", "' 0b11", "'2.000", "01", "03", "02"},
		"DayCount":  {"int", "@2023-03-15T00:00:00", "1", "03", "afc8", "0001"},
		"OwnName":   {"num", "1", "2", "01", "01", "02"},
		"Gaps":      {"[int]", "1||2", "3|", "0a", "00000003 01 00 02", "00000002 03 00"},
		"Untrimmed": {"[string]", "a | b", "a|", "11", "00000002 0002 6120 0002 2062", "00000002 0001 61 0000"},
		"Unquoted":  {"[string]", `"a"`, "[a,b]", "11", "00000001 0003 226122", "00000001 0005 5b612c625d"},
		"Lines":     {"string", "'a\r\\nb", "", "08", "0004 610d0a62", "0000"},
	}
	requireColumns(t, cases)
}

func TestSheetsAsTheExporterReadsThem(t *testing.T) {
	const header = "k¦v\nstring¦int\n"
	const start = "00000002 0001 6b 0001 76 00000002 08 01"
	cases := map[string]struct{ sheet, bytes, warning string }{
		"Repeats":  {header + "键¦值\na¦1\na¦2", start + "00000002 0001 61 01 0001 61 02", ""},
		"Offset":   {"\n\n¦k¦v\n¦string¦int\n\n¦a¦1", start + "00000001 0001 61 01", ""},
		"Third":    {header + "0¦1\na¦2", start + "00000001 0001 61 02", "A3: warning[implied-comments]"},
		"Marks":    {header + "键¦值\n#a¦1", start + "00000001 0002 2361 01", "A4: warning[implied-mark]"},
		"BlankRow": {header + "键¦值\n\na¦1", start + "00000002 0000 00 0001 61 01", "A5: warning[implied-blank-row]"},
		"Merged": {
			header + "键¦值\na¦1\n¦2\nmerge A4:A5",
			start + "00000002 0001 61 01 0000 02",
			"A4: warning[implied-merge]",
		},
		"Names": {
			"a.b¦*c\nint¦int\n编号(主键)¦值\n1¦2\n1¦3",
			"00000002 0003 612e62 0002 2a63 00000002 01 01 00000002 01 02 01 03",
			"",
		},
		"Trailing": {
			"k¦v¦n\nstring¦int\n键¦值\na¦1¦note",
			"00000003 0001 6b 0001 76 0001 6e 00000002 08 01 00000001 0001 61 01",
			"",
		},
	}
	for name, c := range cases {
		for _, settings := range []string{"", "layout = 'dgconfig'"} {
			written, report := export(t, testkit.Folder(t, map[string]string{
				"t.xlsx": c.sheet, "sheetpack.toml": settings,
			}))
			requireBytes(t, name+report, written["t.bin"], c.bytes)
			warns := c.warning != "" && settings == ""
			if strings.Contains(report, "warning") != warns || warns && !strings.Contains(report, c.warning) {
				t.Errorf("%s, with %q, reports:\n%s", name, settings, report)
			}
		}
	}
}

func TestNamesAsTheExporterCutsThem(t *testing.T) {
	table := oneColumn("int", "1", "2")
	var book string
	for _, name := range []string{"道具<item>", "pet<宠物>", "gear装备", "#draft", "enums", "关卡"} {
		book += "== " + name + "\n" + table + "\n"
	}
	written, report := export(t, testkit.Folder(t, map[string]string{
		"book.xlsx":    book + "== short\nid\nint\n== Sheet9\nto do¦who\nicons¦art\nsounds¦audio",
		"skill技能.xlsx": table,
	}))
	want := []string{
		"#draft.bin", "ConfigTypeDefind.d.ts", "enums.bin", "gear.bin", "item.bin", "pet.bin", "skill.bin", "关卡.bin",
	}
	if got := slices.Sorted(maps.Keys(written)); !slices.Equal(got, want) || !strings.Contains(report, "short-sheet") {
		t.Errorf("got %v\n%s", got, report)
	}
	for _, line := range []string{
		"interface Item {", "type 道具<_ = unknown> = Item;", "interface Pet<_ = unknown> {", "type Gear装备 = Gear;",
	} {
		if !strings.Contains(written["ConfigTypeDefind.d.ts"], line) {
			t.Errorf("no %s in\n%s", line, written["ConfigTypeDefind.d.ts"])
		}
	}
}
