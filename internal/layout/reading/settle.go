package reading

import (
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/layout/guess"
	"sheetpack/internal/layout/luban"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project/lock"
)

// Plan says how to read each sheet of one book. Read needs nothing else but the cells.
type Plan struct{ Sheets []*SheetPlan }

// Tables counts the sheets that should give a table, or a part of one.
func (p *Plan) Tables() (count int) {
	for _, sheet := range p.Sheets {
		if sheet.Table != "" {
			count++
		}
	}
	return count
}

type SheetPlan struct {
	Place  diag.Place
	Number int
	Kind   SheetKind
	Layout layout.Layout

	Table   string
	Title   string // the name that Table is the matching part of
	Joins   bool
	Listing *luban.Listing
	Doubts  []layout.Doubt
	Fault   *diag.Diagnostic // why the sheet is left out, or in question

	// These explain the plan, and change nothing that is read.
	Guessed layout.Layout  `fingerprint:"-"`
	Reasons []guess.Reason `fingerprint:"-"`
	Pin     Pin            `fingerprint:"-"`
	Pinned  bool           `fingerprint:"-"` // the lock had it already

	outline *SheetOutline `fingerprint:"-"`
}

// Stated is the part of the layout that was not guessed.
func (p *SheetPlan) Stated() layout.Layout { return p.outline.Layout }

type SheetKind uint8

const (
	TableSheet SheetKind = iota
	FormSheet
	SchemaSheet
	LeftOutSheet
	SheetInQuestion
)

// Settle plans every book. Declared are the enums and structs from outside the books.
func Settle(outlines []*Outline, declared []schema.Declaration, pins *lock.Lock, faults *diag.List) []*Plan {
	var listings []luban.Listing
	var beans []schema.Declaration
	var files []string
	for _, o := range outlines {
		listings = append(listings, o.Listings...)
		beans = append(beans, o.Beans...)
		files = append(files, o.File)
	}
	s := settler{guesses: guessesFrom(outlines, declared), pins: pins, faults: faults}
	listed := luban.Distribute(listings, beans, files, faults)
	plans := make([]*Plan, len(outlines))
	for i, o := range outlines {
		plans[i] = s.plan(o, listed[o.File])
	}
	separateNames(plans)
	return plans
}

// SettleOverlays plans the books of overlays. They follow the conventions of the base, and have no say in those.
func SettleOverlays(
	overlays, base []*Outline, declared []schema.Declaration, pins *lock.Lock, faults *diag.List,
) (plans []*Plan) {
	s := settler{guesses: guessesFrom(slices.Concat(base, overlays), declared), pins: pins, faults: faults}
	for _, o := range overlays {
		plans = append(plans, s.plan(o, nil))
	}
	return plans
}

func guessesFrom(outlines []*Outline, declared []schema.Declaration) *guess.Project {
	var sketches []*guess.Sketch
	declared = slices.Clip(declared)
	for _, o := range outlines {
		for _, s := range o.Sheets {
			if s.Sketch != nil {
				sketches = append(sketches, s.Sketch)
			}
		}
		declared = append(declared, o.Declarations...)
	}
	return guess.NewProject(sketches, typeNames(declared))
}

func typeNames(declarations []schema.Declaration) map[string]bool {
	names := map[string]bool{}
	for _, d := range declarations {
		names[d.Name] = true
		names[schema.ShortName(d.Name)] = true
	}
	return names
}

type settler struct {
	guesses *guess.Project
	pins    *lock.Lock
	faults  *diag.List
}

func (s settler) plan(o *Outline, listings []luban.Listing) *Plan {
	plan := &Plan{}
	var tables []*SheetPlan
	for _, outline := range o.Sheets {
		sheet := &SheetPlan{Place: outline.Place, Number: outline.Number, Layout: outline.Layout, outline: outline}
		plan.Sheets = append(plan.Sheets, sheet)
		switch {
		case outline.LeftOut != "":
			sheet.leaveOut(diag.New(outline.LeftOut, sheet.Place))
		case outline.IsForm:
			sheet.Kind = FormSheet
		case outline.Sketch.IsSchema:
			sheet.Kind = SchemaSheet
		case len(tables) > 0 && sheet.takesFilesName() && outline.Sketch.Notes == "":
			sheet.leaveOut(diag.New(diag.NotFirstSheet, sheet.Place))
		default:
			s.choose(sheet)
		}
		if sheet.Kind == TableSheet || sheet.Kind == SheetInQuestion {
			tables = append(tables, sheet)
		}
		if sheet.Kind == TableSheet && outline.Caution != nil {
			s.faults.Add(outline.Caution)
		}
		if sheet.Fault != nil {
			s.faults.Add(sheet.Fault)
		}
	}
	for _, sheet := range tables {
		sheet.Listing = luban.ListingOf(sheet.Place, listings, s.faults)
		sheet.name(len(tables) > 1)
	}
	return plan
}

// takesFilesName reports a sheet whose table would be named after its file, as only one can be.
func (p *SheetPlan) takesFilesName() bool {
	return p.Layout.Naming == layout.NamingFile && p.Layout.Table == ""
}

func (p *SheetPlan) leaveOut(notice *diag.Diagnostic) {
	p.Kind = LeftOutSheet
	p.Fault = notice
}

func (p *SheetPlan) ask(question *diag.Diagnostic) {
	p.Kind = SheetInQuestion
	p.Fault = question
}

// choose completes a sheet's layout from its pin, or else from the guesses.
func (s settler) choose(sheet *SheetPlan) {
	stated := sheet.Layout
	sketch := s.guesses.Choose(sheet.outline.Sketch)
	pin, pinned := readPin(s.pins, sheet.Place, stated)
	if pinned && sheet.outline.Sketch.Turned != nil {
		sketch = sheet.outline.Sketch
		if pin.Vertical {
			sketch = sketch.Turned
		}
	}
	if layout.IsTrue(stated.Verify) && stated.Header != nil && sketch.Notes == "" && !layout.IsTrue(stated.Verbatim) {
		if question := s.guesses.Verify(sketch, stated.Header); question != nil {
			sheet.ask(question)
			return
		}
		sketch = &guess.Sketch{Place: sketch.Place, Found: sketch.Found}
		// They stood in for answers that the header gives.
		sketch.Found.Flags = nil
		sketch.Found.Columns = nil
	}
	proposal := s.guesses.Propose(sketch)
	sheet.Pin = pinOf(sketch.Notes != "", proposal, stated)
	if pinned {
		kept, fits := s.keep(pin, sketch, sheet.Pin, stated)
		if !fits {
			sheet.ask(diag.New(diag.LayoutChanged, sheet.Place, pin.String(), sheet.Pin.String()))
			return
		}
		proposal = kept
		sheet.Pinned = true
		sheet.Pin = pinOf(pin.Notes, proposal, stated)
		sheet.Pin.Table = pin.Table
	}
	sheet.Guessed = proposal.Layout
	sheet.Reasons = proposal.Reasons
	sheet.Doubts = sketch.Doubts
	sheet.Layout = proposal.Layout.With(stated)
	switch {
	case sheet.Pin.Notes && sketch.IsGrid:
		sheet.ask(guess.UnclearSheet(sheet.Place))
	case sheet.Pin.Notes:
		notice := diag.New(diag.ScratchSheet, sheet.Place, string(sketch.Notes))
		sheet.leaveOut(notice.WithFixes(layout.Layout{Skip: new(false)}.Fix(sheet.Place)))
		sheet.Guessed = layout.Layout{}
		sheet.Reasons = []guess.Reason{{Rule: sketch.Notes, Place: sheet.Place}}
	case proposal.Question != nil:
		sheet.ask(proposal.Question)
	default:
		sheet.Fault = proposal.Presumed
	}
}

// keep reads a sheet as it is pinned, and reports whether it still fits. Fresh is what would be pinned today.
func (s settler) keep(pin Pin, sketch *guess.Sketch, fresh Pin, stated layout.Layout) (guess.Proposal, bool) {
	var proposal guess.Proposal
	var fits bool
	switch {
	case pin.Notes:
		return proposal, fresh.Notes
	case sketch.Notes == guess.NoHeader:
		return proposal, false
	case sketch.Rows == nil || pin.Roles == nil:
		proposal = s.guesses.Propose(sketch)
		fits = slices.Equal(pin.Roles, proposal.Roles)
	default:
		proposal, fits = s.guesses.Keep(sketch, pin.Roles)
	}
	now := pinOf(false, proposal, stated)
	return proposal, fits && now.Vertical == pin.Vertical && now.Labels == pin.Labels && now.Schema == pin.Schema
}
