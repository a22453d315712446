// Package workload writes the benchmark's seeded tables.
package workload

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"encoding/csv"
	"encoding/xml"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"sheetpack/internal/diag"
)

// Sheet is a table's rows, headers first. A cell is nil, a string, an int, a float64 or a bool.
type Sheet struct {
	Name      string
	Rows      [][]any
	EmptyRows int   // styled, without values
	Styles    []int // cell formats that nothing uses; the number decides the font, the fill and so on
}

func (s Sheet) WriteCSV(folder string) error {
	var text bytes.Buffer
	writer := csv.NewWriter(&text)
	for _, row := range s.Rows {
		record := make([]string, len(row))
		for i, cell := range row {
			if cell != nil {
				record[i] = fmt.Sprint(cell)
			}
		}
		_ = writer.Write(record) // into memory
	}
	writer.Flush()
	return os.WriteFile(filepath.Join(folder, s.Name+".csv"), text.Bytes(), 0o644)
}

const (
	spreadsheetSpace = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	relationSpace    = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	relationsStart   = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">`
	contentType      = "application/vnd.openxmlformats-officedocument.spreadsheetml."
)

// WriteWorkbook stores the sheet as Excel would: shared strings, 17 digits, a style on every cell, quick deflate.
func (s Sheet) WriteWorkbook(folder string) error {
	cells, shared := s.cellsAndStrings()
	relation := func(id, kind, target string) string {
		return fmt.Sprintf(`<Relationship Id="%s" Type="%s/%s" Target="%s"/>`, id, relationSpace, kind, target)
	}
	override := func(part, kind string) string {
		return fmt.Sprintf(`<Override PartName="/xl/%s.xml" ContentType="%s%s+xml"/>`, part, contentType, kind)
	}
	parts := [][2]string{
		{"[Content_Types].xml", `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">` +
			`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>` +
			override("workbook", "sheet.main") + override("worksheets/sheet1", "worksheet") +
			override("styles", "styles") + override("sharedStrings", "sharedStrings") + "</Types>"},
		{"_rels/.rels", relationsStart + relation("r1", "officeDocument", "xl/workbook.xml") + "</Relationships>"},
		{"xl/workbook.xml", `<workbook ` + spreadsheetSpace + ` xmlns:r="` + relationSpace + `">` +
			`<sheets><sheet name="Sheet1" sheetId="1" r:id="r1"/></sheets></workbook>`},
		{"xl/_rels/workbook.xml.rels", relationsStart + relation("r1", "worksheet", "worksheets/sheet1.xml") +
			relation("r2", "styles", "styles.xml") +
			relation("r3", "sharedStrings", "sharedStrings.xml") + "</Relationships>"},
		{"xl/styles.xml", s.styles()},
		{"xl/worksheets/sheet1.xml", `<worksheet ` + spreadsheetSpace + `>` +
			`<sheetData>` + cells + `</sheetData></worksheet>`},
		{"xl/sharedStrings.xml", `<sst ` + spreadsheetSpace + `>` + shared + `</sst>`},
	}
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	compressor, _ := flate.NewWriter(nil, 3) // the level is valid
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
		compressor.Reset(w)
		return compressor, nil
	})
	for _, part := range parts {
		entry, err := archive.Create(part[0])
		if err == nil {
			_, err = io.WriteString(entry, xml.Header+part[1])
		}
		if err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, s.Name+".xlsx"), file.Bytes(), 0o644)
}

func (s Sheet) cellsAndStrings() (string, string) {
	var cells, shared bytes.Buffer
	numbers := map[string]int{}
	for r, row := range s.Rows {
		fmt.Fprintf(&cells, `<row r="%d" spans="1:%d">`, r+1, len(row))
		for c, cell := range row {
			fmt.Fprintf(&cells, `<c r="%s%d" s="1"`, diag.ColumnLetters(c+1), r+1)
			switch value := cell.(type) {
			case int:
				fmt.Fprintf(&cells, `><v>%d</v></c>`, value)
			case float64:
				fmt.Fprintf(&cells, `><v>%.17g</v></c>`, value)
			case bool:
				fmt.Fprintf(&cells, ` t="b"><v>%d</v></c>`, map[bool]int{true: 1}[value])
			default:
				text, _ := cell.(string)
				if text == "" {
					cells.WriteString(`/>`)
					continue
				}
				if _, known := numbers[text]; !known {
					numbers[text] = len(numbers)
					shared.WriteString("<si><t>")
					xml.Escape(&shared, []byte(text))
					shared.WriteString("</t></si>")
				}
				fmt.Fprintf(&cells, ` t="s"><v>%d</v></c>`, numbers[text])
			}
		}
		cells.WriteString("</row>")
	}
	for r := len(s.Rows) + 1; r <= len(s.Rows)+s.EmptyRows; r++ {
		fmt.Fprintf(&cells, `<row r="%d" spans="1:2"><c r="A%[1]d" s="1"/><c r="B%[1]d" s="1"/></row>`, r)
	}
	return cells.String(), shared.String()
}

func (s Sheet) styles() string {
	const format = `<xf numFmtId="0" fontId="%d" fillId="%d" borderId="%d" applyAlignment="1">` +
		`<alignment indent="%d" textRotation="0"/></xf>`
	var formats bytes.Buffer
	for _, i := range append([]int{0, 0}, s.Styles...) {
		fmt.Fprintf(&formats, format, i%200, i/200%60, i/12000%30, i/360000%16)
	}
	return `<styleSheet ` + spreadsheetSpace + `>` +
		`<fonts><font/></fonts><fills><fill/></fills><borders><border/></borders>` +
		`<cellXfs>` + formats.String() + `</cellXfs></styleSheet>`
}
