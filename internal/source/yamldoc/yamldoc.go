// Package yamldoc reads YAML into a document's tree. A scalar keeps its text: only a declared type gives it a meaning.
package yamldoc

import (
	"errors"
	"io"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"sheetpack/internal/diag"
	"sheetpack/internal/source/document"
	"sheetpack/internal/source/reader"
	"sheetpack/internal/source/text"
	"sheetpack/internal/support/lazy"
)

// maxMegabytes is less than other documents may have, since the parser's own tree takes forty times the text.
const maxMegabytes = 32

// Source does not claim to be text, so that a conflict in another tool's file stops no build. read finds one in data.
func Source() reader.Description {
	return reader.Description{
		Extensions: []string{".yaml", ".yml"},
		Tree:       &document.Syntax{Read: read, Skim: skim},
	}
}

// read takes several documents for a list of them.
func read(b *document.Builder) *diag.Diagnostic {
	start := b.PlaceAt(0)
	if len(b.Text()) > maxMegabytes<<20 {
		return diag.New(diag.DocumentTooLarge, start, strconv.Itoa(maxMegabytes), strconv.Itoa(document.MaxElements))
	}
	if conflict := text.MergeConflict(start.File, []byte(b.Text())); conflict != nil {
		return conflict
	}
	t := newTree(b)
	roots, fault := t.parse()
	switch {
	case fault != nil:
		return fault
	case len(roots) == 0:
		return b.Leaf(document.Null, "", 0, "", 0)
	case len(roots) == 1:
		return t.add("", roots[0], roots[0])
	}
	return t.addItems("", t.offsetOf(roots[0]), roots)
}

// parse leaves out the documents that hold nothing, such as the one after a last ---.
func (t *tree) parse() (roots []*yaml.Node, fault *diag.Diagnostic) {
	loader, err := yaml.NewLoader(strings.NewReader(withKnownVersion(t.Text())))
	for err == nil {
		var parsed yaml.Node
		err = loader.Load(&parsed)
		if err == nil && !isEmpty(parsed.Content[0]) {
			roots = append(roots, parsed.Content[0])
		}
	}
	if errors.Is(err, io.EOF) {
		return roots, nil
	}
	return nil, t.malformed(err)
}

var laterVersion = lazy.Regexp(`(?m)^(%YAML +1\.)2(\b.*\n(?:[%#].*\n|\n)*---)`)

// withKnownVersion is for the parser, which refuses %YAML 1.2. The versions differ in what scalars mean, which is
// not its to decide.
func withKnownVersion(text string) string {
	if !strings.Contains(text, "%YAML") {
		return text
	}
	return laterVersion().ReplaceAllString(text, "${1}1${2}")
}

func (t *tree) malformed(err error) *diag.Diagnostic {
	failure, hasPlace := errors.AsType[*yaml.LoadError](err)
	if !hasPlace {
		return diag.New(diag.MalformedDocument, t.PlaceAt(0), "YAML", err.Error())
	}
	at := t.offsets.of(failure.Mark.Line, failure.Mark.Column)
	if failure.Stage == yaml.ReaderStage { // which counts bytes, and no lines
		at = min(failure.Mark.Index, len(t.Text()))
	}
	fault := diag.New(diag.MalformedDocument, t.PlaceAt(at), "YAML", failure.Message)
	// An unclosed quote or bracket shows only later, so its start is named too.
	if began := t.offsets.of(failure.ContextMark.Line, failure.ContextMark.Column); began > 0 && began < at {
		fault = fault.WithOther(t.PlaceAt(began))
	}
	return fault
}
