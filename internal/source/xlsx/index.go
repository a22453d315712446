package xlsx

import (
	"encoding/xml"
	"io"
	"path"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
)

// index is what the small parts of a workbook say about the large ones.
type index struct {
	sheets                  []listedSheet
	stylesPart, stringsPart string // empty if there is none; some writers link to one and leave it out
	date1904                bool
	results                 results
}

type listedSheet struct {
	name   string
	part   string // empty for a sheet without cells, such as a chart
	hidden bool
}

// relationship is a link to a part. Its kind is the end of its type, which strict and transitional files share.
type relationship struct{ kind, part string }

type relationships map[string]relationship

func (w *workbook) readIndex() {
	switch main := w.find(w.readRelationships(""), "officeDocument", "xl/workbook.xml"); {
	case path.Ext(main) == ".bin":
		w.refuse(diag.UnsupportedFile, ".xlsb")
	case main != "":
		w.readWorkbookPart(main)
	case w.has("content.xml"):
		w.refuse(diag.UnsupportedFile, ".ods")
	case w.has("[Content_Types].xml"):
		w.refuse(diag.DamagedWorkbook)
	default:
		w.refuse(diag.NotAWorkbook)
	}
}

func (w *workbook) readWorkbookPart(name string) {
	links := w.readRelationships(name)
	w.stylesPart = w.find(links, "styles", path.Join(path.Dir(name), "styles.xml"))
	w.stringsPart = w.find(links, "sharedStrings", path.Join(path.Dir(name), "sharedStrings.xml"))
	w.eachElement(name, func(parent string, e element) {
		switch {
		case parent == "" && e.Name.Local != "workbook":
			w.refuse(diag.NotAWorkbook)
		case parent == "workbook" && e.Name.Local == "workbookPr":
			w.date1904 = e.flag("date1904")
		case parent == "workbook" && e.Name.Local == "calcPr":
			w.results = resultsOf(e, w.trustsZeros)
		case parent == "sheets" && e.Name.Local == "sheet":
			w.listSheet(e, links, name)
		}
	})
}

func (w *workbook) listSheet(e element, links relationships, workbookPart string) {
	state := e.attribute("state")
	name := string(unescape([]byte(e.attribute("name"))))
	sheet := listedSheet{name: name, hidden: state == "hidden" || state == "veryHidden"}
	link, linked := links[e.attribute("id")]
	if link.kind == "worksheet" {
		sheet.part = link.part
	}
	w.sheets = append(w.sheets, sheet)
	switch {
	case !linked && state != "veryHidden": // macro modules of old workbooks linger as very hidden sheets without a part
		w.refuse(diag.DamagedPart, relationshipsPart(workbookPart))
	case len(w.sheets) > source.MaxSheets:
		w.Exceed(diag.TooManySheets, source.MaxSheets)
	}
}

func relationshipsPart(owner string) string {
	folder, name := path.Split(owner)
	return folder + "_rels/" + name + ".rels"
}

// readRelationships reads the links of a part, or of the whole package for "", by their ids.
func (w *workbook) readRelationships(owner string) relationships {
	links := relationships{}
	if name := relationshipsPart(owner); w.has(name) {
		w.eachElement(name, func(_ string, e element) {
			target := strings.ReplaceAll(e.attribute("Target"), `\`, "/")
			if !path.IsAbs(target) {
				target = path.Join("/", path.Dir(owner), target)
			}
			if e.Name.Local == "Relationship" {
				links[e.attribute("Id")] = relationship{path.Base(e.attribute("Type")), target[1:]}
			}
		})
	}
	return links
}

// find names the part of a kind: the linked one, else the one in the usual place, else "".
func (w *workbook) find(links relationships, kind, usual string) string {
	found := ""
	for _, link := range links {
		if link.kind == kind {
			found = max(found, link.part) // the same one whatever the order of the map
		}
	}
	if found == "" && w.has(usual) {
		return usual
	}
	return found
}

type element xml.StartElement

func (e element) attribute(name string) string {
	for _, attribute := range e.Attr {
		if attribute.Name.Local == name && attribute.Name.Space != "xmlns" {
			return attribute.Value
		}
	}
	return ""
}

func (e element) flag(name string) bool {
	value := strings.TrimSpace(e.attribute(name))
	return value == "1" || value == "true"
}

// eachElement visits the elements of a small part, with the name of each one's parent.
func (w *workbook) eachElement(name string, visit func(parent string, e element)) {
	if !w.checkSize(source.MaxIndexPart, name) {
		return
	}
	p := w.openPart(name)
	defer w.closePart(p)
	decoder := xml.NewDecoder(p.Reader)
	decoder.CharsetReader = func(_ string, utf8 io.Reader) (io.Reader, error) { return utf8, nil }
	for open := []string{""}; w.Fault() == nil; {
		token, err := decoder.Token()
		if err != nil {
			w.refuse(diag.DamagedPart, name)
		}
		switch token := token.(type) {
		case xml.StartElement:
			visit(open[len(open)-1], element(token))
			open = append(open, token.Name.Local)
			if len(open) > source.MaxDepth+1 {
				w.Exceed(diag.WorkbookTooDeep, source.MaxDepth)
			}
		case xml.EndElement:
			open = open[:len(open)-1]
			if len(open) == 1 {
				return
			}
		}
	}
}
