package diag

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// Fix is a setting that might settle a fault. It is not shown until it has been tried, and has become an Offer.
type Fix struct {
	Sheet   Place
	Key     string
	Value   string            // as TOML
	Entries map[string]string // in place of Value, for a table whose entries several sheets add up
	// ForOneSheet marks a fix that would mean something else in any other sheet.
	ForOneSheet bool
	Sample      string // what the faulty text would read as

	// IsChoice marks one of several readings between which only the team can choose. It alone may leave records out.
	IsChoice bool
}

// NewFix sets a key for the sheet or the file that a place is in.
func NewFix(place Place, key, tomlValue string) Fix {
	return Fix{Sheet: place.Whole(), Key: key, Value: tomlValue}
}

// ColumnFix states a column's type or tags.
func ColumnFix(sheet Place, column, stated string) Fix {
	return NewFix(sheet, "columns."+Quote(column), Quote(stated))
}

func (f Fix) Choice() Fix {
	f.IsChoice = true
	return f
}

// Line gives the line for the [sheets] section of the project file that applies the fix to a pattern.
func (f Fix) Line(pattern string) string {
	value := f.Value
	if f.Entries != nil {
		value = QuoteEntries(f.Entries)
	}
	return Quote(pattern) + "." + f.Key + " = " + value
}

// Pattern names a place's file or sheet as the project file does.
func (p Place) Pattern() string {
	if p.Sheet == "" {
		return p.File
	}
	return p.File + "!" + p.Sheet
}

// Offer is a line for the project file that has been tried, with what the faulty sheets then gave.
type Offer struct {
	Line       string   `json:"setting"`
	Rows       *int     `json:"rows,omitempty"`            // nil while another question could change them
	Errors     int      `json:"errors"`                    // that remain in those sheets
	Withheld   []string `json:"notForTheClient,omitempty"` // columns
	Sample     string   `json:"reads,omitempty"`
	ShowResult bool     `json:"-"`
}

// Quote writes a TOML string, whose escapes are fewer than Go's.
func Quote(text string) string {
	var quoted strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			quoted.WriteString(`\` + string(r))
		case unicode.IsControl(r):
			fmt.Fprintf(&quoted, `\u%04X`, r)
		default:
			quoted.WriteRune(r)
		}
	}
	return `"` + quoted.String() + `"`
}

// QuoteList writes a TOML array of strings.
func QuoteList(texts []string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = Quote(text)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

// QuoteEntries writes a TOML inline table of strings.
func QuoteEntries(entries map[string]string) string {
	var quoted []string
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		quoted = append(quoted, Quote(key)+" = "+Quote(entries[key]))
	}
	return "{ " + strings.Join(quoted, ", ") + " }"
}
