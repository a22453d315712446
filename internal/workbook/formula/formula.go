package formula

import (
	"regexp"
	"slices"
	"strings"
)

// Broken stands where a reference's cells are gone.
const Broken = "#REF!"

type Kind uint8

const (
	Other     Kind = iota // operators, constants, and references into other workbooks
	Reference             // to an area of one sheet
	Name                  // a defined name, or a table's
	Function
	Indirect // cells that are not written as one area: a table's columns, a run of sheets
)

type Token struct {
	Kind  Kind
	Text  string // as written, without the sheet
	Sheet string // empty for the formula's own; First:Last for a run of sheets
	Area  Area

	qualifier string // the sheet as written, with its !
}

type Formula []Token

func Parse(text string) Formula {
	var f Formula
	for text != "" {
		token := next(text)
		f = append(f, token)
		text = text[len(token.qualifier)+len(token.Text):]
	}
	return f
}

func next(text string) Token {
	length := qualifierLength(text)
	if length == 0 {
		return nextBare(text)
	}
	token := nextBare(text[length:])
	token.qualifier = text[:length]
	token.Sheet = text[:length-1]
	if text[0] == '\'' {
		token.Sheet = strings.ReplaceAll(text[1:length-2], "''", "'")
	}
	switch {
	case strings.Contains(token.Sheet, "["):
		return Token{Text: text[:length+len(token.Text)]}
	case strings.Contains(token.Sheet, ":"):
		token.Kind = Indirect
	}
	return token
}

// qualifierLength measures Sheet1!, 'My sheet'!, [1]Sheet1! or First:Last! at the start of text.
func qualifierLength(text string) int {
	var end int
	switch text[0] {
	case '\'':
		end = quotedLength(text)
	case '[':
		end = bracketedLength(text)
		end += wordLength(text[end:])
	default:
		end = wordLength(text)
		if end > 0 && strings.HasPrefix(text[end:], ":") && !isCell(text[:end]) {
			end += 1 + wordLength(text[end+1:])
		}
	}
	if end > 0 && strings.HasPrefix(text[end:], "!") {
		return end + 1
	}
	return 0
}

func isCell(word string) bool {
	_, ok := ParseArea(word)
	return ok
}

var errorValue = regexp.MustCompile(`^#(N/A|[A-Z/0_]+[!?])`)

func nextBare(text string) Token {
	length := wordLength(text)
	switch {
	case text == "":
		return Token{}
	case text[0] == '"':
		return Token{Text: text[:quotedLength(text)]}
	case text[0] == '[':
		return Token{Kind: Indirect, Text: text[:bracketedLength(text)]}
	case text[0] == '#' && errorValue.MatchString(text):
		return Token{Text: errorValue.FindString(text)}
	case length == 0:
		return Token{Text: text[:1]}
	case strings.HasPrefix(text[length:], "("):
		return Token{Kind: Function, Text: text[:length]}
	}
	if strings.HasPrefix(text[length:], ":") {
		end := length + 1 + wordLength(text[length+1:])
		if area, ok := ParseArea(text[:end]); ok && !strings.HasPrefix(text[end:], "(") {
			return Token{Kind: Reference, Text: text[:end], Area: area}
		}
	}
	word := text[:length]
	if area, ok := ParseArea(word); ok {
		return Token{Kind: Reference, Text: word, Area: area}
	}
	if word[0] <= '9' || strings.EqualFold(word, "TRUE") || strings.EqualFold(word, "FALSE") {
		return Token{Text: word}
	}
	return Token{Kind: Name, Text: word}
}

func wordLength(text string) int {
	for i := range len(text) {
		c := text[i]
		if c < 0x80 && c|0x20-'a' >= 26 && c-'0' >= 10 && !strings.ContainsRune(`_.$\?`, rune(c)) {
			return i
		}
	}
	return len(text)
}

func quotedLength(text string) int {
	for i := 1; i < len(text); i++ {
		if text[i] != text[0] {
			continue
		}
		i++
		if i == len(text) || text[i] != text[0] {
			return i
		}
	}
	return len(text)
}

func bracketedLength(text string) int {
	depth := 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '\'': // escapes the next character of a column's name
			i++
		case '[':
			depth++
		case ']':
			depth--
		}
		if depth == 0 {
			return i + 1
		}
	}
	return len(text)
}

func (f Formula) String() string {
	var text strings.Builder
	for _, token := range f {
		text.WriteString(token.qualifier)
		text.WriteString(token.Text)
	}
	return text.String()
}

// Skeleton is the formula without its references, and without what programs spell differently.
func (f Formula) Skeleton() string { return f.spell(func(Token) string { return "\x00" }) }

// Plain is the same for two spellings of one formula.
func (f Formula) Plain() string {
	return f.spell(func(token Token) string {
		token.Area.Paired = false
		return strings.ToUpper(token.Sheet) + "!" + token.Area.String()
	})
}

func (f Formula) spell(reference func(Token) string) string {
	var text strings.Builder
	for i := 0; i < len(f); i++ {
		token := f[i]
		word := strings.ToUpper(token.Text)
		switch {
		case token.Kind == Reference:
			text.WriteString(reference(token))
		case word == Broken:
			text.WriteString(Broken)
		case strings.HasPrefix(word, `"`):
			text.WriteString(token.Text)
		case token.Kind == Function && (word == "TRUE" || word == "FALSE"):
			text.WriteString(word)
			i += len("()")
		case strings.TrimSpace(word) != "":
			text.WriteString(strings.ToUpper(token.Sheet) + word)
		}
	}
	return text.String()
}

// SetArea makes a reference point elsewhere.
func (t *Token) SetArea(area Area) {
	if area != t.Area {
		t.Area = area
		t.Text = area.String()
	}
}

var bareSheet = regexp.MustCompile(`^[A-Za-z_]\w*$`)
var likeR1C1 = regexp.MustCompile(`(?i)^(r\d*)?(c\d*)?$`)

func (t *Token) setSheet(name string) {
	if name == t.Sheet {
		return
	}
	t.Sheet = name
	t.qualifier = Qualifier(name)
}

// Qualifier spells a sheet's name as it stands before a reference.
func Qualifier(sheet string) string {
	if bareSheet.MatchString(sheet) && !isCell(sheet) && !likeR1C1.MatchString(sheet) {
		return sheet + "!"
	}
	return "'" + strings.ReplaceAll(sheet, "'", "''") + "'!"
}

// Offset gives the formula as it reads once it is copied to another cell.
func (f Formula) Offset(rows, columns int) Formula {
	f = slices.Clone(f)
	for i, token := range f {
		if token.Kind == Reference {
			area := token.Area
			area.Rows = area.Rows.offset(rows, MaxRows)
			area.Columns = area.Columns.offset(columns, MaxColumns)
			f[i].SetArea(area)
		}
	}
	return f
}

// Move says where sheets and cells have gone. Sheets are given by their old names.
type Move interface {
	Sheet(name string) (renamed string, remains bool)
	Area(sheet string, area Area) (moved Area, remains bool)
}

// Follow gives a formula of a sheet with its references moved. Intact is false if the cells of any are gone.
func (f Formula) Follow(sheet string, move Move) (moved Formula, intact bool) {
	moved = slices.Clone(f)
	intact = true
	for i := range moved {
		if !moved[i].follow(sheet, move) {
			moved[i] = Token{Text: Broken}
			intact = false
		}
	}
	return moved, intact
}

func (t *Token) follow(sheet string, move Move) bool {
	if t.Sheet != "" {
		sheet = t.Sheet
		names := strings.Split(sheet, ":")
		for i, name := range names {
			renamed, remains := move.Sheet(name)
			if !remains {
				return false
			}
			names[i] = renamed
		}
		t.setSheet(strings.Join(names, ":"))
	}
	if t.Kind != Reference {
		return true
	}
	area, remains := move.Area(sheet, t.Area)
	t.SetArea(area)
	return remains
}
