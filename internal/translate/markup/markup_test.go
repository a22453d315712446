package markup

import (
	"math/rand/v2"
	"strings"
	"testing"

	"sheetpack/internal/diag"
)

func TestCompare(t *testing.T) {
	const plural = "{n, plural, one {# coin} other {# coins}}"
	for _, c := range []struct {
		source, translation string
		want                diag.Code
	}{
		{"{0} hits {1}", "{1}を{0}が{0:N0}", ""},
		{"{0} hits", "{1}", diag.UnknownPlaceholder},
		{"{0} hits", "{ 0}", diag.UnknownPlaceholder},
		{"{name} hits", "{名前}", diag.UnknownPlaceholder},
		{"Hits", "{0}", diag.UnknownPlaceholder},
		{"{0} hits", "｛0｝", diag.DroppedPlaceholder},
		{"{0} hits", "{0} }", diag.BrokenPlaceholder},
		{"{0} hits", "{{{0}}}", ""},
		{"Hi {{user}}", "{{ user }}さん", ""},
		{"Hi {{user}}", "{{ユーザー}}", diag.UnknownPlaceholder},
		{"A brace: {", "括弧：{", ""},

		{plural, "{n, plural, =0 {нет} one {# монета} few {# монеты} other {# монет}}", ""},
		{plural, "{n}枚", ""},
		{"{n} coins", plural, ""},
		{"{0} coins", "{0, plural, other {#}}", diag.UnknownPlaceholder},
		{plural, "{n, plural, one {# pièce}}", diag.BrokenPlaceholder},
		{plural, "{n, plural, un {# pièce} other {#}}", diag.BrokenPlaceholder},
		{plural, "{n, pluriel, one {# pièce} other {#}}", diag.BrokenPlaceholder},
		{plural, "{n, plural, other {# {who}}}", diag.UnknownPlaceholder},
		{plural, "{n, plural, other {#}", diag.BrokenPlaceholder},
		{"{g, select, male {He} other {They}}", "{g, select, male {Il} other {Iel}}", ""},
		{"{g, select, male {He} other {They}}", "{g, select, homme {Il} other {Iel}}", diag.UnknownPlaceholder},

		{"{0}% chance", "{0}%-os esély, <b>{0}</b>%ige", ""},
		{"See the site", "example.com/%E6%97%A5", ""},
		{"Remove %1", "%s2", diag.UnknownPlaceholder},
		{"kick <user>", "kick <użytkownik> <año>", ""},
		{"%s has %d", "%2$d個は%1$s", ""},
		{"%s has %d", "%d個は%s", diag.UnknownPlaceholder},
		{"%s", "%s %s", diag.UnknownPlaceholder},
		{"%d%% off", "%d% de moins", diag.BrokenPlaceholder},
		{"10% off", "10% de moins, 10%ige, %10'u, %50si", ""},
		{"Level %d", "レベル", diag.DroppedPlaceholder},

		{"<b>Hot</b>", "<color=#f00><B>熱い</b></color><sprite=1>", ""},
		{"<b>Hot</b>", "<b>熱い", diag.UnbalancedTag},
		{"<b>Hot</b>", "<b>熱い</b", diag.UnbalancedTag},
		{"Hot", "熱い</color>", diag.UnbalancedTag},
		{"<b><i>Hot</i></b>", "<b><i>熱い</b></i>", diag.UnbalancedTag},
		{"<size=9>Hot", "<size=9>熱い", ""},
		{"[wave]Hot[/wave] [Boss]", "[wave]熱い [Boss]", diag.UnbalancedTag},
		{"<color={0}>Hot</color>", "<color={1}>熱い</color>", diag.UnknownPlaceholder},
		{"a < b > c", "a <b", ""},
	} {
		var got diag.Code
		if fault := Compare(c.source, c.translation); fault != nil {
			got = fault.Code
		}
		if got != c.want {
			t.Errorf("%q as %q: got %q, want %q", c.source, c.translation, got, c.want)
		}
	}
}

func TestAnyTextPassesAsItselfAndAsItsPseudo(t *testing.T) {
	const all = "a| |{|}|{0}|{name:N2}|%|%s|%d|<b>|</b>|<|>|[i]|[/i]|{n, plural, one {|} other {|#|é|\n"
	pieces := strings.Split(all, "|")
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		text := ""
		for range random.IntN(8) {
			text += pieces[random.IntN(len(pieces))]
		}
		if fault := Compare(text, text); fault != nil {
			t.Fatalf("%q as itself: %v", text, fault)
		}
		if fault := Compare(text, Pseudo(text)); fault != nil && scan(text).broken == "" {
			t.Fatalf("%q as %q: %v", text, Pseudo(text), fault)
		}
	}
}

func TestShortcutPassesNothingThatAScanRefuses(t *testing.T) {
	marks := strings.Fields("{0} {n} {n,plural} {{ }} { } <b> </b> <i> </i> < > [b] [/b] [ ] %s %d %% % <a{0}>")
	fillers := []string{"", " ", "a", "5", "語", "\n"}
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		var source, translation string
		for range random.IntN(5) {
			mark := marks[random.IntN(len(marks))]
			source += mark + fillers[random.IntN(len(fillers))]
			translation += mark + fillers[random.IntN(len(fillers))]
		}
		if fault := compareScans(source, translation); fault != nil && haveSameMarks(source, translation) {
			t.Fatalf("%q as %q: %s", source, translation, fault.Code)
		}
	}
}
