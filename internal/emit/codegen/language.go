package codegen

import (
	"sheetpack/internal/output"
	"sheetpack/internal/project"
	opener "sheetpack/runtime/envelope"
)

// Language describes itself. Package backends lists the descriptions.
type Language struct {
	Name      string
	Group     string   // of a target that states none; empty for the client
	Extension string   // of data files whose format has none of its own; empty for .bin
	Namespace string   // what a team's templates see if the target states none; empty for GameData
	Engines   []string // whose types its code can return

	Generators []Generator
	Openers    Openers
	NoEnvelope bool // its standard library could not open one, so the settings that ask for one are refused
	// Spelling serves the functions identifier and type of a team's templates.
	Spelling func(*Request) Spelling
}

// Generator makes the code that reads one format.
type Generator struct {
	Format    string
	Languages []string // empty for the Language that lists it, or else for any that has no generator of its own
	Settings  []string // the optional settings of a target that it follows

	// Preset, if set, fills in what one of its settings implies for a target. It replaces nothing that is stated.
	Preset   func(*project.Target)
	Generate Generate
	Openers  Openers // if not the language's
}

// Generate makes the source files of a target.
type Generate func(*Request) []output.File

// Openers gives the source that takes a target's data files out of their envelope. It is the same for every key.
type Openers func(r *Request, encrypted bool) []output.File

// OpenerSource gives the text of one of the files in runtime/envelope.
func OpenerSource(name string) string { return Sources(opener.Sources, name)[0] }
