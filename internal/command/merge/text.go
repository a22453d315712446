package merge

import (
	"context"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/source/delimited"
	"sheetpack/internal/source/text"
	"sheetpack/internal/workbook"
)

// mergeTexts merges a text table as a workbook of one sheet. Each cell keeps its spelling, quotes and all.
func (m *merger) mergeTexts(ctx context.Context) []byte {
	s := &sheetMerge{merger: m}
	files := each(func(v Side) *delimited.Spelled {
		file, fault := m.openText(v)
		if fault != nil {
			fault.Place.File = m.Names[v]
			m.faults.Add(fault)
			return nil
		}
		rows := make([]workbook.Row, len(file.Rows))
		for i, row := range file.Rows {
			rows[i] = textRow(i, row.Values)
		}
		if fault := findMark(rows, diag.Place{File: m.Names[v]}); fault != nil && v != Base {
			m.faults.Add(fault)
		}
		s.grids[v] = newGrid("", rows, nil)
		return file
	})
	if m.faults.Errors > 0 {
		return nil
	}
	if whole := m.unchangedSide(); whole != nil {
		return whole
	}
	m.sheets = []*sheetMerge{s}
	s.align(m.newShapes(ctx))
	m.mergeGrids()
	merged := s.spell(files)
	marks := each(func(v Side) string { return text.ByteOrderMark(m.Data[v]) })
	marked, _ := choose(marks)
	encoded, fits := text.Encode(merged, marks[marked], m.settings.Encoding)
	if !fits {
		m.faults = &diag.List{}
		m.faults.Add(diag.New(diag.WrongEncoding, diag.Place{File: m.Names[Theirs]}, m.settings.Encoding))
	}
	return encoded
}

func (m *merger) openText(v Side) (*delimited.Spelled, *diag.Diagnostic) {
	if len(m.Data[v]) == 0 && v != Base {
		return nil, diag.New(diag.NoTables, diag.Place{})
	}
	if fault := text.MergeConflict(m.file, m.Data[v]); fault != nil {
		return nil, fault
	}
	return delimited.Spell(m.file, m.Data[v], m.settings.Encoding, m.settings.Delimiter)
}

func (s *sheetMerge) spell(files [3]*delimited.Spelled) []byte {
	// A file of one column has no delimiter to speak of.
	delimiters := each(func(v Side) string { return files[v].Delimiter })
	styled, _ := choose(delimiters)
	if delimiters[styled] == "" {
		styled = styled.other()
	}
	style := files[styled]
	ended, _ := choose(each(func(v Side) string { return files[v].LineEnd }))
	closed, _ := choose(each(func(v Side) bool { return files[v].EndsWithLineEnd }))

	var lines []string
	for _, row := range s.merged {
		for len(lines) < row.Index {
			lines = append(lines, "")
		}
		lines = append(lines, style.Join(s.spellRow(&row, files, style)))
	}
	for _, conflict := range s.listed() {
		lines = append(lines, style.Quote(conflict[0]+" "+conflict[2]))
	}
	merged := style.Heading + strings.Join(lines, files[ended].LineEnd)
	if files[closed].EndsWithLineEnd {
		merged += files[ended].LineEnd
	}
	return []byte(merged)
}

func (s *sheetMerge) spellRow(row *workbook.Row, files [3]*delimited.Spelled, style *delimited.Spelled) []string {
	at := s.rows.line(row.Index)
	width := 0
	if len(row.Cells) > 0 {
		width = int(row.Cells[len(row.Cells)-1].Column) + 1
	}
	// A line that has a cell for each column keeps that, whichever side added one.
	isFull := func(v Side) bool { return len(s.grids[v].cells(at[v])) >= max(s.grids[v].width, 2) }
	if slices.ContainsFunc(sides[:], isFull) {
		width = max(width, len(s.columns.lines))
	}
	cells := make([]string, width)
	for column := range cells {
		value := ""
		if cell := row.At(column); cell != nil {
			value = cell.Value
		}
		cells[column] = style.Quote(value)
		own := s.columns.line(column)
		spellings := each(func(v Side) string {
			if cell := s.grids[v].at(at[v], own[v]); cell != nil && cell.Value == value && files[v].SpellsLike(style) {
				return files[v].Rows[at[v]].Spellings[own[v]]
			}
			return cells[column]
		})
		v, _ := choose(spellings)
		if at[v] == none || own[v] == none {
			v = v.other()
		}
		cells[column] = spellings[v]
	}
	return cells
}
