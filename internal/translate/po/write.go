package po

import (
	"strings"
	"unicode"
)

// Message is an entry to be written.
type Message struct {
	Context, Source, Text string

	Remarks  []string // the translator's
	Notes    []string // for the translator
	File     string   // that the source is in
	Flags    []string
	Fuzzy    bool
	Previous string // the source that a fuzzy translation was made for
	Obsolete bool
}

// Message gives all that a translator may have put in the entry.
func (e *Entry) Message() Message {
	return Message{
		Context:  e.Context,
		Source:   e.Source,
		Text:     e.Text,
		Remarks:  e.Remarks(),
		Flags:    e.Flags(),
		Fuzzy:    e.Fuzzy,
		Previous: e.Previous(),
		Obsolete: e.Obsolete,
	}
}

// NewHeader starts a file. It has no dates, so that equal text gives equal files.
func NewHeader(locale string) Message {
	return Message{Text: "Language: " + strings.ReplaceAll(locale, "-", "_") + `
MIME-Version: 1.0
Content-Type: text/plain; charset=UTF-8
Content-Transfer-Encoding: 8bit
`}
}

// Write gives a whole file. The first message is its header.
func Write(messages []Message, trailer string) []byte {
	var file []byte
	for i := range messages {
		if i > 0 {
			file = append(file, '\n')
		}
		file = messages[i].appendTo(file)
	}
	if trailer != "" {
		file = append(file, "\n"+strings.TrimSpace(strings.ReplaceAll(trailer, "\r", ""))+"\n"...)
	}
	return file
}

func (m *Message) appendTo(file []byte) []byte {
	file = appendComments(file, "#", m.Remarks...)
	file = appendComments(file, "#.", m.Notes...)
	if m.File != "" {
		file = appendComments(file, "#:", m.File)
	}
	flags := m.Flags
	if m.Fuzzy {
		flags = append([]string{"fuzzy"}, flags...)
	}
	if flags != nil {
		file = appendComments(file, "#,", strings.Join(flags, ", "))
	}
	prefix, previousPrefix := "", "#| "
	if m.Obsolete {
		prefix, previousPrefix = "#~ ", "#~| "
	}
	if m.Fuzzy && m.Previous != "" {
		file = appendString(file, previousPrefix, "msgid", m.Previous)
	}
	if m.Context != "" {
		file = appendString(file, prefix, "msgctxt", m.Context)
	}
	file = appendString(file, prefix, "msgid", m.Source)
	return appendString(file, prefix, "msgstr", m.Text)
}

// appendComments gives each line of each comment the mark, so that none can start a message.
func appendComments(file []byte, mark string, comments ...string) []byte {
	for _, comment := range comments {
		for line := range strings.SplitSeq(strings.ReplaceAll(comment, "\r", ""), "\n") {
			line = strings.TrimRightFunc(mark+" "+line, unicode.IsSpace)
			if strings.HasSuffix(line, `\`) { // gettext would join the next line to it
				line += "."
			}
			file = append(append(file, line...), '\n')
		}
	}
	return file
}

var escaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\r", `\r`, "\t", `\t`)

// appendString puts each line of a text on a line of its own, and wraps no other.
func appendString(file []byte, prefix, keyword, text string) []byte {
	file = append(append(append(file, prefix...), keyword...), ' ')
	if !strings.Contains(strings.TrimSuffix(text, "\n"), "\n") {
		return appendQuoted(file, text)
	}
	file = appendQuoted(file, "")
	for line := range strings.Lines(text) {
		file = appendQuoted(append(file, prefix...), line)
	}
	return file
}

func appendQuoted(file []byte, text string) []byte {
	return append(append(append(file, '"'), escaper.Replace(text)...), '"', '\n')
}

// Storable replaces the two characters that gettext keeps for itself.
func Storable(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\x00", "\uFFFD"), "\x04", "\uFFFD")
}

// WithEndsOf makes a translation start and end with a line break just where its source does, as gettext demands.
func WithEndsOf(source, text string) string {
	inner := strings.Trim(text, "\n")
	sameStart := strings.HasPrefix(source, "\n") == strings.HasPrefix(text, "\n")
	sameEnd := strings.HasSuffix(source, "\n") == strings.HasSuffix(text, "\n")
	if text == "" || sameStart && sameEnd {
		return text
	}
	start := source[:len(source)-len(strings.TrimLeft(source, "\n"))]
	end := source[len(strings.TrimRight(source, "\n")):]
	return start + inner + end
}
