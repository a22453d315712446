// Package backends lists the data formats and the languages, and finds those of a target.
package backends

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"google.golang.org/protobuf/encoding/protowire"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/codegen/custom"
	"sheetpack/internal/emit/envelope/openers"
	"sheetpack/internal/emit/format"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/output"
	"sheetpack/internal/project"
)

// Backend makes one target's files.
type Backend struct {
	Target   *project.Target // with every default filled in
	Format   format.Format
	Generate codegen.Generator

	Enveloped bool // its data files are gzipped once the format is done with them
	Encrypted bool // and then encrypted
}

// Languages lists what a target's lang may be, the default first.
func Languages() []string { return []string{"csharp", "typescript", "go", noLanguage} }

// Defaults gives a copy of a target that has a language, a format and a group.
func Defaults(stated *project.Target) *project.Target {
	t := *stated
	t.Lang, t.Format = cmp.Or(t.Lang, "csharp"), cmp.Or(t.Format, "pack")
	if t.Group == "" && t.Lang == "go" {
		t.Group = schema.Server
	}
	t.Group = cmp.Or(t.Group, schema.Client)
	return &t
}

// Choose finds a target's format and language. It returns nil if there are no such.
func Choose(stated *project.Target, faults *diag.List) *Backend {
	if fault := Check(stated); fault != nil {
		faults.Add(fault)
		return nil
	}
	t := Defaults(stated)
	chosen := backends()[t.Format]
	t.Extension = cmp.Or(t.Extension, chosen.extension, languageExtension(t.Lang))
	checkSettings(t, faults)
	b := &Backend{Target: t, Format: chosen.format, Generate: custom.Extend(chosen.generators[t.Lang])}
	encrypted, compressed := t.KeyEnv != nil || t.KeyFile != nil, t.Compress != nil && *t.Compress
	switch place := (diag.Place{File: project.FileName}); {
	case t.Format == "xnb" && (encrypted || compressed):
		faults.Add(diag.New(diag.EnvelopeAroundXNB, place).WithPath(t.Name))
	case !encrypted:
		b.Enveloped = compressed && t.Format != "protobuf" // which gzips its own files, and reads them
	case t.Compress != nil && !compressed:
		faults.Add(diag.New(diag.KeyWithoutCompression, place).WithPath(t.Name))
	default:
		b.Enveloped, b.Encrypted, t.Compress = true, true, new(false) // the format leaves gzip to the envelope
	}
	return b
}

// Openers gives the source that takes the target's data files out of their envelope.
func (b *Backend) Openers(faults *diag.List) []output.File {
	return openers.Files(b.Target, b.Encrypted, faults)
}

// NumbersFields reports that the target's files hold the numbers of fields and tables, so that the lock must pin them.
func (b *Backend) NumbersFields() bool { return b.Target.Format == "protobuf" }

// Check explains what is wrong with a target's language, format or engine, or returns nil.
func Check(t *project.Target) *diag.Diagnostic {
	t = Defaults(t)
	refuse := func(setting, given string, allowed []string) *diag.Diagnostic {
		return diag.New(diag.BadTarget, diag.Place{File: project.FileName}, setting, given, strings.Join(allowed, ", ")).
			WithPath(t.Name).Suggest(given, allowed)
	}
	chosen, known := backends()[t.Format]
	if !known {
		return refuse("format", t.Format, Formats())
	}
	if _, known := chosen.generators[t.Lang]; !known && t.Lang != noLanguage {
		return refuse("lang", t.Lang, slices.Compact(slices.Sorted(slices.Values(append(slices.Collect(maps.Keys(chosen.generators)), noLanguage)))))
	}
	if engines := []string{"unity", "xna", "numerics"}; t.Engine != "" && !slices.Contains(engines, t.Engine) {
		return refuse("engine", t.Engine, engines)
	}
	if meant := diag.Closest(t.Group, []string{schema.Client, schema.Server}); meant != "" && meant != t.Group {
		return refuse("group", t.Group, []string{schema.Client, schema.Server, schema.All})
	}
	return nil
}

// languageExtension is .bytes for Unity, which imports nothing else as data; WeChat uploads .bin but not .bytes.
func languageExtension(language string) string {
	if language == "csharp" {
		return ".bytes"
	}
	return ".bin"
}

// Recognise names the format of a data file that is not a pack, or returns "" if that cannot be told.
func Recognise(data []byte) string {
	switch {
	case len(data) == 0:
		return ""
	case bytes.HasPrefix(data, []byte("XNB")):
		return "xnb"
	case (data[0] == '[' || data[0] == '{') && json.Valid(data):
		return "json"
	case isDGConfig(data):
		return "dgconfig"
	case isProtobuf(data):
		return "protobuf"
	}
	return ""
}

// isDGConfig looks for a count of columns, that many names, and the same count again.
func isDGConfig(data []byte) bool {
	if len(data) < 4 {
		return false
	}
	count, at := binary.BigEndian.Uint32(data), 4
	for range count {
		if at+2 > len(data) {
			return false
		}
		at += 2 + int(binary.BigEndian.Uint16(data[at:]))
	}
	return count > 0 && at < len(data) && bytes.HasPrefix(data[at:], data[:4])
}

// isProtobuf looks for nothing but messages, packed lists and a checksum, which is all that our files hold at the top.
func isProtobuf(data []byte) bool {
	for len(data) > 0 {
		_, kind, size := protowire.ConsumeField(data)
		if size < 0 || kind != protowire.BytesType && kind != protowire.Fixed32Type {
			return false
		}
		data = data[size:]
	}
	return true
}
