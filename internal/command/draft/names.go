package draft

import (
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/emit/naming"
)

func fieldName(name string) string { return naming.Namer{}.Identifier(name) }

func typeName(name string) string {
	name = naming.Namer{RaiseFirst: true}.Identifier(name)
	// A game has these in scope already.
	inScope := strings.Fields("Texture Effect Model Song Color Point Rectangle Game Object String System")
	if slices.Contains(inScope, name) {
		return name + "Data"
	}
	return name
}

// claim gives a type a name that nothing else has.
func (d *drafter) claim(wanted string) string {
	name := typeName(wanted)
	for number := 2; d.taken[strings.ToLower(name)]; number++ {
		name = typeName(wanted) + strconv.Itoa(number)
	}
	d.taken[strings.ToLower(name)] = true
	return name
}

// singular names one item of a collection. A name that is not plural gets the suffix.
func singular(name, suffix string) string {
	endings := [][2]string{
		{"List", ""}, {"ies", "y"}, {"sses", "ss"}, {"xes", "x"}, {"roes", "ro"}, {"hildren", "hild"}, {"s", ""},
	}
	for _, ending := range endings {
		if stem, found := strings.CutSuffix(name, ending[0]); found && stem != "" && !strings.HasSuffix(name, "ss") {
			return stem + ending[1]
		}
	}
	return name + suffix
}

func plural(name string) string {
	last := len(name) - 1
	switch {
	case name[last] >= 0x80:
		return name
	case name[last] == 'y' && last > 0 && !strings.ContainsAny(name[last-1:last], "aeiou"):
		return name[:last] + "ies"
	case name[last] == 's' || name[last] == 'x':
		return name + "es"
	}
	return name + "s"
}

// quote writes a tag's value.
func quote(value string) string {
	if strings.ContainsAny(value, " ,#") {
		return `"` + value + `"`
	}
	return value
}

func mentions(name string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(strings.ToLower(name), word) })
}
