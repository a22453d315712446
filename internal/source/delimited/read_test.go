package delimited

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
	decoding "sheetpack/internal/source/text"
	"sheetpack/internal/support/testkit"
)

// outcome gives each row as its number and its cells, or a fault as its code, place and setting.
func outcome(file, text, encoding, delimiter string) string {
	book, err := Read(file, []byte(text), encoding, delimiter)
	if fault, ok := errors.AsType[*diag.Diagnostic](err); ok {
		if fault.Fixes != nil {
			return fmt.Sprint(fault.Code, " ", fault.Place, " ", fault.Fixes[0].Line(fault.Place.File))
		}
		return fmt.Sprint(fault.Code, " ", fault.Place)
	}
	if book == nil {
		return "no table"
	}
	var rows []string
	for row := range book.Sheets[0].Rows() {
		joined := strings.Join(cells(book.Sheets[0], row), "¦")
		rows = append(rows, fmt.Sprint(book.Sheets[0].RowNumber(row), ":", joined))
	}
	return strings.Join(rows, " ")
}

func cells(sheet *source.Sheet, row int) []string {
	texts := make([]string, sheet.Columns())
	for column := range texts {
		texts[column] = sheet.At(row, column).Text
	}
	return withoutTrailingBlanks(texts)
}

func withoutTrailingBlanks(texts []string) []string {
	for len(texts) > 0 && texts[len(texts)-1] == "" {
		texts = texts[:len(texts)-1]
	}
	return texts
}

func expect(t *testing.T, file string, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		if got := outcome(file, text, "", ""); got != want {
			t.Errorf("%q:\n got %q\nwant %q", text, got, want)
		}
	}
}

func TestRows(t *testing.T) {
	expect(t, "a.csv", map[string]string{
		"":                               "",
		"a,b\r\n\r\n,\n1, 2 \r3,4":       "1:a¦b 4:1¦ 2  5:3¦4",
		"a,b\n\"x\r\ny\rz\",1\n2,\"\"\n": "1:a¦b 2:x\ny\nz¦1 3:2",
		"\uFEFF\"a\",b,\n007,,1.10":      "1:a¦b 2:007¦¦1.10",
	})
}

func TestQuotes(t *testing.T) {
	expect(t, "a.csv", map[string]string{
		`a,"b ""c"", d",e`:          `1:a¦b "c", d¦e`,
		`5" nail,say "hi",6" nail`:  `1:5" nail¦say "hi"¦6" nail`,
		`a,"Iron" sword,b`:          `1:a¦"Iron" sword¦b`,
		`a, "b, c" ,d`:              `1:a¦b, c¦d`,
		"a,b\n1,\"x\n2,y\n":         "unclosed-quote a.csv:B2",
		"a,b\n1,\"x\n2,\"y\"\n":     "unclosed-quote a.csv:B2",
		"a,b\n1,\"x, y\" z\n":       "unclosed-quote a.csv:B2",
		"a,b\n\"say \"hi\", ok\",2": "unclosed-quote a.csv:A2",
	})
}

func TestQuotesBetweenTabs(t *testing.T) {
	expect(t, "a.tsv", map[string]string{
		"a\tb\n\"1,2\"\t\"x\n\"\"y\"\"\"\n":        "1:a¦b 2:1,2¦x\n\"y\"",
		"a\tb\n1\t\"x\ty\"\n":                      "1:a¦b 2:1¦x\ty",
		"a\tb\n1\t\"Halt!\" he said\n2\t\"No.\"\n": "1:a¦b 2:1¦\"Halt!\" he said 3:2¦\"No.\"",
		"a\tb\n1\t\"Long ago\n2\tthe end\n":        "1:a¦b 2:1¦\"Long ago 3:2¦the end",
		"a\tb\n1\t\"x\" y\n2\t\"p\nq\"\n":          "1:a¦b 2:1¦\"x\" y 3:2¦p\nq",
		"a\tb\n1\t\"Long ago\n2\tthe end\"\n":      "unclosed-quote a.tsv:B2",
		"a\tb\n\"x\t5\"\n":                         "unclosed-quote a.tsv:A2",
	})
}

func TestFindingTheDelimiter(t *testing.T) {
	expect(t, "a.csv", map[string]string{
		"id,drops\n1,1;2;3\n2,4;5;6":          "1:id¦drops 2:1¦1;2;3 3:2¦4;5;6",
		"id,drops,note\n1,a;b\n2,c;d,x":       "1:id¦drops¦note 2:1¦a;b 3:2¦c;d¦x",
		"id;x;y\n1;0,5;1,5\n2;2,5;3,5":        "1:id¦x¦y 2:1¦0,5¦1,5 3:2¦2,5¦3,5",
		"Items, all\nid;x\n1;0,5\n2;1,5":      "1:Items, all 2:id¦x 3:1¦0,5 4:2¦1,5",
		"Items; all\n\nid,drops\n1,1;2":       "1:Items; all 3:id¦drops 4:1¦1;2",
		"Items\n;;\nid;x\n1;2":                "1:Items 3:id¦x 4:1¦2",
		"\"a;b;c\",d\n\"1;2;3\",4":            "1:a;b;c¦d 2:1;2;3¦4",
		"id\tname, full\n1\ta, b":             "1:id¦name, full 2:1¦a, b",
		"weight\n0,5\n1,5":                    "1:weight 2:0,5 3:1,5",
		"drops\nint[]\n1;2\n3;4":              "1:drops 2:int[] 3:1;2 4:3;4",
		"line\nWell, hi\nBye\n\"No, thanks\"": "1:line 2:Well, hi 3:Bye 4:No, thanks",
		"A, b\nC, d\nid;x\n1;0,5\n2;1,5":      "1:A, b 2:C, d 3:id¦x 4:1¦0,5 5:2¦1,5",
		"id, drops\n1, 1;2\n2, 3;4":           "1:id¦drops 2:1¦1;2 3:2¦3;4",
		"sep=;\r\na,b;c\r\n":                  "1:a,b¦c",
		"\"sep=|\"\na|b":                      "1:a¦b",
		"a,b;c\n1,2;3":                        `unclear-delimiter a.csv "a.csv".delimiter = ";"`,
	})
}

func TestSettings(t *testing.T) {
	const gbk = "id\n\xBD\xA3\n"
	for _, c := range []struct{ file, text, encoding, delimiter, want string }{
		{"a.csv", "a,b|c", "", "|", "1:a,b¦c"},
		{"a.csv", "a,b\tc", "", "tab", "1:a,b¦c"},
		{"a.csv", "a", "", "||", "bad-delimiter a.csv"},
		{"a.tsv", "a,b\n1,2", "", "", "1:a,b 2:1,2"},
		{"a.csv", gbk, "GBK", "", "1:id 2:剑"},
		{"a.csv", "id\n\x8C\x95\x95\x5C", "Shift JIS", "", "1:id 2:剣表"},
		{"a.csv", "id\n\xBC\x43", "big5", "", "1:id 2:劍"},
		{"a.csv", "a\x00,\x00b\x00", "utf-16le", "", "1:a¦b"},
		{"a.csv", "\xFF\xFEa\x00,\x00\xFD\xFF", "gbk", "", "1:a¦\uFFFD"},
		{"a.csv", "\xFE\xFF\x52\x51", "", "", "1:剑"},
		{"a.csv", "\xFF\xFE\x00\x00\x51\x52\x00\x00", "", "", "1:剑"},
		{"a.csv", "\uFEFF剑", "gbk", "", "1:剑"},
		{"a.csv", "id", "gbk", "", "1:id"},
		{`a&"b".csv`, gbk, "", "", `needs-encoding a&"b".csv:2:1 "a&\"b\".csv".encoding = "gbk"`},
		{"a.csv", "a\x00,\x00b\x00", "", "", `needs-encoding a.csv:1:2 "a.csv".encoding = "gbk"`},
		{"a.csv", "id\ncaf\xE9\n", "gbk", "", "wrong-encoding a.csv:2:4"},
		{"a.csv", "\uFEFF" + gbk, "", "", "damaged-text a.csv:2:1"},
		{"a.csv", "\xFF\xFEa\x00b", "", "", "damaged-text a.csv:1:2"},
		{"a.csv", "id", "klingon", "", "unknown-encoding a.csv"},
		{"a.TXT", "a,b\n1,2", "", "", "no table"},
		{"a.txt", gbk, "", "", "no table"},
		{"a.txt", "\xFF\xFE\x09\x4E", "", "", "no table"},
		{"a.txt", "\xFF\xFE\x09\x4E\t\x00a\x00", "", "", "1:三¦a"},
		{"a.txt", "\t" + gbk, "", "", `needs-encoding a.txt:2:1 "a.txt".encoding = "gbk"`},
	} {
		if got := outcome(c.file, c.text, c.encoding, c.delimiter); got != c.want {
			t.Errorf("%q:\n got %q\nwant %q", c, got, c.want)
		}
	}
}

func TestLimits(t *testing.T) {
	expect(t, "a.csv", map[string]string{
		strings.Repeat("a,", source.MaxColumns+1):   "too-many-columns a.csv:XFE1",
		strings.Repeat("\n", source.MaxLines) + "a": "too-many-lines a.csv",
	})
}

// compare checks a file's rows against records, of which the blank ones are not stored.
func compare(t *testing.T, file string, data []byte, records [][]string) {
	t.Helper()
	book, err := Read(file, data, "", "")
	if err != nil {
		t.Fatalf("%v in %.200q", err, data)
	}
	records = slices.DeleteFunc(records, func(record []string) bool { return strings.Join(record, "") == "" })
	if book.Sheets[0].Rows() != len(records) {
		t.Fatalf("%s: %d rows, want %d, in %.200q", file, book.Sheets[0].Rows(), len(records), data)
	}
	for row, record := range records {
		if got := cells(book.Sheets[0], row); !slices.Equal(got, withoutTrailingBlanks(record)) {
			t.Fatalf("%s: %q, want %q, in %.200q", file, got, record, data)
		}
	}
}

func TestReadsWhatEncodingCSVWrites(t *testing.T) {
	pieces := []string{"a", "剑", "1", " ", ",", ";", `"`, "\n", "#"}
	for seed := range uint64(1000) {
		random := rand.New(rand.NewPCG(seed, 0))
		records := [][]string{[]string{"id", "name", "kind", "level"}[:2+random.IntN(3)]}
		for range random.IntN(20) {
			record := make([]string, len(records[0]))
			for i := range record {
				for range random.IntN(5) {
					record[i] += pieces[random.IntN(len(pieces))]
				}
			}
			records = append(records, record)
		}
		var data bytes.Buffer
		writer := csv.NewWriter(&data)
		writer.Comma, writer.UseCRLF = rune(candidates[seed%3]), seed%2 == 0
		if err := writer.WriteAll(records); err != nil {
			t.Fatal(err)
		}
		compare(t, "a.csv", data.Bytes(), records)
	}
}

func TestCorpusAgreesWithEncodingCSV(t *testing.T) {
	err := filepath.WalkDir(testkit.Corpus(t, "games"), func(path string, _ fs.DirEntry, err error) error {
		delimiter, isTable := map[string]rune{".csv": ',', ".tsv": '\t', ".txt": '\t'}[filepath.Ext(path)]
		if err != nil || !isTable {
			return err
		}
		data, err := os.ReadFile(path)
		if text, fault := decoding.Decode(path, data, ""); fault != nil {
			t.Log(fault)
		} else if delimiter == ',' || bytes.Contains(text, []byte("\t")) {
			oracle := csv.NewReader(bytes.NewReader(text))
			oracle.Comma, oracle.FieldsPerRecord, oracle.LazyQuotes = delimiter, -1, true
			records, _ := oracle.ReadAll()
			compare(t, path, data, records)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("Items\nid;x\r\n1; \"a\"\"\n\" ;0,5", false)
	f.Add("sep=,\n\"a\" b,\"", false)
	f.Add("\xFF\xFEa\x00\t\x00", true)
	f.Add("a\tb\n\"x\n\ty\"\n\"z", true)
	f.Fuzz(func(t *testing.T, text string, tabs bool) {
		got := outcome(map[bool]string{false: "a.csv", true: "a.tsv"}[tabs], text, "", "")
		if !utf8.ValidString(got) || strings.Contains(got, "\r") {
			t.Fatalf("got %q", got)
		}
	})
}
