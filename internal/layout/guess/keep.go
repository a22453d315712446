package guess

import (
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
)

// Keep proposes the roles that an earlier build used, and reports whether the sheet still fits them. A row that was
// blank then takes the role that it has now.
func (p *Project) Keep(s *Sketch, pinned []layout.Role) (proposal Proposal, fits bool) {
	proposal, fits = p.keepRoles(s, pinned)
	return proposal, fits && !s.mayLoseRecord(pinned)
}

func (p *Project) keepRoles(s *Sketch, pinned []layout.Role) (proposal Proposal, fits bool) {
	fresh := p.Propose(s)
	roles := slices.Clone(pinned)
	for i, row := range s.Rows {
		was := row.roleIn(roles)
		isFirstRecord := i == len(s.Rows)-1 && row.Verdict == Record
		switch {
		case was == "" && row.Number <= len(fresh.Roles):
			roles[row.Number-1] = row.Role
		case was == "" && fresh.Question != nil:
			return fresh, true
		case was == "":
			roles = roles[:row.Number-1]
		case was == layout.Values && row.mayBeFlags(): // no pin lets a client have more
			return fresh, true
		case !row.allows(was):
			return fresh, false
		case isFirstRecord && slices.ContainsFunc(roles[min(row.Number, len(roles)):], isRole):
			return fresh, false
		}
		if was == layout.Values && row.Role != layout.Values {
			break
		}
	}
	for _, role := range []layout.Role{layout.Names, layout.Types} {
		if slices.Index(roles, role) != slices.Index(rolesOf(s.Rows), role) {
			return fresh, false
		}
	}
	return Proposal{Layout: s.Found, Reasons: s.Reasons, Question: s.Question}.withRoles(roles), true
}

// mayLoseRecord reports a header that has comments where the sheet has what could be a record.
func (s *Sketch) mayLoseRecord(header []layout.Role) bool {
	return slices.ContainsFunc(s.Rows, func(row Row) bool {
		role := row.roleIn(header)
		isUnread := role == layout.Comments || role == layout.Ignored
		return isUnread && row.Codes == nil && !row.mayBeHeader()
	})
}

// Verify asks about a sheet that lacks a stated header, or would lose a record to it. Else it gives nil.
func (p *Project) Verify(s *Sketch, header []layout.Role) *diag.Diagnostic {
	_, fits := p.keepRoles(s, header)
	fits = fits && s.Found.Vertical == nil
	isLostRecord := func(row Row) bool { return row.Number <= len(header) && p.usual(s, row).settle(row) == Record }
	if fits && !s.mayLoseRecord(header) && !slices.ContainsFunc(s.Rows, isLostRecord) {
		return nil
	}
	fresh := p.Propose(s)
	var fixes []diag.Fix
	if fresh.Layout.Header != nil && s.Found.Vertical == nil {
		fixes = append(fixes, headerFix(s.Place, fresh.Layout.Header))
	}
	if fits { // the row is only in doubt
		fixes = append(fixes, layout.Layout{Verify: new(false)}.Fix(s.Place).Choice())
	} else {
		fixes = append(fixes, unstate(s.Place))
	}
	return unlikeLayout(s.Place, fixes...)
}

// unlikeLayout asks about a table that does not have the header which is stated for it.
func unlikeLayout(sheet diag.Place, fixes ...diag.Fix) *diag.Diagnostic {
	skip := layout.Layout{Skip: new(true)}.Fix(sheet).Choice()
	return diag.New(diag.UnlikeLayout, sheet).WithFixes(append(fixes, skip)...)
}

// unstate offers to take a sheet out of its named layout.
func unstate(sheet diag.Place) diag.Fix {
	return layout.Layout{Base: layout.NoBase}.Fix(sheet).Choice()
}

func isRole(role layout.Role) bool { return role != "" }

func (row Row) roleIn(header []layout.Role) layout.Role {
	if row.Number > len(header) {
		return layout.Values
	}
	return header[row.Number-1]
}

func (row Row) mayBeFlags() bool {
	return row.Verdict == Unclear && (row.Rule == DigitFlags || row.Rule == FlagsRow)
}

// allows reports whether a row could still have the role that it had.
func (row Row) allows(was layout.Role) bool {
	switch {
	case was == layout.Values:
		return row.Verdict != Header || row.Role == layout.Values
	case row.Verdict == Record, row.Role == layout.Values:
		return false
	case was == layout.Comments, was == layout.Ignored:
		return !row.Role.HoldsFlags() && (row.Role != layout.Tags || was == layout.Comments)
	}
	return true
}
