package envelope_test

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/envelope"
	"sheetpack/internal/output"
	"sheetpack/internal/support/testkit"
	"sheetpack/internal/support/testkit/dotnet"
	"sheetpack/internal/support/testkit/jdk"
	opener "sheetpack/runtime/envelope"
)

const (
	key   = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f"
	noKey = "gzip"
)

// opening is a case that every opener must answer alike.
type opening struct {
	name, key string
	file      []byte
	content   []byte
	failure   error
}

func gzipped(content []byte) []byte {
	return envelope.Wrap([]output.File{{Data: content}}, nil, &diag.List{})[0].Data
}

func openings(t *testing.T) []opening {
	keys, err := opener.ParseKey(key)
	if err != nil {
		t.Fatal(err)
	}
	noise, text := make([]byte, 70_001), []byte("sword, sword and sword")
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	var cases []opening
	for _, content := range [][]byte{nil, text, noise, make([]byte, 2<<20)} {
		zipped := gzipped(content)
		cases = append(
			cases,
			opening{"gzip", noKey, zipped, content, nil},
			opening{"encrypted", key, keys.Encrypt(zipped), content, nil},
		)
	}
	zipped := gzipped(text)
	sealed := keys.Encrypt(zipped)
	cases = append(cases, opening{"a key in capitals", strings.ToUpper(key), sealed, text, nil})

	refuse := func(name, key string, file []byte, failure error) {
		cases = append(cases, opening{name, key, file, nil, failure})
	}
	refuse("another key", "f"+key[1:], sealed, opener.ErrEnvelopeRefused)
	refuse("a short key", key[2:], sealed, opener.ErrEnvelopeKeyText)
	refuse("a key that is not hexadecimal", "0x"+key[2:], sealed, opener.ErrEnvelopeKeyText)
	refuse("no key", noKey, sealed, opener.ErrEnvelopeKeyNeeded)
	refuse("gzip in place of an envelope", key, zipped, opener.ErrEnvelopeNotEncrypted)
	refuse("an added byte", key, append(slices.Clone(sealed), 0), opener.ErrEnvelopeRefused)
	refuse("text in place of gzip", noKey, text, opener.ErrEnvelopeGzip)
	for at := range sealed {
		changed, cut := opener.ErrEnvelopeRefused, opener.ErrEnvelopeRefused
		if at < 4 {
			changed, cut = opener.ErrEnvelopeNotEncrypted, opener.ErrEnvelopeNotEncrypted
		} else if at < 8 {
			changed = opener.ErrEnvelopeVersion
		}
		refuse(fmt.Sprint("a change at ", at), key, flip(sealed, at), changed)
		refuse(fmt.Sprint("a cut at ", at), key, sealed[:at], cut)
	}
	for at := range zipped {
		refuse(fmt.Sprint("gzip cut at ", at), noKey, zipped[:at], opener.ErrEnvelopeGzip)
	}
	refuse("changed gzip", noKey, flip(gzipped(noise), 1000), opener.ErrEnvelopeGzip)
	refuse("a wrong checksum", noKey, flip(zipped, len(zipped)-8), opener.ErrEnvelopeGzip)
	for _, size := range []int{0, len(text) - 1, len(text) + 1, opener.Limit, opener.Limit + 1} {
		misstated := binary.LittleEndian.AppendUint32(slices.Clone(zipped[:len(zipped)-4]), uint32(size))
		refuse(fmt.Sprint("a stated size of ", size), noKey, misstated, opener.ErrEnvelopeGzip)
	}
	return cases
}

func flip(file []byte, at int) []byte {
	changed := slices.Clone(file)
	changed[at] ^= 1
	return changed
}

func TestOpeners(t *testing.T) {
	cases, folder := openings(t), testkit.Copy(t, "internal", "emit", "envelope", "testdata")
	var listing bytes.Buffer
	for _, c := range cases {
		fmt.Fprintln(&listing, c.key, base64.StdEncoding.EncodeToString(c.file))
	}
	testkit.Write(t, filepath.Join(folder, "cases.txt"), listing.String())
	testkit.Write(t, filepath.Join(folder, "game.key"), "\uFEFF"+key+"\r\n")
	testkit.Sheetpack(t, "build", folder)

	for _, platform := range dotnet.Platforms() {
		t.Run(string(platform), func(t *testing.T) {
			t.Parallel()
			compare(
				t,
				dotnet.Build(t, platform, []string{filepath.Join(folder, "csharp")}, "-checked").Output(t, folder),
				5,
				cases,
			)
		})
	}
	t.Run("go", func(t *testing.T) {
		t.Parallel()
		testkit.Write(t, filepath.Join(folder, "go.mod"), "module driver\n\ngo 1.23\n")
		compare(t, testkit.Run(t, folder, "go", "run", "-trimpath", "./go"), 2, cases)
	})
	t.Run("java", func(t *testing.T) {
		t.Parallel()
		jdk.Compile(t, filepath.Join(folder, "java"))
		compare(t, jdk.Run(t, filepath.Join(folder, "java"), "Driver"), 1, cases)
	})
	t.Run("node", func(t *testing.T) {
		t.Parallel()
		node, modules := testkit.Tool(t, "node"), testkit.Path("node_modules")
		if _, err := os.Stat(filepath.Join(modules, "fflate")); err != nil {
			testkit.Missing(t, "fflate")
		}
		if err := os.Symlink(modules, filepath.Join(folder, "node_modules")); err != nil {
			t.Fatal(err)
		}
		// Without tree shaking, as in an editor's preview, all that the libraries do on loading is run.
		testkit.Run(
			t,
			folder,
			filepath.Join(modules, ".bin", "esbuild"),
			"typescript/driver.ts",
			"--bundle",
			"--outfile=driver.js",
			"--target=es2015",
			"--tree-shaking=false",
			"--ignore-annotations",
		)
		testkit.Run(
			t,
			folder,
			node,
			filepath.Join(modules, "typescript-4.1", "bin", "tsc"),
			"typescript/driver.ts",
			"--noEmit",
			"--strict",
			"--target",
			"es2015",
			"--lib",
			"es2015",
			"--types",
			"fflate",
			"--moduleResolution",
			"node",
			"--skipLibCheck",
		)
		compare(t, testkit.Run(t, folder, node, "typescript/phone.cjs"), 2, cases)
	})
}

// compare expects a name from each of a driver's targets, and then a line for each case.
func compare(t *testing.T, printed string, targets int, cases []opening) {
	t.Helper()
	printed, found := strings.CutPrefix(strings.ReplaceAll(printed, "\r", ""), strings.Repeat("Sword\n", targets))
	lines := slices.Collect(strings.Lines(printed))
	if !found || len(lines) != len(cases) {
		t.Fatalf("got %d lines for %d cases: %.300s", len(lines), len(cases), printed)
	}
	for i, c := range cases {
		right := lines[i] == base64.StdEncoding.EncodeToString(c.content)+"\n"
		if c.failure != nil {
			right = strings.HasPrefix(strings.ToLower(lines[i]), strings.ToLower("error: "+c.failure.Error()))
		}
		if !right {
			t.Errorf("%s: got %.100q, want the error %v", c.name, lines[i], c.failure)
		}
	}
}
