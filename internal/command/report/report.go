// Package report writes one self-contained HTML page about a project: its faults, its tables and their sizes.
package report

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html/template"
	"io"

	"sheetpack/internal/diag"
	"sheetpack/internal/snapshot"
	"sheetpack/internal/support/parallel"
)

var (
	//go:embed page/page.html
	pageTemplate string
	//go:embed page/page.css
	pageStyle string
	//go:embed page/page.js
	pageScript string
)

// signature starts every page.
const signature = `<!doctype html><!-- sheetpack report -->`

// IsReport reports whether a file that starts with this text was written by Write.
func IsReport(text []byte) bool { return bytes.HasPrefix(text, []byte(signature)) }

type Options struct {
	Title    string
	Group    string // nothing that it does not get is shown
	Language diag.Language
}

type page struct {
	Options
	Labels           map[string]string
	Errors, Warnings int
	Faults           []fault
	Unlisted         int  // faults that the page has no room for, or that are not the group's
	Doubtful         bool // values were left out because a fault leaves open who gets them
	Tables           []*tableInfo
	Cells            []*tableCells // one for each of Tables

	Style      template.CSS
	Script     template.JS
	ScriptHash string
}

// Write writes the page of a checked snapshot. It narrows the groups of whatever a fault leaves in doubt.
func Write(w io.Writer, s *snapshot.Snapshot, options Options) error {
	a := newAudience(s, options.Group)
	hash := sha256.Sum256([]byte(pageScript))
	p := &page{
		Options: options, Labels: diag.ReportLabels(options.Language), Doubtful: a.doubtful,
		Errors: s.Faults.Errors, Warnings: s.Faults.Count(diag.Warning),
		Tables: make([]*tableInfo, len(a.shown)), Cells: make([]*tableCells, len(a.shown)),
		Style: template.CSS(pageStyle), Script: template.JS(pageScript),
		ScriptHash: base64.StdEncoding.EncodeToString(hash[:]),
	}
	parallel.For(len(a.shown), func(i int) {
		p.Tables[i] = describe(a.shown[i], p.Errors == 0)
		p.Cells[i] = cellsOf(a.shown[i])
	})
	p.addFaults(s.Faults.Items, a)
	if _, err := io.WriteString(w, signature); err != nil {
		return err
	}
	functions := template.FuncMap{"printable": diag.Printable}
	return template.Must(template.New("page").Funcs(functions).Parse(pageTemplate)).Execute(w, p)
}
