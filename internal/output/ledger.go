package output

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/zeebo/xxh3"
)

// LedgerName is the file, in each output folder, that lists what sheetpack wrote there. Engines ignore dot files.
const LedgerName = ".sheetpack-files"

// ledger holds the hash of each written file, by path.
type ledger map[string]string

const hashLength = 16

func hashOf(data []byte) string { return fmt.Sprintf("%0*x", hashLength, xxh3.Hash(data)) }

func readLedger(folder string) ledger {
	text, _ := os.ReadFile(filepath.Join(folder, LedgerName)) // without one, nothing there is ours
	return parseLedger(text)
}

func parseLedger(text []byte) ledger {
	entries := ledger{}
	for line := range strings.Lines(string(text)) {
		hash, path, _ := strings.Cut(strings.TrimRight(line, "\r\n"), " ")
		if len(hash) == hashLength && filepath.IsLocal(path) {
			entries[path] = hash
		}
	}
	return entries
}

// without lists, in order, the paths that another ledger lacks.
func (l ledger) without(other ledger) (paths []string) {
	for path := range l {
		if other[path] == "" {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	return paths
}

const ledgerHeading = "# The files that sheetpack wrote here. " +
	"It replaces or deletes no others. Commit this with them.\n"

func (l ledger) bytes() []byte {
	text := bytes.NewBufferString(ledgerHeading)
	for _, path := range slices.Sorted(maps.Keys(l)) {
		fmt.Fprintf(text, "%s %s\n", l[path], path)
	}
	return text.Bytes()
}

// Written returns the paths of the files that sheetpack wrote in an output folder; any other folder has none.
func Written(folder string) (paths []string) {
	for path := range readLedger(folder) {
		paths = append(paths, filepath.Join(folder, path))
	}
	return paths
}

// Listed is Written for a ledger's bytes. Its paths are relative to the ledger's folder, with forward slashes.
func Listed(ledger []byte) []string { return slices.Sorted(maps.Keys(parseLedger(ledger))) }
