package xnb_test

import (
	"bytes"
	"encoding/binary"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sheetpack/internal/support/testkit"
)

type file struct {
	readers []string
	payload []byte
}

func read(t *testing.T, path string) (f file) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if string(data[:6]) != "XNBw\x05\x00" || int(binary.LittleEndian.Uint32(data[6:])) != len(data) {
		t.Fatalf("%s has the header % x", path, data[:10])
	}
	rest := bytes.NewBuffer(data[10:])
	for count, _ := binary.ReadUvarint(rest); count > 0; count-- {
		length, _ := binary.ReadUvarint(rest)
		f.readers = append(f.readers, string(rest.Next(int(length))))
		rest.Next(4)
	}
	f.payload = rest.Bytes()
	return f
}

// qualifiers differ by the machine that compiled a file; the game's assembly is not among them.
var qualifiers = regexp.MustCompile(`, Version=[^\]]*|, (mscorlib|System\.Private\.CoreLib|MonoGame\.Framework|Microsoft\.Xna\.Framework(\.Graphics)?), Version=[^\]]*`)

func (f file) bareReaders() (names []string) {
	for _, reader := range f.readers {
		names = append(names, qualifiers.ReplaceAllString(reader, ""))
	}
	return names
}

func TestReflectivePayloadsAreMonoGames(t *testing.T) {
	for corpus, want := range map[string]struct {
		assembly string
		files    int
	}{"geonbit": {"DataTypes", 107}, "monogame": {"Tests", 25}} {
		t.Run(corpus, func(t *testing.T) {
			folder := testkit.Corpus(t, "xna", corpus)
			names, project := compiledDocuments(t, folder)
			if len(names) != want.files {
				t.Fatalf("the corpus has %d compiled documents, want %d", len(names), want.files)
			}
			types, _ := os.ReadFile(filepath.Join("testdata", corpus+".types"))
			testkit.Write(t, filepath.Join(project, "game.types"), string(types))
			testkit.Write(t, filepath.Join(project, "sheetpack.toml"), "[targets.game]\nformat = 'xnb'\nreflective = true\ndata = 'out'\nassembly = '"+want.assembly+"'")
			testkit.Sheetpack(t, "build", project)
			for _, name := range names {
				ours, theirs := read(t, filepath.Join(project, "out", name)), read(t, filepath.Join(folder, name))
				if !bytes.Equal(ours.payload, theirs.payload) {
					t.Errorf("%s: payload\n% x, want\n% x", name, ours.payload, theirs.payload)
				}
				listed := ours.bareReaders()
				if name == "09_Collections.xnb" { // MonoGame leaves out the base of a class with no instances, and its members
					listed = listed[:len(listed)-4]
				}
				if !slices.Equal(listed, theirs.bareReaders()) {
					t.Errorf("%s: readers\n%s\nwant\n%s", name, strings.Join(listed, "\n"), strings.Join(theirs.bareReaders(), "\n"))
				}
			}
		})
	}
}

// compiledDocuments copies the documents that have an XNB file into a new project, and lists those files.
func compiledDocuments(t *testing.T, folder string) (names []string, project string) {
	documents := map[string]string{}
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, _ fs.DirEntry, err error) error {
		if stem, compiled := strings.CutSuffix(name, ".xnb"); compiled {
			var text []byte
			text, err = os.ReadFile(filepath.Join(folder, stem+".xml"))
			names, documents[stem+".xml"] = append(names, name), string(text)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return names, testkit.Folder(t, documents)
}
