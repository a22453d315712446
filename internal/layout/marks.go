package layout

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/locale"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/source"
	"sheetpack/internal/support/lazy"
)

// StartsWithHash reports text that begins with one of the comment marks that every layout has.
func StartsWithHash(text string) bool {
	if strings.HasPrefix(text, "#") {
		return !source.IsErrorText(text)
	}
	return strings.HasPrefix(text, "//") || strings.HasPrefix(text, "＃")
}

// IsBareHash reports a comment mark with nothing after it.
func IsBareHash(text string) bool { return StartsWithHash(text) && strings.Trim(text, "#/＃") == "" }

// IsComment reports text that begins with any comment mark.
func (l Layout) IsComment(text string) bool { return l.hasUsualMark(text) || l.hasOwnPrefix(text) }

func (l Layout) hasUsualMark(text string) bool { return !IsTrue(l.Verbatim) && StartsWithHash(text) }

func (l Layout) hasOwnPrefix(text string) bool {
	return slices.ContainsFunc(l.CommentPrefix, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

// Marked is a name with the flags taken out of it.
type Marked struct {
	Name    string
	Groups  schema.Groups
	Unclear []string // words after an @ that are near a flag
}

// atWord ends a Latin word where another script starts, as in @s配置.
var atWord = lazy.Regexp(`(?i)[@＠] ?((?:\p{Latin}+(?:[_-](?:no|only)\b)?|\pL+)\d*)`)

// CutMarks takes flags such as @s out of a name, wherever they stand in it. Any other @word stays.
func (l Layout) CutMarks(name string) Marked {
	marked := Marked{Name: name}
	if !strings.ContainsAny(name, "@＠") {
		return marked
	}
	if bare, word, found := locale.CutMark(name); found && l.isLocale(word) {
		marked = l.CutMarks(bare)
		marked.Name += "@" + word
		return marked
	}
	if at := strings.LastIndexByte(name, '@'); at > 0 { // the whole ending may be a list, as in @c,s
		if flag, _ := l.ParseFlag(name[at+1:]); flag.Telling {
			marked.Name = name[:at]
			marked.Groups = flag.Groups
		}
	}
	marked.Name = atWord().ReplaceAllStringFunc(marked.Name, func(mark string) string {
		word := strings.TrimLeft(mark, "@＠ ")
		if flag, _ := l.ParseFlag(word); flag.Telling {
			marked.Groups = marked.Groups.And(flag.Groups)
			return ""
		}
		if l.isNearMark(word) && !l.isLocale(word) {
			marked.Unclear = append(marked.Unclear, word)
		}
		return mark
	})
	marked.Name = cmp.Or(strings.TrimSpace(marked.Name), name)
	return marked
}

// isLocale is false of a word that keeps data from anyone. Czech's cs, as a flag, does not.
func (l Layout) isLocale(word string) bool {
	if l.Text == nil || l.Text.Named(word) == "" {
		return false
	}
	flag, _ := l.ParseFlag(word)
	return flag.Groups == schema.Everyone
}

// isNearMark reports words such as sever, serv, serverdata, s2 and ss.
func (l Layout) isNearMark(word string) bool {
	letters := strings.ToLower(strings.TrimRightFunc(word, unicode.IsDigit))
	if near, ok := l.NearFlag(letters); ok {
		return near.Telling || near.Groups == schema.Server
	}
	return strings.Trim(letters, "cs") == "" || slices.ContainsFunc(tellingWords, func(flag string) bool {
		extends := strings.HasPrefix(letters, flag)                      // serverdata
		shortens := len(letters) > 2 && strings.HasPrefix(flag, letters) // serv
		return len(flag) > 3 && (extends || shortens)
	})
}

func (m *Marked) add(other Marked) {
	m.Groups = m.Groups.And(other.Groups)
	m.Unclear = append(m.Unclear, other.Unclear...)
}

// Stem is a file's name without its folder and extension.
func Stem(file string) string {
	return strings.TrimSpace(strings.TrimSuffix(path.Base(file), path.Ext(file)))
}

// ReadPath gives the name that a file offers its table, and the flags on the file and on its folders.
func (l Layout) ReadPath(file string) Marked {
	stem := Stem(file)
	if l.hasUsualMark(stem) {
		stem = cmp.Or(strings.TrimPrefix(stem, "#"), stem)
	}
	marked := l.CutMarks(stem)
	for _, form := range l.FileName {
		if stated, matches := l.readFileName(form, stem); matches {
			marked.Name = stated.Name
			marked.add(stated)
			break
		}
	}
	for folder := range strings.SplitSeq(path.Dir(file), "/") {
		marked.add(l.CutMarks(folder))
	}
	return marked
}

// MatchName gives the part of a file's or a sheet's name that names its table: the first match, else all of it.
func (l Layout) MatchName(name string) string {
	if l.NameMatch == "" {
		return name
	}
	return cmp.Or(regexp.MustCompile(l.NameMatch).FindString(name), name) // checked when the layout was decoded
}

// readFileName applies a form such as {table}@{group}_*.
func (l Layout) readFileName(form, stem string) (marked Marked, matches bool) {
	parts := strings.NewReplacer(`\{table\}`, `(?P<table>[^@]+)`, `\{group\}`, `(?P<group>[\pL\pN]+)`, `\*`, `.*`)
	pattern := regexp.MustCompile("^" + parts.Replace(regexp.QuoteMeta(strings.ToValidUTF8(form, ""))) + "$")
	match := pattern.FindStringSubmatch(stem)
	if match == nil {
		return marked, false
	}
	marked.Name = match[pattern.SubexpIndex("table")]
	if at := pattern.SubexpIndex("group"); at >= 0 {
		flag, known := l.ParseFlag(match[at])
		marked.Groups = flag.Groups
		if !known {
			marked.Unclear = []string{match[at]}
		}
	}
	return marked, true
}

// Audience says who gets a sheet or a document: the stated group, else the flags in its path and its name.
func (l Layout) Audience(place diag.Place) (schema.Groups, []Doubt) {
	if l.Group != "" {
		groups, _ := l.ParseGroups(l.Group) // checked when the layout was decoded
		return groups, nil
	}
	marked := l.ReadPath(place.File)
	marked.add(l.CutMarks(place.Sheet))
	return marked.Groups, l.doubtsAbout(marked, place)
}

func (l Layout) doubtsAbout(marked Marked, place diag.Place) (doubts []Doubt) {
	for _, word := range marked.Unclear {
		doubts = append(doubts, Doubt{Fault: l.UnknownFlag(place, word)})
	}
	return doubts
}

// markedType matches a type with a mark straight after it. An @ further on belongs to a tag, as in regex=.+@s.
var markedType = lazy.Regexp(`^[^\s#&=@＠]+ ?[@＠][^\s#&]+`)

// cutTypeMarks takes the flag out of a type such as int@s, and also a word that is near one.
func (l Layout) cutTypeMarks(text string) Marked {
	if !strings.ContainsAny(text, "@＠") {
		return Marked{Name: text}
	}
	start := markedType().FindString(text)
	marked := l.CutMarks(start)
	marked.Name = marked.withoutUnclear() + text[len(start):]
	return marked
}

// withoutUnclear gives the name without the words that are asked about as flags.
func (m *Marked) withoutUnclear() string {
	name := m.Name
	for _, word := range m.Unclear {
		name = strings.NewReplacer("@"+word, "", "＠"+word, "").Replace(name)
	}
	return name
}
