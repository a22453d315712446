package workbook

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/zeebo/xxh3"

	"sheetpack/internal/workbook/formula"
	"sheetpack/internal/workbook/markup"
)

// Programs spell one workbook in many ways, and each save notes who made it and where the cursor was.
// A meaning is a text that is equal for two things if they differ in nothing else.

func set(words string) map[string]bool {
	members := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		members[word] = true
	}
	return members
}

var (
	incidentalElements = set(`dimension selection fileVersion bookViews revisionPtr absPath phoneticPr sheetCalcPr
		numCache strCache multiLvlStrCache calcFeatures extCalcPr mruColors fileRecoveryPr authors creationId
		modified created lastModifiedBy lastPrinted revision shapelayout shapetype xfrm`)
	incidentalAttrs = set(`uid dyDescent Ignorable count tabSelected topLeftCell activePane zoomScale zoomScaleNormal
		zoomScalePageLayoutView zoomScaleSheetLayoutView workbookViewId calcId fullCalcOnLoad calcCompleted space
		concurrentCalc defaultThemeVersion shapeId pid horizontalDpi verticalDpi filterMode xWindow yWindow
		defaultTableStyle defaultPivotStyle cNvPr.id table.id tableColumn.id sheet.sheetId sheet.id shape.id`)
	onByDefault = set(`showGridLines showRowColHeaders showZeros showOutlineSymbols defaultGridColor showRuler locked
		summaryBelow summaryRight autoPageBreaks gridLinesSet usePrinterDefaults scaleWithDoc alignWithMargins
		aboveAverage showValue showButton fitToWidth fitToHeight firstPageNumber copies headerRowCount totalsRowShown
		formatCells formatColumns formatRows insertColumns insertRows insertHyperlinks deleteColumns deleteRows sort
		sheetProtection.autoFilter pivotTables fullPrecision calcOnSave dateCompatibility gte val paperSize`)
	defaultValues = set(`operator=between errorStyle=stop horizontal=general vertical=bottom view=normal colorId=64
		scale=100 pageOrder=downThenOver cellComments=none orientation=default state=visible showObjects=all
		refMode=A1 iterateCount=100 iterateDelta=0.001 calcMode=auto type=none editAs=twoCell`)
	// mayBeBare are the elements that, with nothing in them, say the same as if they were absent.
	mayBeBare = set(`headerFooter oddHeader oddFooter evenHeader evenFooter firstHeader firstFooter printOptions
		pageSetup sheetPr pageSetUpPr outlinePr workbookPr workbookProtection calcPr formula2`)
	// numberedAttrs are those for which 0 says something.
	numberedAttrs = set("localSheetId theme indexed colId")
	// formulaElements hold a formula as their text.
	formulaElements = set(`f formula formula1 formula2 definedName calculatedColumnFormula totalsRowFormula
		FmlaLink FmlaRange`)
)

// IsIncidental is true of an element that tells only of the last save.
func IsIncidental(n *markup.Node) bool {
	if n.Local() == "AlternateContent" || n.Local() == "Choice" || n.Local() == "ext" || n.Local() == "extLst" {
		return !slices.ContainsFunc(n.Elements(), func(child *markup.Node) bool { return !IsIncidental(child) })
	}
	return incidentalElements[n.Local()]
}

// HoldsFormula is true of an element whose text is a formula.
func HoldsFormula(n *markup.Node) bool { return formulaElements[n.Local()] && len(n.Elements()) == 0 }

// AttrMeaning is empty for an attribute that is incidental, or at its default.
func AttrMeaning(element string, attr markup.Attr) string {
	name := markup.Local(attr.Name)
	if attr.IsDeclaration() || incidentalAttrs[name] || incidentalAttrs[element+"."+name] {
		return ""
	}
	if name == "sqref" || name == "ref" {
		return formula.PlainAreas(attr.Value)
	}
	value := cmp.Or(map[string]string{"true": "1", "false": "0"}[attr.Value], attr.Value)
	if parsed, err := strconv.ParseFloat(value, 64); err == nil && strings.Contains(value, ".") {
		value = strconv.FormatFloat(parsed, 'g', 10, 64)
	}
	usual := "0"
	if onByDefault[name] || onByDefault[element+"."+name] {
		usual = "1"
	}
	if value == usual && !numberedAttrs[name] || defaultValues[name+"="+value] {
		return ""
	}
	return value
}

// Meaning describes an element of the part, with whatever it names by number or by link. It is empty for nil.
func (p *Part) Meaning(n *markup.Node) string { return p.meaning(n, nil) }

// AttrMeaning is Meaning for one attribute.
func (p *Part) AttrMeaning(n *markup.Node, name string) string {
	return p.attrMeaning(n, markup.Attr{Name: name, Value: n.Get(name)}, nil)
}

// The path has the parts that led here, as links may run in a circle.
func (p *Part) meaning(n *markup.Node, path []*Part) string {
	if n == nil || IsIncidental(n) {
		return ""
	}
	var said []string
	for _, attr := range n.Attrs {
		if meaning := p.attrMeaning(n, attr, path); meaning != "" {
			said = append(said, markup.Local(attr.Name)+"="+strconv.Quote(meaning))
		}
	}
	slices.Sort(said)
	children := n.Elements()
	switch {
	case n.Local() == "formula2" && n.Content() == "0": // LibreOffice gives every validation one
	case mayBeBare[n.Local()] && len(children) == 0:
		said = append(said, strings.ReplaceAll(n.Content(), " ", ""))
	case HoldsFormula(n):
		said = append(said, formula.Parse(n.Content()).Plain())
	case n.Local() == "sqref":
		said = append(said, formula.PlainAreas(n.Content()))
	case n.Local() == "text" || n.Local() == "si" || n.Local() == "is":
		return n.Local() + "(" + strings.Join(said, " ") + RunsMeaning(n) + ")"
	case len(children) == 0:
		said = append(said, strings.TrimSpace(n.Content()))
	}
	for _, child := range children {
		said = append(said, p.meaning(child, path))
	}
	said = slices.DeleteFunc(said, func(text string) bool { return text == "" })
	if len(said) == 0 && mayBeBare[n.Local()] {
		return ""
	}
	return n.Local() + "(" + strings.Join(said, " ") + ")"
}

func (p *Part) attrMeaning(n *markup.Node, attr markup.Attr, path []*Part) string {
	switch {
	case attr.Value == "":
		return ""
	case IsLink(attr) && p.Link(attr.Value).ID != "":
		return p.Link(attr.Value).meaning(append(slices.Clip(path), p))
	case namesDifferential(attr):
		return p.meaning(p.book.Styles.item("dxfs", attr.Value), path)
	case attr.Name == "authorId":
		return p.author(attr.Value)
	}
	return AttrMeaning(n.Local(), attr)
}

func namesDifferential(attr markup.Attr) bool {
	return attr.Name == "dxfId" || strings.HasSuffix(attr.Name, "DxfId")
}

func (p *Part) author(index string) string {
	authors := p.tree.Child("authors").Elements()
	if at := number(index); at >= 0 && at < len(authors) {
		return authors[at].Content()
	}
	return ""
}

// Meaning describes all that a link leads to.
func (l Link) Meaning() string { return l.meaning(nil) }

func (l Link) meaning(path []*Part) string {
	p := l.Part
	if p == nil || slices.Contains(path, p) || l.Kind() == "printerSettings" {
		return l.Address
	}
	said := []string{p.data}
	if p.Tree() != nil {
		said = []string{p.meaning(p.tree, path)}
	}
	for _, link := range p.UnnamedLinks() {
		said = append(said, link.meaning(append(slices.Clip(path), p)))
	}
	said = slices.DeleteFunc(said, func(text string) bool { return text == "" })
	slices.Sort(said)
	return fmt.Sprintf("%x", xxh3.HashString128(strings.Join(said, "\x00")).Bytes())
}

// UnnamedLinks are those that no element of the part names, such as a sheet's link to its comments.
func (p *Part) UnnamedLinks() []Link {
	named := LinksIn(p.Tree())
	return slices.DeleteFunc(p.Links(), func(link Link) bool { return named[link.ID] })
}

// CommentText gives a comment's words without their formats.
func CommentText(comment *markup.Node) string {
	if comment.Child("text") == nil {
		return ""
	}
	text, _ := readText(comment.Child("text"))
	return strings.ReplaceAll(text, "\r", "")
}

// RunsMeaning describes a text with the formats of its runs.
func RunsMeaning(item *markup.Node) string {
	meaning, last := "", ""
	for _, run := range item.Elements() {
		var font []string
		for _, n := range run.Child("rPr").Elements() {
			if said := fontMeaning(n); said != "" {
				font = append(font, "{"+n.Local()+"="+said+"}")
			}
		}
		slices.Sort(font)
		if look := strings.Join(font, ""); look != last {
			meaning += cmp.Or(look, "{}")
			last = look
		}
		meaning += strings.ReplaceAll(run.Find("t").Content(), "\r", "")
	}
	return meaning
}

// ThemeMeaning gives the colours and the fonts of a theme, which is all of it that every program keeps.
func ThemeMeaning(theme *markup.Node) (meaning string) {
	for _, colour := range theme.Find("clrScheme").Elements() {
		meaning += strings.ToUpper(colour.Child("srgbClr").Get("val")+colour.Child("sysClr").Get("lastClr")) + " "
	}
	for _, font := range theme.Find("fontScheme").Elements() {
		meaning += font.Child("latin").Get("typeface") + " "
	}
	return meaning
}

func fontMeaning(n *markup.Node) string {
	switch value := n.Get("val"); n.Local() {
	case "family", "charset", "scheme":
		return ""
	case "color":
		return colourMeaning(n)
	case "u":
		return strings.TrimPrefix(cmp.Or(value, "single"), "none")
	case "vertAlign":
		return strings.TrimPrefix(value, "baseline")
	default:
		return AttrMeaning("", markup.Attr{Value: cmp.Or(value, "1")})
	}
}

// colourMeaning is empty for the ways to say black text.
func colourMeaning(n *markup.Node) string {
	const digits = len("RRGGBB")
	meaning := ""
	switch rgb := strings.ToUpper(n.Get("rgb")); {
	case n.Get("theme") != "":
		meaning = "theme " + n.Get("theme")
	case len(rgb) >= digits:
		meaning = rgb[len(rgb)-digits:]
	case n.Get("indexed") != "":
		meaning = "colour " + n.Get("indexed")
	}
	if tint, _ := strconv.ParseFloat(n.Get("tint"), 64); tint != 0 { // none is 0
		meaning += fmt.Sprintf(" %+.2f", tint)
	}
	if slices.Contains([]string{"theme 1", "000000", "colour 8", "colour 64"}, meaning) {
		return ""
	}
	return meaning
}

func fillMeaning(fill *markup.Node) string {
	pattern := fill.Child("patternFill")
	switch kind := pattern.Get("patternType"); {
	case fill.Child("gradientFill") != nil:
		return fill.WithPrefix("").String()
	case kind == "" || kind == "none":
		return ""
	case kind == "solid":
		return cmp.Or(colourMeaning(pattern.Child("fgColor")), "000000")
	default:
		return kind + " " + colourMeaning(pattern.Child("fgColor")) + " " + colourMeaning(pattern.Child("bgColor"))
	}
}

func numberMeaning(code string) string {
	if strings.EqualFold(code, "General") {
		return ""
	}
	return strings.ReplaceAll(code, `\`, "")
}

// builtinNumber spells the built-in number formats that are the same in every locale.
func builtinNumber(id string) string {
	return map[string]string{
		"1": "0", "2": "0.00", "3": "#,##0", "4": "#,##0.00", "9": "0%", "10": "0.00%", "11": "0.00E+00", "49": "@",
	}[id]
}
