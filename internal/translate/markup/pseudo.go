package markup

import "strings"

const plainLetters = "aceinouyACEINOUY"

// accented has only letters that fonts for Western Europe have.
var accented = []rune("àçéîñöüýÅÇÉÎÑÖÜÝ")

// Pseudo stands in for a translation: it has accents, is about a third longer, and shows by its brackets where it
// has been cut off. Placeholders and tags stay as they are.
func Pseudo(text string) string {
	if text == "" {
		return ""
	}
	var pseudo strings.Builder
	letters := 0
	at := 0
	for _, kept := range append(scan(text).kept, [2]int{len(text), len(text)}) {
		from := max(at, kept[0])
		for _, r := range text[at:from] {
			if plain := strings.IndexRune(plainLetters, r); plain >= 0 {
				r = accented[plain]
			}
			pseudo.WriteRune(r)
			letters++
		}
		at = max(from, kept[1])
		pseudo.WriteString(text[from:at])
	}
	return "«" + pseudo.String() + strings.Repeat("~", (letters+2)/3) + "»"
}
