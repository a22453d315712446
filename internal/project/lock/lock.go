// Package lock reads and writes sheetpack.lock, which pins whatever was inferred or numbered.
package lock

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"sheetpack/internal/diag"
	"sheetpack/internal/source/text"
)

const FileName = "sheetpack.lock"

// Kind is the second word of a line, between the owner and the name.
type Kind string

const (
	Type        Kind = "type"      // owner table, name column
	Separator   Kind = "separator" // owner table, name column
	Key         Kind = "key"       // owner table; the value is a column, or empty for a list
	Reading     Kind = "reading"   // owner file, name sheet
	Layout      Kind = "layout"    // the built-in one that the format implied
	Overlay     Kind = "overlay"   // owner a folder that is no source
	Audience    Kind = "audience"  // owner root struct, name subtype; the value is who gets it
	EnumValue   Kind = "enum"      // owner enum, name member
	SubtypeID   Kind = "subtype"   // owner root struct, name struct
	FieldNumber Kind = "field"     // owner table or root struct, name field
	Wire        Kind = "wire"      // owner as for a field, name its number; the value is the type that it was sent as
	TableNumber Kind = "table"     // name table
	PackVersion Kind = "pack"
)

func (k Kind) inferred() bool {
	return slices.Contains([]Kind{Type, Separator, Key, Reading, Layout, Audience}, k)
}

func (k Kind) numbered() bool {
	return slices.Contains([]Kind{EnumValue, SubtypeID, FieldNumber, TableNumber, PackVersion}, k)
}

type entry struct {
	kind        Kind
	owner, name string
}

// series is the numbers that one owner gives out.
type series struct {
	kind  Kind
	owner string
}

type Lock struct {
	values map[entry]string
	// holders lists the names that each number was ever given to, so that none is given out again.
	holders map[series]map[int][]string
	// current has the entries for what this build delivers.
	current      map[entry]bool
	hasConcealed bool
}

const heading = "# Written by sheetpack; commit it. " +
	"It pins what was inferred or numbered, so that editing values never changes code.\n" +
	"# To accept a changed header, type, separator or key: sheetpack build --update-lock\n"

// New makes an empty lock.
func New() *Lock {
	return &Lock{values: map[entry]string{}, holders: map[series]map[int][]string{}, current: map[entry]bool{}}
}

// Parse reads a lock file; no text gives an empty lock.
func Parse(data []byte, faults *diag.List) *Lock {
	l := New()
	rows := map[entry]int{}
	for i, line := range strings.Split(text.Plain(data), "\n") {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		place := diag.Place{File: FileName, Row: i + 1}
		key, value, ok := parseLine(line)
		earlier, repeated := l.values[key]
		switch {
		case !ok:
			faults.Add(diag.New(diag.BadLock, place).WithText(line))
		case repeated && earlier != value:
			first := diag.Place{File: FileName, Row: rows[key]}
			faults.Add(diag.New(diag.BadLock, place).WithText(line).WithOther(first))
		default:
			l.set(key, value)
			rows[key] = i + 1
		}
	}
	return l
}

func parseLine(line string) (key entry, value string, ok bool) {
	words := splitWords(line)
	if len(words) != 5 || words[3] != "=" {
		return key, "", false
	}
	key = entry{Kind(words[1]), words[0], words[2]}
	value = words[4]
	if key.kind.numbered() {
		_, err := strconv.ParseInt(value, 10, 32)
		return key, value, err == nil
	}
	return key, value, key.kind.inferred() || key.kind == Wire || key.kind == Overlay
}

func splitWords(line string) []string {
	var words []string
	for line != "" {
		word, rest, _ := strings.Cut(line, " ")
		if quoted, err := strconv.QuotedPrefix(line); err == nil {
			word, _ = strconv.Unquote(quoted)
			rest = line[len(quoted):]
		}
		words = append(words, word)
		line = strings.TrimSpace(rest)
	}
	return words
}

func (l *Lock) Get(kind Kind, owner, name string) (string, bool) {
	key := entry{kind, owner, name}
	value, found := l.values[key]
	if !found && l.hasConcealed {
		value, found = l.values[key.concealed()]
	}
	return value, found
}

func (l *Lock) Number(kind Kind, owner, name string) (int, bool) {
	value, found := l.Get(kind, owner, name)
	number, _ := strconv.Atoi(value) // checked by Parse
	return number, found
}

// Taken lists, in order, every number pinned under an owner, those of deleted names too.
func (l *Lock) Taken(kind Kind, owner string) []int {
	taken := slices.Collect(maps.Keys(l.holders[series{kind, owner}]))
	if l.hasConcealed {
		taken = slices.AppendSeq(taken, maps.Keys(l.holders[series{kind, digest(owner)}]))
	}
	slices.Sort(taken)
	return taken
}

// Holders lists the names that a number has been given to, unless they are concealed.
func (l *Lock) Holders(kind Kind, owner string, number int) []string {
	return l.holders[series{kind, owner}][number]
}

// ConcealedHolders is Holders for those that are concealed. It gives a digest for any that is not one of the names.
func (l *Lock) ConcealedHolders(kind Kind, owner string, number int, names []string) []string {
	if !l.hasConcealed {
		return nil
	}
	holders := slices.Clone(l.holders[series{kind, digest(owner)}][number])
	for i, holder := range holders {
		hides := func(name string) bool { return entry{kind, owner, name}.concealed().name == holder }
		if at := slices.IndexFunc(names, hides); at >= 0 {
			holders[i] = names[at]
		}
	}
	return holders
}

func (l *Lock) Pin(kind Kind, owner, name, value string) {
	key := entry{kind, owner, name}
	if l.hasConcealed {
		delete(l.values, key.concealed())
	}
	l.set(key, value)
	l.current[key] = true
}

func (l *Lock) set(key entry, value string) {
	l.values[key] = value
	l.hasConcealed = l.hasConcealed || key.isConcealed()
	number, err := strconv.Atoi(value)
	if err != nil || !key.kind.numbered() {
		return
	}
	numbers := series{key.kind, key.owner}
	if l.holders[numbers] == nil {
		l.holders[numbers] = map[int][]string{}
	}
	name := strings.TrimSuffix(key.name, formerSuffix(number))
	if !slices.Contains(l.holders[numbers][number], name) {
		l.holders[numbers][number] = append(l.holders[numbers][number], name)
	}
}

// formerSuffix follows a name in the line that keeps a number which it once had: B@1.
func formerSuffix(number int) string { return "@" + strconv.Itoa(number) }

// Forget drops some of the pins of one kind.
func (l *Lock) Forget(kind Kind, unwanted func(owner, name string) bool) {
	maps.DeleteFunc(l.values, func(key entry, _ string) bool {
		return key.kind == kind && unwanted(key.owner, key.name)
	})
}

// ForgetInferred drops all that was guessed from the data. Numbers stay, since shipped data and code rely on them.
func (l *Lock) ForgetInferred() {
	maps.DeleteFunc(l.values, func(key entry, _ string) bool { return key.kind.inferred() })
}

// Bytes gives one sorted line for each pin, which keeps merges simple.
func (l *Lock) Bytes() []byte {
	lines := make([]string, 0, len(l.values))
	for key := range l.values {
		lines = append(lines, l.line(key))
	}
	slices.Sort(lines)
	return []byte(heading + strings.Join(lines, ""))
}

// line spells a pin, or gives nothing if there is none.
func (l *Lock) line(key entry) string {
	value, pinned := l.values[key]
	if !pinned {
		return ""
	}
	return fmt.Sprintf("%s %s %s = %s\n", quote(key.owner), key.kind, quote(key.name), quote(value))
}

func quote(word string) string {
	needsQuotes := func(r rune) bool {
		return !unicode.IsGraphic(r) || unicode.IsSpace(r) || strings.ContainsRune("\"'`#", r)
	}
	if word == "" || strings.ContainsFunc(word, needsQuotes) {
		return strconv.Quote(word)
	}
	return word
}
