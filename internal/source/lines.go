package source

import "bytes"

// AppendUnixLines appends text with CR LF and CR turned into LF. It may be given text[:0] to work in place.
func AppendUnixLines(to, text []byte) []byte {
	for {
		line, rest, found := bytes.Cut(text, []byte("\r"))
		to = append(to, line...)
		if !found {
			return to
		}
		to, text = append(to, '\n'), bytes.TrimPrefix(rest, []byte("\n"))
	}
}
