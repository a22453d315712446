package document

import (
	"encoding/json"
	"errors"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
)

// parseJSON lets encoding/json judge the syntax, and then only has to find where each value lies.
func (d *Document) parseJSON() *diag.Diagnostic {
	if data := []byte(d.text); !json.Valid(data) {
		syntax, _ := errors.AsType[*json.SyntaxError](json.Unmarshal(data, new(any)))
		return diag.New(diag.MalformedDocument, d.placeAt(max(int(syntax.Offset)-1, 0)), "JSON", syntax.Error())
	}
	open := make([]int32, 0, source.MaxDepth)
	for at := d.skipPunctuation(0); at < len(d.text); at = d.skipPunctuation(at) {
		if c := d.text[at]; c == '}' || c == ']' {
			d.entries[open[len(open)-1]].end = int32(len(d.entries))
			open, at = open[:len(open)-1], at+1
			continue
		}
		if fault := d.beyondLimits(len(open), at); fault != nil {
			return fault
		}
		name, start := "", at
		if len(open) > 0 && d.entries[open[len(open)-1]].kind == Object {
			name, at = d.stringAt(at)
			at = d.skipPunctuation(at)
		}
		switch d.text[at] {
		case '{':
			open, at = append(open, d.add(Object, name, start)), at+1
		case '[':
			open, at = append(open, d.add(Array, name, start)), at+1
		default:
			at = d.addScalar(name, start, at)
		}
	}
	return nil
}

func (d *Document) skipPunctuation(at int) int {
	for at < len(d.text) && (d.text[at] <= ' ' || d.text[at] == ',' || d.text[at] == ':') {
		at++
	}
	return at
}

func (d *Document) addScalar(name string, start, at int) (end int) {
	if d.text[at] == '"' {
		value, end := d.stringAt(at)
		d.setValue(d.add(Quoted, name, start), value, at+1)
		return end
	}
	word := d.text[at:]
	if length := strings.IndexAny(word, spaces+",]}"); length >= 0 {
		word = word[:length]
	}
	if word == "null" {
		d.add(Null, name, start)
	} else {
		d.setValue(d.add(Literal, name, start), word, at)
	}
	return at + len(word)
}

func (d *Document) stringAt(start int) (value string, end int) {
	escaped := false
	for end = start + 1; d.text[end] != '"'; end++ {
		if d.text[end] == '\\' {
			escaped, end = true, end+1
		}
	}
	if !escaped {
		return d.text[start+1 : end], end + 1
	}
	var decoded string
	_ = json.Unmarshal([]byte(d.text[start:end+1]), &decoded) // the text is valid
	return decoded, end + 1
}
