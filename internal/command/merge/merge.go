// Package merge joins two changed versions of a workbook, a text table or a lock. Whatever one side changed is in the
// result, or is a conflict.
//
// Each sheet's rows and columns are first matched between the versions, which gives an axis of merged rows and one
// of merged columns. Every reference in all three versions is then moved onto those axes, so that two things are
// equal just if nobody changed them, and the rest is a three-way choice for each cell, format and element.
package merge

import (
	"bytes"
	"context"
	"errors"
	"path"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/project"
	"sheetpack/internal/project/lock"
	"sheetpack/internal/source/sources"
	"sheetpack/internal/source/text"
	"sheetpack/internal/support/parallel"
	"sheetpack/internal/workbook"
)

// Side is one of the three versions.
type Side int

const (
	Base Side = iota
	Ours
	Theirs
)

var (
	versions = [...]Side{Base, Ours, Theirs}
	sides    = [...]Side{Ours, Theirs}
)

func (s Side) other() Side { return Ours + Theirs - s }

// choose names the side whose value the merge has, and is false if both changed it differently.
func choose[T comparable](values [3]T) (Side, bool) {
	switch {
	case values[Theirs] == values[Base] || values[Theirs] == values[Ours]:
		return Ours, true
	case values[Ours] == values[Base]:
		return Theirs, true
	}
	return Ours, false
}

// each makes one value from each of three.
func each[T any](of func(v Side) T) [3]T { return [3]T{of(Base), of(Ours), of(Theirs)} }

type Input struct {
	Names [3]string // of the three files, for faults
	Data  [3][]byte // the base is empty if both sides added the file

	Path     string           // the file's real name
	Project  *project.Project // nil if it is in none
	Encoding string           // of a text table, in place of the project's setting
	Winner   Side             // of every conflict; Base leaves them to be settled by hand
	Language diag.Language    // of the marks
}

type Result struct {
	File           []byte     // nil if the input cannot be merged
	Faults         *diag.List // then they say why; else the errors are the conflicts
	ClearedResults int        // of formulas whose inputs changed
}

func Merge(ctx context.Context, in Input) Result {
	var merged []byte
	m := &merger{Input: in, faults: &diag.List{}}
	for _, v := range versions {
		if fault := text.LargeFilePointer(in.Names[v], in.Data[v]); fault != nil {
			m.faults.Add(fault)
		}
	}
	extension := sources.Identify(in.Path, in.Data[Ours])
	switch {
	case m.faults.Errors > 0:
	case path.Base(in.Path) == lock.FileName || lock.IsLock(in.Data[Ours]):
		merged = m.mergeLocks()
	case slices.Contains([]string{".xlsx", ".xlsm"}, extension):
		m.locate(extension)
		merged = m.mergeWorkbooks(ctx)
	case slices.Contains([]string{".csv", ".tsv", ".txt"}, extension):
		m.locate(extension)
		merged = m.mergeTexts(ctx)
	default:
		m.faults.Add(diag.New(diag.CannotMerge, diag.Place{File: in.Path}, extension))
	}
	return Result{merged, m.faults, m.cleared}
}

type merger struct {
	Input
	faults *diag.List

	file     string        // its name in its project
	settings layout.Layout // stated for the whole file

	books     [3]*workbook.Book // of a workbook
	looks     *looks
	sheetAxis *axis
	sheets    []*sheetMerge // in the merged order
	named     [3]map[string]*sheetMerge
	cleared   int
	unmarked  []*diag.Diagnostic // conflicts that no cell shows
}

// unchangedSide gives the whole result if at most one side changed the file.
func (m *merger) unchangedSide() []byte {
	switch {
	case bytes.Equal(m.Data[Theirs], m.Data[Base]), bytes.Equal(m.Data[Theirs], m.Data[Ours]):
		return m.Data[Ours]
	case bytes.Equal(m.Data[Ours], m.Data[Base]):
		return m.Data[Theirs]
	}
	return nil
}

func (m *merger) mergeLocks() []byte {
	locks := each(func(v Side) *lock.Lock {
		var found diag.List
		parsed := lock.Parse(m.Data[v], &found)
		for _, fault := range found.Items {
			fault.Place.File = m.Names[v]
			m.faults.Add(fault)
		}
		return parsed
	})
	if m.faults.Errors > 0 {
		return nil
	}
	if whole := m.unchangedSide(); whole != nil {
		return whole
	}
	if m.Winner == Theirs {
		locks[Ours], locks[Theirs] = locks[Theirs], locks[Ours]
	}
	merged := lock.Merge(locks[Base], locks[Ours], locks[Theirs], m.Winner != Base, m.Path, m.faults)
	if bytes.Contains(m.Data[Ours], []byte("\r\n")) {
		merged = bytes.ReplaceAll(merged, []byte("\n"), []byte("\r\n"))
	}
	return merged
}

func (m *merger) mergeWorkbooks(ctx context.Context) []byte {
	var failures [3]*diag.Diagnostic
	shapes := m.newShapes(ctx)
	parallel.For(len(versions)+1, func(job int) {
		if job == len(versions) {
			shapes.of(Base)
		} else {
			m.books[job], failures[job] = m.open(Side(job))
		}
	})
	for _, fault := range failures {
		if fault != nil {
			m.faults.Add(fault)
		}
	}
	if m.faults.Errors > 0 {
		return nil
	}
	if whole := m.unchangedSide(); whole != nil {
		return whole
	}
	m.mergeBooks(shapes)
	merged, err := m.books[Ours].Bytes()
	if err != nil {
		m.faults = &diag.List{}
		m.faults.Add(project.Unreadable(m.Names[Ours], err))
		return nil
	}
	return merged
}

func (m *merger) open(v Side) (*workbook.Book, *diag.Diagnostic) {
	if v == Base && len(m.Data[v]) == 0 {
		return workbook.Empty(), nil
	}
	place := diag.Place{File: m.Names[v]}
	book, err := workbook.Open(m.Data[v])
	if err == nil {
		for _, sheet := range book.Sheets {
			place.Sheet = sheet.Name()
			if fault := findMark(sheet.Rows(), place); fault != nil && v != Base {
				return nil, fault
			}
		}
		return book, nil
	}
	// The build's reader has the words for what is wrong, such as a password.
	if _, fault := sources.ReadBook("version.xlsx", m.Data[v], m.settings); fault != nil {
		fault.Place.File = place.File
		return nil, fault
	}
	if damaged, is := errors.AsType[workbook.PartError](err); is {
		return nil, diag.New(diag.DamagedPart, place, damaged.Part)
	}
	return nil, diag.New(diag.DamagedWorkbook, place)
}

// locate finds the file in its project. One outside any gets a name that says what it is.
func (m *merger) locate(extension string) {
	if m.Project != nil && sources.Extension(m.Path) == extension {
		m.file = m.Project.Name(absolute(m.Path))
		m.settings = m.Project.Stated(m.file).Layout("")
	} else {
		m.Project = nil
		m.file = strings.TrimLeft(layout.Stem(m.Path), ".~$") + extension
		if m.file == extension {
			m.file = "table" + extension
		}
	}
	if m.Encoding != "" {
		m.settings.Encoding = m.Encoding
	}
}
