package reading

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/zeebo/xxh3"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/layout/guess"
	"sheetpack/internal/project/lock"
)

// Pin is what was guessed about a sheet, as the lock keeps it: "names,types,comments", "notes" or, if nothing had to be
// guessed, "stated". Other parts follow, each after a semicolon.
type Pin struct {
	Notes    bool
	Roles    []layout.Role // a blank row has none
	Vertical bool
	Labels   string
	Schema   int
	Table    string // if it had to be told apart from another of the same name

	// Under is a digest of the stated settings that steer the guess. Stating others lets the sheet be guessed afresh.
	Under string
}

func pinOf(notes bool, proposal guess.Proposal, stated layout.Layout) Pin {
	if notes {
		return Pin{Notes: true, Under: digest(stated)}
	}
	guessed := proposal.Layout
	return Pin{
		Roles:    proposal.Roles,
		Vertical: layout.IsTrue(guessed.Vertical),
		Labels:   guessed.Labels,
		Schema:   guessed.SchemaSheet,
		Under:    digest(stated),
	}
}

func digest(stated layout.Layout) string {
	steering := layout.Layout{
		Base:        stated.Base,
		Skip:        stated.Skip,
		Sheet:       stated.Sheet,
		FirstCell:   stated.FirstCell,
		Vertical:    stated.Vertical,
		Labels:      stated.Labels,
		SchemaSheet: stated.SchemaSheet,
		Marker:      stated.Marker,
	}
	if stated.Header != nil || stated.Roles != nil {
		steering = layout.Layout{Skip: stated.Skip, Header: []layout.Role{}}
	}
	settings := steering.Settings()
	if stated.Flags != nil && steering.Header == nil {
		settings = append(settings, layout.Setting{Key: "flags"})
	}
	if settings == nil {
		return ""
	}
	return fmt.Sprintf("%04x", uint16(xxh3.HashString(fmt.Sprint(settings))))
}

func (p Pin) String() string {
	var roles []string
	for _, role := range p.Roles {
		roles = append(roles, string(role))
	}
	text := cmp.Or(strings.Join(roles, ","), "stated")
	if p.Notes {
		text = "notes"
	}
	if p.Vertical {
		text += ";vertical"
	}
	if p.Labels != "" {
		text += ";labels=" + p.Labels
	}
	if p.Schema > 0 {
		text += ";schema=" + strconv.Itoa(p.Schema)
	}
	if p.Under != "" {
		text += ";under=" + p.Under
	}
	if p.Table != "" { // last, as a name may hold any sign
		text += ";table=" + p.Table
	}
	return text
}

func parsePin(text string) Pin {
	var p Pin
	text, p.Table, _ = strings.Cut(text, ";table=")
	parts := strings.Split(text, ";")
	p.Notes = parts[0] == "notes"
	if !p.Notes && parts[0] != "stated" {
		for role := range strings.SplitSeq(parts[0], ",") {
			p.Roles = append(p.Roles, layout.Role(role))
		}
	}
	for _, part := range parts[1:] {
		name, value, _ := strings.Cut(part, "=")
		switch name {
		case "vertical":
			p.Vertical = true
		case "labels":
			p.Labels = value
		case "schema":
			p.Schema, _ = strconv.Atoi(value) // anything else fits no sheet
		case "under":
			p.Under = value
		}
	}
	return p
}

// pinName stands for the one nameless sheet of a text file with a star.
func pinName(sheet diag.Place) string { return cmp.Or(sheet.Sheet, "*") }

func readPin(pins *lock.Lock, sheet diag.Place, stated layout.Layout) (Pin, bool) {
	text, found := pins.Get(lock.Reading, sheet.File, pinName(sheet))
	pin := parsePin(text)
	return pin, found && pin.Under == digest(stated)
}

// Record pins the readings of the sheets that some target gets, so that a client's lock names nothing of the server's.
// It drops the pins of sheets that are gone.
func Record(plans []*Plan, delivered func(sheet diag.Place) bool, into *lock.Lock) {
	exists := map[[2]string]bool{}
	for _, plan := range plans {
		isPublic := true // notes may be about any table of their book
		for _, sheet := range plan.Sheets {
			exists[[2]string{sheet.Place.File, pinName(sheet.Place)}] = true
			groups, _ := sheet.Layout.Audience(sheet.Place)
			isPublic = isPublic && (delivered(sheet.Place) || sheet.Kind != TableSheet && groups == "")
		}
		for _, sheet := range plan.Sheets {
			if delivered(sheet.Place) || sheet.Pin.Notes && isPublic {
				into.Pin(lock.Reading, sheet.Place.File, pinName(sheet.Place), sheet.Pin.String())
			}
		}
	}
	into.Forget(lock.Reading, func(file, sheet string) bool { return !exists[[2]string{file, sheet}] })
}
