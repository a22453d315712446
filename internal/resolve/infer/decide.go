package infer

import (
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/value"
)

var longs = value.IntegersOf(schema.Int64)

// Guess is an inferred type. One that is not Firm rests on no cells, or on cells that look mistaken, and is not pinned.
type Guess struct {
	Type    *schema.Type
	Firm    bool
	Warning *diag.Diagnostic
}

// Type chooses the narrowest type that loses nothing.
func (p *Profile) Type() Guess {
	kind := common(p.Cells)
	items := common(p.Items)
	switch {
	case p.Filled == 0:
		return Guess{Type: &schema.Type{Kind: schema.String}}
	case kind == schema.Double && p.Thousands == p.Cells[fraction]:
		return textBecause(diag.PunctuatedNumbers, p.FirstThousands)
	case kind == schema.Double && p.Lookalike != nil:
		return textBecause(diag.LookalikeText, p.Lookalike)
	case kind == schema.DateTime && p.Blank > 0: // a blank is not 1970
		return Guess{Type: &schema.Type{Kind: schema.Optional, Elem: &schema.Type{Kind: kind}}, Firm: true}
	case kind != schema.String:
		return Guess{Type: &schema.Type{Kind: kind}, Firm: true}
	case p.Lists > 0 && (items.IsInteger() || items.IsFloat()) && p.usesOneSeparator():
		return Guess{Type: &schema.Type{Kind: schema.List, Elem: &schema.Type{Kind: items}}, Firm: true}
	}
	warning := p.doubt()
	return Guess{Type: &schema.Type{Kind: schema.String}, Firm: warning == nil, Warning: warning}
}

func textBecause(warning diag.Code, cell *Sample) Guess {
	return Guess{Type: &schema.Type{Kind: schema.String}, Warning: diag.New(warning, cell.Place).WithText(cell.Text)}
}

// ItemType is Type for the items of a column declared only as an array.
func (p *Profile) ItemType() Guess {
	return Guess{Type: &schema.Type{Kind: common(p.Items)}, Firm: p.Items != [classCount]int{}}
}

func common(counts [classCount]int) schema.Kind {
	var present uint
	for c, count := range counts {
		if count > 0 {
			present |= 1 << c
		}
	}
	within := func(classes uint) bool { return present != 0 && present&^classes == 0 }
	switch {
	case within(1 << integer):
		return schema.Int32
	case within(1<<integer | 1<<longInteger | 1<<hugeInteger):
		return schema.Int64
	case within(1<<integer | 1<<longInteger | 1<<fraction):
		return schema.Double
	case within(1 << boolean):
		return schema.Bool
	case within(1 << date):
		return schema.DateTime
	case within(1 << clock):
		return schema.Duration
	}
	return schema.String
}

// doubt names the cells that alone keep a column from being numbers, dates or booleans.
func (p *Profile) doubt() *diag.Diagnostic {
	odd := p.Cells[text]
	if p.numbers() > 0 {
		odd = p.Filled - p.numbers()
	}
	if odd == 0 || len(p.Odd) == 0 || p.Cells[code] > 0 {
		return nil
	}
	first := p.Odd[0]
	if odd == p.Punctuated {
		return diag.New(diag.PunctuatedNumbers, first.Place).WithText(first.Text)
	}
	areMost := odd > p.Filled-odd
	areTooManyForSlips := odd > samplesKept && odd*10 > p.Filled
	if areMost || areTooManyForSlips {
		return nil
	}
	var cells []string
	for _, sample := range p.Odd[:min(len(p.Odd), samplesKept)] {
		cells = append(cells, sample.Place.Cell())
	}
	if odd > len(cells) {
		cells = append(cells, "…")
	}
	return diag.New(diag.OddCells, first.Place, diag.Sample(cells)).WithText(first.Text)
}

func (p *Profile) numbers() int {
	return p.Cells[integer] + p.Cells[longInteger] + p.Cells[hugeInteger] + p.Cells[fraction]
}

func (p *Profile) usesOneSeparator() bool {
	return len(slices.DeleteFunc(slices.Clone(p.Separators[:]), func(count int) bool { return count == 0 })) <= 1
}

// Separator settles what parts the items of a list or a map, and then what parts a list's items in turn, as far as
// the cells show. If they could as well be sentences, or be parted in two ways, it returns the first such cell instead.
func (p *Profile) Separator(t *schema.Type) (string, *Sample) {
	if t.Kind == schema.List && !t.Elem.Required().Kind.IsScalar() {
		commonest := ""
		most := 0
		for outer := range p.Nestings {
			for inner, count := range p.Nestings[outer] {
				if count > most {
					commonest = string([]byte{value.Separators[outer], value.Separators[inner]})
					most = count
				}
			}
		}
		if most > 0 {
			return commonest, nil
		}
	}
	outer, prose := p.outerSeparator(t)
	if outer == 0 {
		return "", prose
	}
	return string(outer), nil
}

func (p *Profile) outerSeparator(t *schema.Type) (rune, *Sample) {
	const newline, bar, semicolon, comma = 0, 1, 2, 3
	uses := p.Separators
	item := t.Elem.Required()
	switch {
	case !item.Kind.IsScalar() || item.Kind == schema.EnumKind && item.Enum.Flags:
		// Tighter separators belong to the items, unless these are in brackets.
		if p.Bracketed == 0 {
			uses[comma] = 0
		}
		if item.Kind == schema.EnumKind {
			uses[bar] = 0
			uses[comma] = p.Separators[comma]
		}
	case item.Kind == schema.String && t.Kind == schema.List && p.Crossed != nil:
		return 0, p.Crossed
	case item.Kind == schema.String && uses[bar] > 0:
		return '|', nil
	case item.Kind == schema.String && p.Prose != nil && slices.Max(uses[:]) > 0:
		return 0, p.Prose
	case t.Kind == schema.List:
		// The others are slips of the hand, and will be reported; a line break beside a separator is only layout.
		if slices.Max(uses[bar:]) > 0 {
			uses[newline] = 0
		}
		mayHaveDecimalCommas := uses[semicolon] > 0 && item.Kind.Is(schema.Fractional) // 1,5;2,5
		if most := slices.Max(uses[:]); most > 0 && !mayHaveDecimalCommas {
			return rune(value.Separators[slices.Index(uses[:], most)]), nil
		}
	}
	for _, i := range [...]int{bar, semicolon, newline, comma} {
		if uses[i] > 0 {
			return rune(value.Separators[i]), nil
		}
	}
	return 0, nil
}

// Candidates lists the separators that a list of strings could be given, the likeliest first.
func (p *Profile) Candidates() []rune {
	candidates := []rune{'|'}
	for i, separator := range value.Separators {
		if p.Separators[i] > 0 && separator != '|' && separator != '\n' {
			candidates = append(candidates, separator)
		}
	}
	if p.Crossed != nil {
		slices.Reverse(candidates)
	}
	return candidates
}

// Strays gives cells that use another separator in place of the settled one. A sign that some cell has beside the
// settled one belongs to the items, as the comma does in a,1|b,2.
func (p *Profile) Strays(settled rune) []Sample {
	own := strings.IndexRune(value.Separators, settled)
	var strays []Sample
	for other, cells := range p.Alone {
		if own >= 0 && other != own && p.Nestings[own][other]+p.Nestings[other][own] == 0 {
			strays = append(strays, cells...)
		}
	}
	return strays
}
