// Package po reads and writes gettext's PO files.
package po

import (
	"iter"
	"strings"
)

// Entry is one message. Its strings may be parts of the file's text.
type Entry struct {
	Context, Source, Text string

	// Comments is the lines above it, as they were written.
	Comments string
	Line     int32 // of its msgstr
	Fuzzy    bool
	Obsolete bool
}

type File struct {
	Header  Entry  // the message without a source; zero if there is none
	Trailer string // the comments after the last message

	text    string
	entries []stored
	joined  []string // the strings that are not simply parts of text
}

// Language gives what the header says the file is in, or "".
func (f *File) Language() string { return f.headerField("Language") }

func (f *File) headerField(name string) string {
	for line := range strings.Lines(f.Header.Text) {
		if value, found := strings.CutPrefix(line, name+":"); found {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

// commentsAfter yields the rest of each comment line that starts with a mark, such as "#,".
func (e *Entry) commentsAfter(mark string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for line := range strings.Lines(e.Comments) {
			line = strings.Replace(strings.TrimSpace(line), "#~|", "#|", 1)
			if rest, found := strings.CutPrefix(line, mark); found && !yield(rest) {
				return
			}
		}
	}
}

// Previous gives the source that a fuzzy translation was made for, or "" if that is not known.
func (e *Entry) Previous() (source string) {
	inSource := false
	for line := range e.commentsAfter("#|") {
		line = strings.TrimSpace(line)
		if !strings.HasPrefix(line, `"`) {
			line, inSource = strings.CutPrefix(line, "msgid ")
		}
		if part, ok := unquote(strings.TrimSpace(line)); ok && inSource {
			source += part
		}
	}
	return source
}

// Remarks gives the translator's own comments, without their marks.
func (e *Entry) Remarks() (remarks []string) {
	for line := range e.commentsAfter("#") {
		if line == "" || !strings.ContainsRune(".:,|~", rune(line[0])) {
			remarks = append(remarks, strings.TrimPrefix(line, " "))
		}
	}
	return remarks
}

// Flags gives those other than fuzzy.
func (e *Entry) Flags() (flags []string) {
	for line := range e.commentsAfter("#,") {
		for flag := range strings.SplitSeq(line, ",") {
			flag = strings.TrimSpace(flag)
			if flag != "" && flag != "fuzzy" {
				flags = append(flags, flag)
			}
		}
	}
	return flags
}
