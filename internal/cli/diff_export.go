package cli

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/command/diff"
	"sheetpack/internal/command/diff/export"
	"sheetpack/internal/command/packs"
	"sheetpack/internal/diag"
	"sheetpack/internal/emit"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project"
	"sheetpack/internal/snapshot"
	"sheetpack/internal/source/sources"
)

// exportsIn lists the files of a folder that holds an exporter's JSON, and gives nothing for any other.
func exportsIn(ctx context.Context, s side, faults *diag.List) []string {
	if !s.isFolder || s.revision != "" {
		return nil
	}
	p := project.Load(s.path, project.Flags{}, &diag.List{})
	if p == nil || p.HasFile {
		return nil
	}
	files := p.Files(sources.IsSource, &diag.List{})
	isProjects := func(file project.File) bool {
		return !sources.IsDocument(file.Extension()) && file.Extension() != ".txt"
	}
	if slices.ContainsFunc(files, isProjects) {
		return nil
	}
	names := export.List(s.path, faults)
	if names == nil {
		return nil
	}
	if tables, _ := packs.Read(s.path, nil, ""); len(tables) > 0 {
		return nil
	}
	isOther := func(file project.File) bool { return !slices.Contains(names, file.Name) }
	if slices.ContainsFunc(files, isOther) && !diff.FromSources(ctx, p).Empty() {
		return nil
	}
	return names
}

// compareExport needs a project without errors, since one with them gives the game nothing.
func (d *differ) compareExport(ctx context.Context, old, now side, names []string) error {
	var faults diag.List
	files := export.Read(old.path, names, d.encoding, &faults)
	d.report(old, faults.Items...)
	if d.faults.Errors > 0 {
		return d.finish(&d.faults, nil)
	}
	p, err := (&runner{console: d.console}).open([]string{now.path}, false)
	if err != nil {
		return err
	}
	group := d.groupOf(p)
	s := snapshot.Checked(ctx, p, snapshot.Options{Groups: []string{group}, Layouts: emit.Layouts(p)})
	if s.Faults.Errors > 0 {
		s.Advise(ctx)
		return d.finish(&s.Faults, nil)
	}
	result := diff.CompareExport(files, s, group)
	d.print(result)
	for _, paired := range result.Paired {
		if paired.ByContent {
			d.say(diag.SayPairedByContent, string(paired.File), string(paired.Table))
		}
	}
	d.say(diag.SayComparedWithGroup, strconv.Itoa(len(result.Paired)), group)
	if len(result.Tables) > 0 && d.group == "" {
		d.suggestGroup(files, s, group)
	}
	return d.status(result)
}

// groupOf gives the stated group, else the one that all the targets have, else the client.
func (d *differ) groupOf(p *project.Project) string {
	if d.group != "" {
		return strings.ToLower(d.group)
	}
	if groups := slices.Compact(emit.Groups(p)); len(groups) == 1 {
		return groups[0]
	}
	return schema.Client
}

// suggestGroup names a group that the files match. It is never chosen unasked: the client may really have lost data.
func (d *differ) suggestGroup(files []*export.File, s *snapshot.Snapshot, tried string) {
	if !diff.Withholds(s, tried) && tried != schema.All {
		return
	}
	for _, group := range []string{schema.All, schema.Server, schema.Client} {
		if group != tried && len(diff.CompareExport(files, s, group).Tables) == 0 {
			d.say(diag.SayOtherGroupMatches, group)
			return
		}
	}
}
