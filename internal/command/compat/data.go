package compat

import (
	"maps"
	"os"
	"path/filepath"

	"sheetpack/internal/command/packs"
	"sheetpack/internal/diag"
	"sheetpack/internal/emit"
	"sheetpack/internal/emit/backends"
	"sheetpack/internal/emit/envelope"
	"sheetpack/internal/emit/format/protobuf"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
)

// data is a set of data files, read back as a target's readers would read them. What was shipped and what is built
// today both take this form, so that whatever makes one target's rows differ from another's is compared too.
type data struct {
	files []packs.File

	// One of these is set.
	tables   []*table.Table
	messages []message
}

type message struct {
	*protobuf.Shipped
	path string
}

// Shipped is the data files at a path, out of their envelopes.
type Shipped struct {
	path     string
	isFolder bool
	key      *envelope.Key // that opened them
	files    []packs.File

	packs     *data // once they have been decoded
	packFault *diag.Diagnostic
}

// Open decrypts with the stated key if there is one, else with that of whichever target it takes.
func Open(path string, stated *envelope.Key, targets []*emit.Built) (*Shipped, *diag.Diagnostic) {
	info, err := os.Stat(path)
	s := &Shipped{path: path, isFolder: err == nil && info.IsDir()}
	s.key = packs.KeyFor(path, func() (keys []*envelope.Key) {
		if stated != nil {
			return []*envelope.Key{stated}
		}
		for _, t := range targets {
			if t.Key != nil {
				keys = append(keys, t.Key)
			}
		}
		return keys
	})
	var fault *diag.Diagnostic
	s.files, fault = packs.Open(path, s.key)
	return s, fault
}

// as reads the files as protobuf for a protobuf target, if any of them is that, and otherwise as packs.
func (s *Shipped) as(t *emit.Built) (*data, *diag.Diagnostic) {
	if messages := messagesOf(s.files, t); messages != nil {
		return &data{files: s.files, messages: messages}, nil
	}
	if s.packs == nil {
		s.packs = &data{files: s.files}
		s.packs.tables, s.packFault = packs.Decode(s.path, s.files)
	}
	return s.packs, s.packFault
}

func messagesOf(files []packs.File, t *emit.Built) (messages []message) {
	if !backends.FormatOf(t.Target).NumbersFields {
		return nil
	}
	for _, file := range files {
		if !file.IsNamed && !file.HasExtension(t.Target.Extension) {
			continue
		}
		if read := protobuf.ReadShipped(file.Data); read != nil {
			messages = append(messages, message{read, file.Path})
		}
	}
	return messages
}

// Files gives the data that a target would write, out of its envelopes.
func Files(t *emit.Built) []packs.File {
	var files []packs.File
	for _, file := range t.Data {
		opened, _ := envelope.Open(file.Path, file.Data, t.Key) // it has just been sealed
		files = append(files, packs.File{Path: file.Path, Data: opened})
	}
	return files
}

// today reads a target's data. It gives nil if there is none in the form that was shipped.
func today(t *emit.Built, shipped *data) *data {
	d := &data{files: Files(t)}
	if shipped.messages != nil {
		d.messages = messagesOf(d.files, t)
	} else {
		d.tables, _ = packs.Decode("", d.files)
	}
	if d.messages == nil && d.tables == nil {
		return nil
	}
	return d
}

// outline has the fields of each table, at any depth.
func (d *data) outline() map[string]map[string]bool {
	outline := map[string]map[string]bool{}
	for _, m := range d.messages {
		maps.Copy(outline, m.Outline())
	}
	for _, t := range d.tables {
		outline[t.Schema.Name] = setOf(schema.Names(schema.Reachable(t.Schema.Fields)))
	}
	return outline
}

func (d *data) byName() map[string][]byte {
	contents := map[string][]byte{}
	for _, file := range d.files {
		contents[filepath.Base(file.Path)] = file.Data
	}
	return contents
}

func setOf(items []string) map[string]bool {
	set := make(map[string]bool, len(items))
	for _, item := range items {
		set[item] = true
	}
	return set
}
