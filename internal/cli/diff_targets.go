package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"sheetpack/internal/command/diff"
	"sheetpack/internal/emit"
	"sheetpack/internal/project"
	"sheetpack/internal/snapshot"
)

// compareTargets takes the names of two targets, and perhaps their project's folder.
func (d *differ) compareTargets(ctx context.Context, args []string) error {
	p := project.Load(append(args, ".")[2], project.Flags{}, &d.faults)
	if p == nil {
		return d.finish(&d.faults, nil)
	}
	d.projectLanguage = p.Language
	var names []string
	for _, t := range p.Targets {
		names = append(names, t.Name)
	}
	for _, name := range args[:2] {
		if !slices.Contains(names, name) {
			return fmt.Errorf("there is no target %q among %q", name, strings.Join(names, ", "))
		}
	}
	s := emit.Analyse(ctx, p, snapshot.Options{})
	if s.Faults.Errors > 0 {
		return d.finish(&s.Faults, nil)
	}
	version := func(name string) *diff.Version {
		at := slices.Index(names, name)
		return diff.FromEdition(s.Schema, s.Edition(p.Targets[at].Overlays), emit.Groups(p)[at])
	}
	result := diff.Compare(version(args[0]), version(args[1]))
	d.print(result)
	return d.status(result)
}
