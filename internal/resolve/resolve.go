// Package resolve turns headers and declarations into a schema, and says which cells make up each field.
package resolve

import (
	"cmp"
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/model/locale"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project/lock"
)

type Input struct {
	Parts        []*Part
	Overlays     []Overlay
	Documents    []*Document
	Declarations []schema.Declaration
	// Tables are declared whole. Their types are another tool's, so engine values lay no claim to a name.
	Tables        []schema.TableDeclaration
	Lock          *lock.Lock
	Text          *locale.Settings // or nil
	SettingsPlace diag.Place
	// Unreadable names, in lower case, the tables that may be in files that failed to read.
	// References to them are not reported.
	Unreadable map[string]bool
	// Partial says that only some of the project's tables are here.
	Partial bool
	// InQuestion says that some sheet is not here because it could not be read yet.
	InQuestion bool
}

// Plan says how to load one table.
type Plan struct {
	Table *schema.Table
	Parts []PartPlan
	// Documents takes the place of Parts in a table that is made of XML or JSON.
	Documents []DocumentPlan
	// Continued means that a row with a blank key goes on from the row above.
	Continued bool
	// KeyInDoubt means that a misspelt tag, already reported, may be why keys are blank or repeated.
	KeyInDoubt bool
	// Doubts are about the flags in the names of its documents.
	Doubts []layout.Doubt
	// Overlays have no part in loading the base.
	Overlays []OverlayPlan `fingerprint:"-"`
}

type PartPlan struct {
	Part   *Part      `fingerprint:"-"`
	Fields []*Binding // one per field of the table; nil where this part has no such column
	Lead   int        // the sheet column that is blank on a continuation row

	// Columns lists, for each field, all the columns typed for it, in order, as indexes into Part.Layout.Columns.
	Columns [][]int
	// Unread is true for a field that has columns which a fault in the header kept from being bound.
	Unread []bool
}

// Binding is the sheet columns of a field, or of a part of one.
type Binding struct {
	Name     string
	Column   int // holds the value, or for a binding with children the name of a subtype; -1 if there is none
	Indexed  bool
	Children []*Binding
}

type resolver struct {
	Input
	faults *diag.List

	enums      map[string]*schema.Enum
	structs    map[string]*schema.Struct
	fullNames  map[string]string // the declared name that each way of writing one stands for
	tables     map[string]*schema.Table
	references []reference
	undecided  []undecided
	inOverlay  bool // a struct may lack columns
}

// Resolve builds the schema and a plan for each of its tables, in the same order. What is faulty is reported and
// replaced by something harmless, so that the remaining checks can still run.
func Resolve(input Input, faults *diag.List) (*schema.Schema, []*Plan) {
	r := &resolver{
		Input: input, faults: faults, enums: map[string]*schema.Enum{}, structs: map[string]*schema.Struct{},
		fullNames: map[string]string{}, tables: map[string]*schema.Table{},
	}
	plans := r.groupParts()
	r.addFrameworkTypes()
	r.declare()
	for _, plan := range plans {
		r.bindFields(plan)
		r.chooseKey(plan)
	}
	plans = r.planDocuments(append(plans, r.planDeclared()...))
	r.linkReferences()
	r.settleSeparators()
	r.reportUnusedSettings()
	restrictAssets(plans)

	s := &schema.Schema{}
	for _, plan := range plans {
		r.addLookups(plan.Table)
		r.resolveLinks(plan.Table)
		r.settlePermanence(plan.Table)
		s.Tables = append(s.Tables, plan.Table)
	}
	for _, enum := range r.enums {
		s.Enums = append(s.Enums, enum)
	}
	slices.SortFunc(s.Enums, func(a, b *schema.Enum) int { return cmp.Compare(a.Name, b.Name) })
	s.Structs = r.sortedStructs()
	r.settleText(s, plans)
	r.settleConstants(plans)
	r.checkStoredNames(s)
	r.numberFields(s)
	r.bindOverlays(plans)
	return s, plans
}

func (r *resolver) report(code diag.Code, place diag.Place, args ...string) *diag.Diagnostic {
	d := diag.New(code, place, args...)
	r.faults.Add(d)
	return d
}
