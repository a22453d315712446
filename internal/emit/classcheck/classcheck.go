// Package classcheck holds the declarations of an XNB target against the game's own classes.
// Nothing in such a file names a member, so any difference would be misread.
package classcheck

import (
	"cmp"
	"os"
	"slices"

	"github.com/zeebo/xxh3"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/spec/xnbspec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project"
	"sheetpack/internal/source/assembly"
	"sheetpack/internal/support/cache"
)

// Options come from the command line.
type Options struct {
	File string // absolute; the assembly to read, in place of the one that a target names
	Skip bool   // read none, since it is about to be compiled
}

// Check compares a target that has its own classes with their assembly. With no assembly to go by, it refuses types
// that were only guessed.
func Check(
	p *project.Project, target *project.Target, s *schema.Schema, options Options, c *cache.Cache, faults *diag.List,
) {
	if target.Format != xnbspec.Format || !target.HasOwnClasses() {
		return
	}
	uses := xnbspec.Uses(target, s.Tables...)
	file := cmp.Or(options.File, target.AssemblyFile)
	if file == "" {
		refuseGuesses(uses, faults)
		return
	}
	if options.Skip {
		return
	}
	step := inspect{File: file, Name: p.Name(file)}
	for _, use := range uses {
		// The inspector finds a generic class only by its name, and runs the constructor of whatever is named.
		class := xnbspec.ClassOf(use.Name, use.Tags, target)
		if class.Args != nil || slices.ContainsFunc(use.AllFields(), (*schema.Field).MayBeOmitted) {
			step.WithDefaults = append(step.WithDefaults, class.String())
		}
	}
	if found := cache.Do(c, step, faults); found.Description != nil {
		compare := comparison{game: found.Description, target: target, faults: faults, enums: map[*schema.Enum]bool{}}
		for _, use := range uses {
			compare.class(use)
		}
	}
}

// refuseGuesses lets a generated reader pass, since the C# compiler checks that.
func refuseGuesses(uses []xnbspec.Use, faults *diag.List) {
	for _, use := range uses {
		if use.Kind == xnbspec.Generated {
			continue
		}
		if use.Guessed {
			faults.Add(diag.New(diag.GuessedTypes, diag.Place{File: use.Place.File}))
		}
		for _, field := range xnbspec.StoredFields(use.Fields) {
			if field.TypeInferred {
				faults.Add(diag.New(diag.InferredForReader, field.Place, field.Type.String()).WithPath(field.Name))
			}
		}
	}
}

// inspect is a cache.Step, since starting .NET takes longer than most builds.
type inspect struct {
	File, Name   string
	WithDefaults []string
}

type inspected struct {
	Description *assembly.Description
	Hash        uint64 // of the files that were read
}

func (s inspect) Run(faults *diag.List) inspected {
	description, fault := assembly.Inspect(s.File, s.Name, s.WithDefaults)
	if fault != nil {
		faults.Add(fault)
		return inspected{}
	}
	return inspected{description, hashOf(description.Files)}
}

func (s inspect) StillHolds(result inspected) bool {
	return len(result.Description.Missing) == 0 && hashOf(result.Description.Files) == result.Hash
}

func hashOf(files []string) uint64 {
	var hash uint64
	for _, file := range files {
		data, _ := os.ReadFile(file) // one that has gone hashes differently
		hash = xxh3.HashSeed(data, hash)
	}
	return hash
}
