package source

import (
	"strconv"
	"strings"

	"sheetpack/internal/diag"
)

// Fault returns what stopped the building, if anything did.
func (b *Builder) Fault() *diag.Diagnostic { return b.fault }

// Fail stops the building, unless an earlier fault has.
func (b *Builder) Fail(fault *diag.Diagnostic) {
	if b.fault == nil {
		b.fault = fault
	}
}

// Refuse fails at the file as a whole.
func (b *Builder) Refuse(code diag.Code, args ...string) {
	b.Fail(diag.New(code, diag.Place{File: b.book.File}, args...))
}

// Exceed fails with a code that names a limit.
func (b *Builder) Exceed(code diag.Code, limit int) {
	b.Fail(diag.New(code, b.sheet.Whole(), strconv.Itoa(limit)))
}

// BadAddress fails at an address that the current sheet cannot have.
func (b *Builder) BadAddress(address string) {
	last := diag.ColumnLetters(MaxColumns) + strconv.Itoa(MaxRows)
	b.Fail(diag.New(diag.BadCellAddress, b.sheet.Whole(), last, excerpt(address)))
}

// DamagedCell fails at a cell whose stored value makes no sense.
func (b *Builder) DamagedCell(rowNumber, column int, stored []byte) {
	b.Fail(diag.New(diag.DamagedCell, b.Place(rowNumber, column)).WithText(excerpt(string(stored))))
}

// excerpt makes text from a damaged file fit for a diagnostic.
func excerpt(text string) string {
	const longest = 40
	return strings.ToValidUTF8(text[:min(len(text), longest)], "\uFFFD")
}
