package gamedata

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
)

// Loader returns the bytes of a data file, given its name without the extension. They must not change afterwards.
// Goroutines that open different tables may call it at the same time.
type Loader func(name string) ([]byte, error)

// Tables is one version of the game's data. A table opens on first use, and is tried again if that fails.
// Tables and everything read from it are safe for concurrent use. To reload, make a new one: old rows stay valid.
type Tables struct {
	load     Loader
	manifest *manifest // or nil
	slots    []tableSlot
	locale   tableReader // nil for a game without translated text
}

type tableReader interface {
	read(t *Tables, spec *tableSpec) (*openTable, error)
}

type tableSlot struct {
	spec    func() *tableSpec
	opening sync.Mutex
	table   atomic.Pointer[openTable]
}

func newTables(load Loader, m *manifest, specs []func() *tableSpec) *Tables {
	t := &Tables{load: load, manifest: m, slots: make([]tableSlot, len(specs))}
	for i, spec := range specs {
		t.slots[i].spec = spec
	}
	return t
}

func tablesOfManifest(load Loader, specs []func() *tableSpec) (*Tables, error) {
	data, err := load(manifestName)
	if err != nil {
		return nil, &TableError{manifestName, err}
	}
	m, err := parseManifest(data)
	if err != nil {
		return nil, err
	}
	return newTables(load, m, specs), nil
}

func tablesOfBundle(bundle []byte, specs []func() *tableSpec) (*Tables, error) {
	m, packs, err := splitBundle(bundle)
	if err != nil {
		return nil, err
	}
	return newTables(func(name string) ([]byte, error) { return packs[name], nil }, m, specs), nil
}

// DataVersion fingerprints the data that clients get, for a client and a server to compare.
// It is empty without a manifest.
func (t *Tables) DataVersion() string {
	if t.manifest == nil {
		return ""
	}
	return t.manifest.DataVersion
}

// OpenAll opens and verifies every table now, and reports all that fail. Once it succeeds, no table can fail to open.
func (t *Tables) OpenAll() error {
	failures := make([]error, len(t.slots))
	for i := range t.slots {
		_, failures[i] = t.open(i)
	}
	return errors.Join(failures...)
}

func (t *Tables) open(number int) (*openTable, error) {
	slot := &t.slots[number]
	if table := slot.table.Load(); table != nil {
		return table, nil
	}
	slot.opening.Lock()
	defer slot.opening.Unlock()
	if slot.table.Load() == nil {
		spec := slot.spec()
		table, err := t.read(spec)
		if err != nil {
			return nil, &TableError{spec.name, err}
		}
		slot.table.Store(table)
	}
	return slot.table.Load(), nil
}

func (t *Tables) read(spec *tableSpec) (*openTable, error) {
	if t.locale != nil {
		return t.locale.read(t, spec)
	}
	parsed, err := t.fetch(spec.name, spec.file, t.load)
	if err != nil {
		return nil, err
	}
	return t.bind(parsed, spec)
}

func (t *Tables) fetch(table, file string, load Loader) (*pack, error) {
	parse := parsePack
	if t.manifest != nil {
		listed := slices.IndexFunc(t.manifest.Entries, func(e manifestEntry) bool { return e.Table == table })
		if listed < 0 {
			return nil, causef(ErrMissing, "the manifest does not list it")
		}
		parse = t.manifest.Entries[listed].Parse
	}
	data, err := load(file)
	if err != nil {
		return nil, err
	}
	return parse(data)
}

func noRow(table string, key any) error {
	return &TableError{table, fmt.Errorf("%w %v", ErrNoRow, key)}
}
