package sources_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"sheetpack/internal/layout"
	"sheetpack/internal/source/sources"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
	"sheetpack/internal/source/document"
)

func encoded(code encoding.Encoding, text string) string {
	text, _ = code.NewEncoder().String(text)
	return text
}

func utf16(order unicode.Endianness) encoding.Encoding { return unicode.UTF16(order, unicode.UseBOM) }

func declared(name string) string {
	return `<?xml version="1.0" encoding="` + name + `"?>` + "\r\n<A>\r\n <B>剑\r\n盾</B></A>"
}

func TestTextIsReadAsItWasSaved(t *testing.T) {
	for name, c := range map[string]struct{ file, text, setting string }{
		"UTF-8 with a mark":      {"a.xml", "\uFEFF" + declared("utf-8"), ""},
		"UTF-16":                 {"a.xml", encoded(utf16(unicode.LittleEndian), declared("utf-16")), ""},
		"a mark against a claim": {"a.xml", encoded(utf16(unicode.BigEndian), declared("gbk")), ""},
		"UTF-16 in name only":    {"a.xml", declared("UTF-16"), ""},
		"a declared encoding":    {"a.xml", encoded(simplifiedchinese.GBK, declared("GB2312")), ""},
		"the setting":            {"a.xml", encoded(simplifiedchinese.GBK, declared("utf-8")), "gbk"},
		"JSON with a mark":       {"a.JSON", "\uFEFF{\r\r \"B\": \"剑\\n盾\"}", ""},
	} {
		d, fault := sources.ParseDocument(c.file, []byte(c.text), layout.Layout{Encoding: c.setting})
		if fault != nil {
			t.Errorf("%s: %v", name, fault)
			continue
		}
		b, _ := d.Root().Child("B")
		if b.Text() != "剑\n盾" || b.Place() != (diag.Place{File: c.file, Row: 3, Column: 2}) {
			t.Errorf("%s: got %q at %s", name, b.Text(), b.Place())
		}
	}
}

func TestFaultsAreLocated(t *testing.T) {
	const deep = source.MaxDepth + 1
	for _, c := range []struct {
		file, text string
		code       diag.Code
		place      string
	}{
		{"a.xml", encoded(simplifiedchinese.GBK, declared("utf-8")), diag.NeedsEncoding, "a.xml:3:5"},
		{"a.xml", `<?xml version="1.0" encoding="gbk"?><A>` + "\xFF</A>", diag.WrongEncoding, "a.xml:1:40"},
		{"a.xml", declared("klingon"), diag.UnknownEncoding, "a.xml"},
		{"a.xml", "", diag.NotOneRoot, "a.xml:1:1"},
		{"a.xml", "<A/>\n  tail", diag.NotOneRoot, "a.xml:2:3"},
		{"a.xml", "<A><B/>", diag.UnclosedElement, "a.xml:1:8"},
		{"a.xml", "<A>" + strings.Repeat("<B>字</B>\n", 9999) + "<B x=1/></A>", diag.MalformedDocument, "a.xml:10000:6"},
		{"a.xml", `<!DOCTYPE A [<!ENTITY x SYSTEM "other.xml">]><A>&x;</A>`, diag.MalformedDocument, "a.xml:1:51"},
		{"a.xml", strings.Repeat("<A>", deep), diag.NestedTooDeeply, "a.xml:1:601"},
		{"a.json", strings.Repeat("[", deep) + strings.Repeat("]", deep), diag.NestedTooDeeply, "a.json:1:201"},
		{"a.json", "", diag.MalformedDocument, "a.json:1:1"},
		{"a.json", "{}\n{}", diag.MalformedDocument, "a.json:2:1"},
	} {
		_, fault := sources.ParseDocument(c.file, []byte(c.text), layout.Layout{})
		if fault == nil || fault.Code != c.code || c.place != "" && fault.Place.String() != c.place {
			t.Errorf("%.40q: got %v, want %s at %s", c.text, fault, c.code, c.place)
		}
	}
}

func TestOversizedFileIsRefusedButStillRecognised(t *testing.T) {
	data := make([]byte, document.MaxMegabytes<<20+1) // untouched, so it takes no memory
	copy(data, `<XnaContent><Asset Type="A">`)
	outline, _ := sources.ExamineDocument("a.xml", data, layout.Layout{})
	if !outline.XnaContent || outline.Fault == nil || outline.Fault.Code != diag.DocumentTooLarge {
		t.Errorf("got %+v", outline)
	}
}

// The GBK bytes of 药水 are also valid UTF-8.
func TestDeclaredEncodingIsObeyed(t *testing.T) {
	text := encoded(simplifiedchinese.GBK, `<?xml version="1.0" encoding="gbk"?><A>药水</A>`)
	d, fault := sources.ParseDocument("a.xml", []byte(text), layout.Layout{})
	if fault != nil || d.Root().Text() != "药水" {
		t.Errorf("got %v", fault)
	}
}

// The tree keeps short names, values and subtrees in another form than long ones.
func TestElementsOfEverySizeAreKept(t *testing.T) {
	const most = 300
	var text strings.Builder
	for size := range most {
		spaces, digits, items := strings.Repeat(" ", size), strings.Repeat("7", size), strings.Repeat(",0", size)
		fmt.Fprintf(&text, ",\n\"k%d\": [{\"v\":%s\"%s\"}%s]", size, spaces, digits, items)
	}
	d, fault := sources.ParseDocument("a.json", []byte("{"+text.String()[1:]+"}"), layout.Layout{})
	if fault != nil || d.Root().Count() != most {
		t.Fatalf("got %v", fault)
	}
	for size, list := range slices.Collect(d.Root().Children()) {
		items := slices.Collect(list.Children())
		if list.Name() != fmt.Sprint("k", size) || len(items) != size+1 || list.Place().Row != size+2 {
			t.Errorf("size %d: %s at %s has %d items", size, list.Name(), list.Place(), len(items))
		}
		if got := items[0].Note("v"); got != strings.Repeat("7", size) {
			t.Errorf("size %d: got %q", size, got)
		}
	}
}
