package output

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"

	"sheetpack/internal/diag"
	"sheetpack/internal/support/parallel"
)

// Folder is everything that one output folder should hold. Files are put in place in order.
type Folder struct {
	Path  string
	Files []File
}

// Plan is the difference between what is on disk and what should be.
type Plan struct {
	Writes   []File   // by absolute path
	Removals []string // files that an earlier build wrote and this one does not
	// Leftovers would be removals, but their bytes are not the ones written, so they may hold someone's work.
	// They stay in the ledger, and so in every plan, until they are gone.
	Leftovers []string
	Unchanged int

	// claims are ledgers that list both the old and the new files. They go in first, so that a build that is killed
	// halfway leaves nothing that the next would take for the user's.
	claims  []File
	ledgers []File
}

// Compare works out a plan without writing anything. name spells paths for diagnostics.
func Compare(folders []Folder, name func(path string) string, faults *diag.List) *Plan {
	plan := &Plan{}
	for _, folder := range folders {
		plan.compare(folder, name, faults)
	}
	return plan
}

// Put adds a file that is sheetpack's by its name alone, such as the lock, if it differs from what is there.
func (p *Plan) Put(path string, data []byte) {
	if !Holds(path, data) {
		p.Writes = slices.Insert(p.Writes, 0, File{path, data})
	}
}

// Holds reports whether a build that made this data would leave the file as it is.
func Holds(path string, data []byte) bool {
	onDisk, err := os.ReadFile(path)
	return err == nil && sameText(onDisk, data)
}

// sameText overlooks the line ends that git may have given a checked-out text file.
func sameText(onDisk, wanted []byte) bool {
	if bytes.Equal(onDisk, wanted) {
		return true
	}
	isText := !bytes.ContainsRune(wanted, 0)
	return isText && bytes.Equal(withUnixLines(onDisk), wanted)
}

func withUnixLines(text []byte) []byte { return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")) }

func readInto(buffer *bytes.Buffer, path string, likelySize int) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	buffer.Reset()
	buffer.Grow(likelySize + bytes.MinRead)
	_, err = buffer.ReadFrom(file)
	return err
}

// state is how a wanted file compares with what is at its path.
type state struct {
	hash       string // of what is wanted
	same       bool
	unreadable error
}

func statesOf(folder Folder) []state {
	states := make([]state, len(folder.Files))
	buffers := sync.Pool{New: func() any { return &bytes.Buffer{} }} // new memory would cost more than the reading
	parallel.For(len(states), func(i int) {
		file := folder.Files[i]
		onDisk := buffers.Get().(*bytes.Buffer)
		defer buffers.Put(onDisk)
		err := readInto(onDisk, filepath.Join(folder.Path, file.Path), len(file.Data))
		same := err == nil && sameText(onDisk.Bytes(), file.Data)
		states[i] = state{hash: hashOf(file.Data), same: same, unreadable: err}
	})
	return states
}

func (p *Plan) compare(folder Folder, name func(string) string, faults *diag.List) {
	states := statesOf(folder)
	old := readLedger(folder.Path)
	wanted := ledger{}
	for i, file := range folder.Files {
		wanted[file.Path] = states[i].hash
	}
	recased := p.retire(folder, old, wanted)

	first := map[string]int{} // of the files, by path in lower case
	for i, file := range folder.Files {
		path := filepath.Join(folder.Path, file.Path)
		folded := strings.ToLower(file.Path)
		earlier, taken := first[folded]
		if !taken {
			first[folded] = i
		}
		found := states[i]
		switch {
		case taken && folder.Files[earlier].Path == file.Path && states[earlier].hash == found.hash:
			// Two targets agree on it, as they do on a runtime.
		case taken, !filepath.IsLocal(file.Path):
			faults.Add(diag.New(diag.OutputClash, diag.Place{File: name(path)}))
		case recased[file.Path], errors.Is(found.unreadable, fs.ErrNotExist):
			p.Writes = append(p.Writes, File{path, file.Data})
		case found.unreadable != nil:
			faults.Add(failure(diag.Place{File: name(path)}, found.unreadable))
		case found.same:
			p.Unchanged++
		case old[file.Path] == "":
			faults.Add(diag.New(diag.ForeignFile, diag.Place{File: name(path)}))
		default:
			p.Writes = append(p.Writes, File{path, file.Data})
		}
	}
	p.updateLedger(folder.Path, old, wanted)
}

// retire decides on each file that the old ledger has and the wanted one lacks, and adds the leftovers to the latter.
// It returns the wanted files that are on disk under an old name: items.bytes as Items.bytes, on Windows or macOS.
func (p *Plan) retire(folder Folder, old, wanted ledger) (recased map[string]bool) {
	recased = map[string]bool{}
	spellings := sync.OnceValue(func() map[string]string {
		byFolded := map[string]string{}
		for _, file := range folder.Files {
			byFolded[strings.ToLower(file.Path)] = file.Path
		}
		return byFolded
	})
	for _, stale := range old.without(wanted) {
		path := filepath.Join(folder.Path, stale)
		successor := spellings()[strings.ToLower(stale)]
		switch {
		case isGone(path):
		case successor != "" && sameFile(path, filepath.Join(folder.Path, successor)):
			recased[successor] = true
			p.Removals = append(p.Removals, path)
		case hasHash(path, old[stale]):
			p.Removals = append(p.Removals, path)
		default:
			wanted[stale] = old[stale]
			p.Leftovers = append(p.Leftovers, path)
		}
	}
	return recased
}

// isGone is also true where a folder has taken the file's place, or a file that of its folder.
func isGone(path string) bool {
	info, err := os.Stat(path)
	if err != nil {
		return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
	}
	return info.IsDir()
}

func sameFile(a, b string) bool {
	first, _ := os.Stat(a) // SameFile is false for nil
	second, _ := os.Stat(b)
	return os.SameFile(first, second)
}

func hasHash(path, hash string) bool {
	data, err := os.ReadFile(path)
	if err != nil {
		return false
	}
	return hashOf(data) == hash || hashOf(withUnixLines(data)) == hash
}

func (p *Plan) updateLedger(folder string, old, wanted ledger) {
	path := filepath.Join(folder, LedgerName)
	claimed := maps.Clone(wanted)
	maps.Copy(claimed, old)
	if len(claimed) > len(old) {
		p.claims = append(p.claims, File{path, claimed.bytes()})
	}
	if !maps.Equal(claimed, wanted) {
		p.ledgers = append(p.ledgers, File{path, wanted.bytes()})
	}
}

func failure(place diag.Place, err error) *diag.Diagnostic {
	if cause := errors.Unwrap(err); cause != nil {
		err = cause // the place already names the file
	}
	return diag.New(diag.CannotWrite, place, err.Error())
}
