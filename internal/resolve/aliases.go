package resolve

import (
	"slices"
	"strings"
	"unicode"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout/words"
	"sheetpack/internal/model/schema"
)

// offerAliases adds to the fault about a type cell the meanings that its spelling may have.
// None of them gives the column to a group that the spelling may keep it from.
func (r *resolver) offerAliases(fault *diag.Diagnostic, c *column) {
	marked := c.marksIn(c.typeText)
	for _, meant := range r.meanings(fault, c) {
		if marked == schema.Everyone || c.marksIn(meant) == marked {
			fault.WithFixes(diag.NewFix(c.sheet, "aliases."+diag.Quote(c.typeText), diag.Quote(meant)))
		}
	}
}

func (r *resolver) meanings(fault *diag.Diagnostic, c *column) []string {
	if bare, tag, found := c.cutMark(); found { // int@s
		fault.Suggestion = ""
		return []string{r.typeOrString(bare) + " " + tag}
	}
	if fault.Code != diag.UnknownType {
		return []string{"string"}
	}
	unknown := fault.Args[0]
	list := r.listNamed(unknown)
	if list != "" {
		fault.Suggestion = list
	}
	if fault.Suggestion == "" {
		return []string{"string"}
	}
	corrected := strings.Replace(c.typeText, unknown, fault.Suggestion, 1)
	if list != "" || words.OneSlipApart(strings.ToLower(unknown), strings.ToLower(fault.Suggestion)) {
		return []string{corrected}
	}
	return []string{corrected, "string"} // the cells may well not fit a suggestion that is so far off
}

func (r *resolver) isType(text string) bool {
	expression, tags, ok := schema.ParseType(text, r.isDeclared)
	for ok && expression.Elem != nil {
		expression = expression.Elem
	}
	return ok && tags == "" && (expression.Builtin() || r.isDeclared(expression.Name))
}

func (r *resolver) typeOrString(text string) string {
	if r.isType(text) {
		return text
	}
	if list := r.listNamed(text); list != "" {
		return list
	}
	return "string"
}

// listNamed reads a word such as IntArr, list_float or RewardList as a list type, or returns "".
func (r *resolver) listNamed(word string) string {
	for _, affix := range []string{"array", "arr", "ary", "list", "lst", "seq", "vec", "数组", "列表"} {
		if len(word) <= len(affix) {
			continue
		}
		item := ""
		if end := len(word) - len(affix); strings.EqualFold(word[end:], affix) {
			item = strings.Trim(word[:end], "_")
		} else if strings.EqualFold(word[:len(affix)], affix) {
			item = strings.Trim(word[len(affix):], "_")
		}
		switch {
		case r.isDeclared(item):
			return item + "[]"
		case r.isType(item):
			return strings.ToLower(item) + "[]"
		}
	}
	return ""
}

// cutMark parts a type cell that plainly ends in a flag, as int@s and int(server) do, into the type and a tag.
func (c *column) cutMark() (bare, tag string, found bool) {
	const signs = "@＠:：/_- (（"
	text := strings.TrimRight(c.typeText, ")）")
	at := strings.LastIndexAny(text, signs)
	if at <= 0 {
		return "", "", false
	}
	flag, isFlag := c.settings.ParseFlag(strings.TrimLeft(text[at:], signs))
	groups := flag.Groups.Names()
	if !isFlag || len(groups) == 0 {
		return "", "", false
	}
	tag = string(flag.Groups)
	if tag != schema.Client && tag != schema.Server {
		tag = "group=" + tag
	}
	return strings.TrimRight(text[:at], signs), tag, true
}

// marksIn says who the words of a type cell may keep its column for. A mark that is not understood gives Nobody.
func (c *column) marksIn(text string) schema.Groups {
	isLatin := func(r rune) bool { return r <= unicode.MaxASCII || unicode.IsPunct(r) }
	groups := schema.Everyone
	understood := false
	for _, word := range slices.Concat(words.Split(text), strings.FieldsFunc(text, isLatin)) { // the second for int服务端
		if flag, isFlag := c.settings.NearFlag(word); isFlag {
			groups = groups.And(flag.Groups)
			understood = true
		}
	}
	hasMark := strings.ContainsAny(text, "@＠") || strings.Contains(text, "group=")
	if hasMark && !understood {
		return schema.Nobody
	}
	return groups
}
