package po

import (
	"bytes"
	"strings"

	"sheetpack/internal/support/lazy"
)

// Rewrite gives the file with these messages, and its own line ends. If they are the ones that it has, it stays as
// its last editor wrapped it.
func (f *File) Rewrite(messages []Message) []byte {
	written := Write(messages, f.Trailer)
	if string(written) == f.text {
		return written
	}
	if len(messages) == 1+f.Len() && bytes.Equal(written, Write(f.messages(), f.Trailer)) {
		return []byte(f.text)
	}
	if first, _, _ := strings.Cut(f.text, "\n"); strings.HasSuffix(first, "\r") {
		return bytes.ReplaceAll(written, []byte("\n"), []byte("\r\n"))
	}
	return written
}

func (f *File) messages() []Message {
	messages := append(make([]Message, 0, 1+f.Len()), f.Header.Message())
	for _, entry := range f.Entries() {
		m := entry.Message()
		for note := range entry.commentsAfter("#.") {
			m.Notes = append(m.Notes, strings.TrimPrefix(note, " "))
		}
		for part := range entry.commentsAfter("#:") {
			m.File = strings.TrimSpace(m.File + part)
		}
		messages = append(messages, m)
	}
	return messages
}

var contentType = lazy.Regexp(`(?im)^Content-Type:.*$`)

// StatingUTF8 mends a header that names another character set or none, as one that gettext starts may.
func StatingUTF8(header string) string {
	const line = "Content-Type: text/plain; charset=UTF-8"
	stated := contentType().FindString(header)
	switch {
	case stated == "":
		return strings.TrimSuffix(header, "\n") + "\n" + line + "\n"
	case strings.Contains(strings.ToLower(stated), "charset=utf-8"):
		return header
	}
	return strings.Replace(header, stated, line, 1)
}
