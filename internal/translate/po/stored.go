package po

import (
	"math"
	"slices"
	"unsafe"
)

// stored is an entry with no pointers in it, which the collector would follow for each of a million.
type stored struct {
	context, source, text, comments span

	line            int32
	fuzzy, obsolete bool
}

// span is a part of the file's text, or with a negative length, the joined string that has this number.
type span struct{ start, length int32 }

func (f *File) add(e *Entry) {
	f.entries = append(f.entries, stored{
		context:  f.spanOf(e.Context),
		source:   f.spanOf(e.Source),
		text:     f.spanOf(e.Text),
		comments: f.spanOf(e.Comments),
		line:     e.Line,
		fuzzy:    e.Fuzzy,
		obsolete: e.Obsolete,
	})
}

func (f *File) spanOf(part string) span {
	if part == "" {
		return span{}
	}
	offset := uintptr(unsafe.Pointer(unsafe.StringData(part))) - uintptr(unsafe.Pointer(unsafe.StringData(f.text)))
	if offset < uintptr(len(f.text)) && len(f.text) <= math.MaxInt32 {
		return span{int32(offset), int32(len(part))}
	}
	f.joined = append(f.joined, part)
	return span{int32(len(f.joined) - 1), -1}
}

func (f *File) stringOf(s span) string {
	if s.length < 0 {
		return f.joined[s.start]
	}
	return f.text[s.start : s.start+s.length]
}

// Len counts the entries, other than the header.
func (f *File) Len() int { return len(f.entries) }

func (f *File) Context(entry int) string { return f.stringOf(f.entries[entry].context) }

// Entries gives them all.
func (f *File) Entries() []Entry { return f.AppendEntries(nil, 0, f.Len()) }

// AppendEntries adds those from one number up to another.
func (f *File) AppendEntries(entries []Entry, from, to int) []Entry {
	entries = slices.Grow(entries, to-from)
	for _, s := range f.entries[from:to] {
		entries = append(entries, Entry{
			Context:  f.stringOf(s.context),
			Source:   f.stringOf(s.source),
			Text:     f.stringOf(s.text),
			Comments: f.stringOf(s.comments),
			Line:     s.line,
			Fuzzy:    s.fuzzy,
			Obsolete: s.obsolete,
		})
	}
	return entries
}
