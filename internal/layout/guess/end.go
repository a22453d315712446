package guess

import (
	"slices"
	"strings"

	"sheetpack/internal/layout"
)

// Verdict is how sure a row is to be in the header. Propose settles the three in the middle.
type Verdict uint8

const (
	Record Verdict = iota
	LikelyRecord
	Unclear
	LikelyHeader
	Header
)

// The rules for a row below the names and the types. The first that applies decides.
const (
	// MarkedRows: where # marks the header rows, the header ends with the marks. "#, id" then "#, int".
	MarkedRows Rule = "marked-rows"
	// FlagsRow: nearly every cell is a flag. "cs, c, s"; but not "all, All", which is a key and its text.
	FlagsRow Rule = "flags-row"
	// DigitFlags: every cell is a code such as 110 or 010, and one stands where a record would not have it. It asks.
	DigitFlags Rule = "digit-flags"
	// TagsRow: the cells are tags, and would not do as values. ", index".
	TagsRow Rule = "tags-row"
	// Filler: dashes, or one word under every column. "-, -".
	Filler Rule = "filler"
	// HoldsValues: a number in a row makes it a record. "1, Sword".
	HoldsValues Rule = "holds-values"
	// KeyLikeOthers: the key is a code like those below. "title, Name" over "start, Start game".
	KeyLikeOthers Rule = "key-like-others"
	// WordsForNumbers: words where numbers go, more than a slip explains. "Number, Hit points" under "int, int".
	WordsForNumbers Rule = "words-for-numbers"
	// Captions: among text, the cells are worded as captions or stand out from their columns. "键, 文本" over "ok, 好".
	Captions Rule = "captions"
)

// candidate is a row that could be the next of the header.
type candidate struct {
	*header
	evidence
	at, end     int
	hasComments bool // the header has a row of them already, so a mistake in the first record is likelier
}

type rowRule struct {
	name  Rule
	judge func(*candidate) (verdict Verdict, applies bool)
}

func rowRules() []rowRule {
	return []rowRule{
		{FlagsRow, (*candidate).byFlags},
		{DigitFlags, (*candidate).byDigits},
		{TagsRow, (*candidate).byTags},
		{Filler, (*candidate).byFiller},
		{HoldsValues, (*candidate).byValues},
		{KeyLikeOthers, (*candidate).byKey},
		{WordsForNumbers, (*candidate).byClashes},
		{Captions, (*candidate).byWording},
	}
}

// judgeRowsAfter gives each row a verdict, down to the first record, and returns where the header ends unless the
// other sheets show otherwise.
func (h *header) judgeRowsAfter(anchor int) int {
	const mostInDoubt = 2
	marksHeader := h.marksHeader(anchor)
	if marksHeader && h.labels < 0 {
		h.setLabels(h.left, MarkedRows)
	}
	end := anchor + 1
	inDoubt := 0
	for row := anchor + 1; row < len(h.rows) && inDoubt < mostInDoubt; row++ {
		judged, isJudged := h.judge(row, end+inDoubt, marksHeader)
		if !isJudged {
			continue
		}
		h.judged = append(h.judged, judged)
		switch {
		case judged.Verdict == Record:
			return end
		case judged.Verdict < LikelyHeader || inDoubt > 0:
			inDoubt++
		default:
			end = row + 1
		}
	}
	h.settleByRowBelow(&end)
	return end
}

// marksHeader tells a # beside each header row from one that heads a column of row numbers.
func (h *header) marksHeader(row int) bool {
	hashed := func(row int) bool { return layout.IsBareHash(h.lead(row).text) }
	return hashed(row) && (row == h.first(layout.Types) || hashed(row-1) || hashed(row+1))
}

// settleByRowBelow takes a row into the header if the one below it is surely there.
func (h *header) settleByRowBelow(end *int) {
	last := len(h.judged) - 1
	if last < 1 || h.judged[last-1].Verdict >= LikelyHeader || h.judged[last-1].Codes != nil {
		return
	}
	if h.judged[last].Rule == DigitFlags {
		h.judged[last-1].Verdict = LikelyHeader
		*end = h.sheet.RowIndex(h.judged[last].Number)
	}
	if h.judged[last].Verdict != Header {
		return
	}
	if h.judged[last-1].Verdict == LikelyRecord && !h.judged[last].Clashes {
		h.judged = h.judged[:last]
		return
	}
	h.judged[last-1].Verdict = Header
	*end = h.judgeRowsAfter(h.sheet.RowIndex(h.judged[last].Number))
}

// judge passes over comments and headings, which are neither header nor records.
func (h *header) judge(row, end int, marksHeader bool) (judged Row, isJudged bool) {
	judged = Row{Number: h.sheet.RowNumber(row), Reason: Reason{MarkedRows, h.sheet.Place(row, h.left)}}
	commented := h.marked(row) && !layout.IsColour(h.lead(row).text)
	switch {
	case commented && h.readsAsFlags(row): // "#group, cs, s"
		judged.Rule = FlagsRow
		judged.Verdict = Header
		return judged, true
	case commented && row == end && marksHeader && !h.holdsValues(row):
		judged.Verdict = Header
		return judged, true
	case commented && (row > end || !layout.IsBareHash(h.lead(row).text) || h.holdsValues(row)):
		return judged, false
	case marksHeader:
		return judged, true
	case h.width(row) == 1 && h.filled(row) > 1 && h.filled(row) >= h.filled(end-1):
		return judged, false
	}
	c := &candidate{header: h, evidence: h.weigh(row, end), at: row, end: end, hasComments: h.hasComments(end)}
	for _, rule := range rowRules() {
		if verdict, applies := rule.judge(c); applies {
			judged.Verdict = verdict
			judged.Reason = Reason{rule.name, h.sheet.Place(row, c.firstColumn)}
			break
		}
	}
	judged.Text = h.cell(row, c.firstColumn).text
	judged.Clashes = c.values == 0 && (c.clashes > 0 || c.lacksID())
	judged.Captioned = c.cells > 0 && c.captions == c.cells && !c.keyCouldBeEither()
	if judged.Verdict != Header {
		judged.Codes = h.digitCodes(row)
	}
	return judged, !commented || judged.Verdict >= LikelyHeader && c.values == 0 && c.clashes > 0
}

// hasComments reports that the rows before end include a full row of text besides the names.
func (h *header) hasComments(end int) bool {
	narrow := h.filled(h.first(layout.Types)) == 1
	return count(h.headingRows(end), func(row int) bool {
		return (h.width(row) > 1 || narrow) && !h.readsAsFlags(row) && !h.readsAsTags(row)
	}) > 1
}

func (c *candidate) isTyped() bool { return c.first(layout.Types) >= 0 }

// lacksID reports a blank under a type of numbers, in a first column that the rows below fill.
func (c *candidate) lacksID() bool {
	return c.isTyped() && c.key.shape == blank && mostlyValues(c.key.others)
}

func (c *candidate) byFlags() (Verdict, bool) {
	cells := c.filledCells(c.at)
	if !c.readsAsFlags(c.at) { // "pub, pub, priv"
		return Unclear, c.clashes == 0 && repeatsFewWords(cells) && slices.ContainsFunc(cells, c.withholds)
	}
	isShort := func(flag cell) bool { return flag.isToken() && len(flag.text) <= 2 }
	isCapitalised := func(flag cell) bool { return flag.shape == word && !isShort(flag) }
	overGrades := c.holdsGrades(c.at) && c.holdsGrades(c.at+1)
	switch {
	case c.clashes > 0, c.values > 0, !c.key.filled():
		return Header, true
	case c.spellsOneFlag(c.at) && (c.key.isLikeOthers() || !c.withholds(c.key.cell)): // "server, Server"
		return Record, true
	case c.spellsOneFlag(c.at): // "Server, server" over "a, b"
		return Unclear, true
	case overGrades && c.holdsGrades(c.at+2):
		return Record, true
	case overGrades && !c.readsAsFlags(c.at+1):
		return Unclear, true
	case len(cells) == 1 && c.key.isLikeOthers() && !isShort(cells[0]): // a key without its text
		return LikelyRecord, true
	case c.key.shape == lower && c.key.isLikeOthers() && slices.ContainsFunc(cells, isCapitalised): // "all, Server"
		return Unclear, true
	case distinct(cells) > 1, every(cells, isShort), c.readsAsFlags(c.at - 1), c.readsAsFlags(c.at + 1):
		return Header, true
	}
	return Unclear, true
}

func (c *candidate) byDigits() (Verdict, bool) {
	switch {
	case c.digitCodes(c.at) == nil:
		return Record, false
	case c.isMarkerCode(c.at):
		return Header, true
	}
	return Unclear, c.codesStandOut(c.at)
}

// isMarkerCode reports a row such as "0, 110, 110" that a column of markers does not mark as a record. Being the same
// for every other column, and for more than one side, its code withholds nothing.
func (h *header) isMarkerCode(row int) bool {
	cells := h.filledCells(row)
	hasMarker := h.stated.Marker != nil && h.stated.Marker.Keep != nil || layout.IsBareHash(h.lead(row+1).text)
	if !hasMarker || len(cells) < 2 || cells[0].text != "0" {
		return false
	}
	return distinct(cells[1:]) == 1 && strings.HasPrefix(cells[1].text, "11")
}

func (c *candidate) byTags() (Verdict, bool) {
	hasValue := func(tag cell) bool { return strings.ContainsAny(tag.text, ":=") }
	switch {
	case !c.readsAsTags(c.at):
		return Record, false
	case !c.key.filled(), c.clashes > 0: // ", index"
		return Header, true
	case c.key.captionsKey(""): // "key, index"; but "key, Key" is a key and its text
		return Header, !c.repeatsKey || !c.key.isLikeOthers()
	}
	return Header, slices.ContainsFunc(c.row(c.at), hasValue) && !c.key.isLikeOthers() // "MakeIndex:true"
}

func (c *candidate) byFiller() (Verdict, bool) {
	written := only(c.row(c.at), func(each cell) bool { return each.shape != blank })
	switch {
	case c.values > 0, distinct(written) != 1:
		return Record, false
	case c.key.shape == sign && c.isTyped(): // "-, -"
		return LikelyHeader, true
	case c.key.shape == sign:
		return Unclear, len(written) > 1
	case c.key.shape == blank: // ", out, out, out"
		return LikelyHeader, c.cells > 2
	}
	return LikelyHeader, c.cells > 1 && !c.hasComments && roleOfLabel(c.key.text) == layout.Comments // "desc, desc"
}

func (c *candidate) byValues() (Verdict, bool) {
	switch {
	case c.values > 0 && c.clashes > c.values && c.key.readsAsCaption(): // "唯一ID, 类型, 100"
		return Unclear, true
	case c.values > 0, c.slips > 0 && c.worded == 0, c.key.shape == figures:
		return Record, true
	}
	return Record, false
}

func (c *candidate) keyIsCaption() bool {
	return c.key.captionsKey(layout.Stem(c.Place.File) + c.Place.Sheet)
}

func (c *candidate) byKey() (Verdict, bool) {
	switch {
	case c.keyIsCaption() && !c.key.isLikeOthers(): // "ID, ID" over "btn_ok, OK"
		return Record, false
	case c.repeatsKey && c.clashes == 0 && c.key.isToken() && !c.key.echoesHeading(): // "play, Play"
		return Record, true
	case c.keyClashes, c.keyIsCaption():
		return Record, false
	case c.key.recurs() && c.key.shape == code:
		return Record, true
	case c.key.isLikeOthers() && c.clashes < 2 && c.key.shape == word:
		return LikelyRecord, c.echoes == 0 && c.clashes == 0 && !c.standsAfterTags()
	}
	return Record, c.key.isLikeOthers() && c.clashes < 2 && c.echoes == 0
}

func (c *candidate) byClashes() (Verdict, bool) {
	// In a typed column, a record's mistake is reported at its cell. In any other it would pass.
	slip := LikelyRecord
	if !c.isTyped() && (c.keyClashes || c.clashes > 1) {
		slip = Unclear
	}
	switch {
	case c.clashes == 0:
		return Record, false
	case c.keyIsCaption(): // "Unique id, Cost"
		return Header, true
	case c.hasComments:
		return c.byClashesUnderComments(slip), true
	case c.clashes > 1 && (c.keyClashes || !c.key.filled() || c.worded > 0): // "Rank, Health" under "int, int"
		return Header, true
	case c.keyClashes && !c.key.isNative() && c.cells > 1: // "new id, Iron Sword"
		return c.byOtherCells(slip), true
	case c.worded > 1: // "段位, 称号"
		return LikelyHeader, true
	case !c.key.filled() && (c.worded > 0 || !c.isTyped()): // ", , hit points"
		return LikelyHeader, true
	case c.keyClashes && c.key.isNative() && c.key.isCaption(): // "道具等级"
		return LikelyHeader, true
	case c.keyClashes && c.key.isNative(): // "一号, 铁剑"
		return Unclear, true
	case c.keyClashes && c.cells == 1 && c.worded > 0: // "not known"
		return Unclear, true
	}
	return slip, true
}

// byClashesUnderComments asks more of a row, since a mistake in the first record is likelier than further comments.
func (c *candidate) byClashesUnderComments(slip Verdict) Verdict {
	switch {
	case c.worded > 1: // "不能重复, 显示在背包中"
		return LikelyHeader
	case !c.key.filled() && c.clashes > 1: // ", positive, even"
		return LikelyHeader
	case c.key.isNative() && c.key.isCaption(): // "必填"
		return LikelyHeader
	}
	return slip
}

// byOtherCells judges a row whose only clash is its key, which alone could be a slip such as "new id".
func (c *candidate) byOtherCells(slip Verdict) Verdict {
	captions := c.captions
	if c.key.readsAsCaption() {
		captions--
	}
	switch {
	case captions == c.cells-1 && c.worded > 1, captions > 1 && 2*captions >= c.cells:
		return Header
	case captions > 0:
		return Unclear
	}
	return slip
}

// byWording takes a row of text for header only by its words. One that merely stands out could be a record.
func (c *candidate) byWording() (Verdict, bool) {
	if c.isSurelyCaptions() {
		return Header, true
	}
	keyWorded := c.key.readsAsCaption() && !c.key.isToken()
	keyOdd := c.key.standsOut() || c.key.isCapitalisedAmongCodes()
	verdict := LikelyRecord
	switch {
	case keyOdd && c.captions > 1 && 2*c.worded >= c.cells: // "Lookup key, Text shown" over "hello, Hi"
		verdict = LikelyHeader
	case !c.key.filled() && c.cells > 0 && c.worded == c.cells: // ", 物品名称"
		verdict = LikelyHeader
	case keyOdd, c.keyIsCaption(): // "条目, 译文" over "hello, 你好"; "key, Rusty key"
		verdict = Unclear
	case c.worded > 1 && (keyWorded || c.echoes > 0):
		verdict = Unclear
	}
	switch {
	case c.hasComments && verdict > LikelyRecord:
		verdict--
	case c.standsAfterTags() && verdict < LikelyHeader && c.key.filled() && !c.keyCouldBeEither():
		verdict++
	}
	return verdict, true
}

// keyCouldBeEither reports a key such as id or key, over keys that are written the same way. Under captions such as
// "编号, 文本", a row of identifiers is rather the names.
func (c *candidate) keyCouldBeEither() bool {
	areNames := every(c.key.headings, cell.isNative) && every(c.filledCells(c.at), cell.isToken)
	return c.keyIsCaption() && c.key.isLikeOthers() && !areNames
}

func (c *candidate) isSurelyCaptions() bool {
	switch {
	case c.cells > 0 && c.echoes == c.cells: // the names again
		return true
	case c.keyCouldBeEither(): // "id, Player ID" over "ok, OK"
		return false
	case c.keyIsCaption() && c.key.standsOut(): // "键, 译文" over "ok, 好"
		return 2*c.worded >= c.cells
	case c.keyIsCaption(): // "Key, Some text" over "ok, Hi"
		return 2*c.worded > c.cells
	}
	return c.cells > 1 && c.worded == c.cells && c.key.isNative() && c.key.readsAsCaption() // "道具名称, 描述"
}

// standsAfterTags reports the place of comments that follow a row of tags, even an empty one.
func (c *candidate) standsAfterTags() bool {
	types := c.first(layout.Types)
	inPlace := c.isTyped() && c.sheet.RowNumber(c.at) == c.sheet.RowNumber(types)+2
	return inPlace && !c.hasComments && (c.afterGap(c.at) || c.readsAsTags(c.at-1))
}
