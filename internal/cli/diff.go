package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/spf13/cobra"
	"golang.org/x/text/unicode/norm"

	"sheetpack/internal/command/diff"
	"sheetpack/internal/command/packs"
	"sheetpack/internal/diag"
	"sheetpack/internal/emit/envelope"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project"
	"sheetpack/internal/source/sources"
	reader "sheetpack/runtime/go"
)

type differ struct {
	*console
	format, encoding string
	group            string
	maxRows          int
	exitCode         bool
	ofTargets        bool
	key              keyFlags

	statedKey *envelope.Key
	paths     []string // of both sides
	scratch   string   // a folder for copies
	within    string   // the one folder of a project to compare, if not all of it
	faults    diag.List
}

// side is OLD or NEW.
type side struct {
	revision string // empty for what is on disk
	path     string
	isFolder bool
}

func diffCommand(c *console) *cobra.Command {
	d := &differ{console: c}
	formats := []string{"text", "markdown", "json"}
	command := &cobra.Command{
		Use:   "diff OLD [NEW]",
		Short: "Show the rows and values that changed, matched by key",
		Long: `Compare two workbooks, CSV files or packs, or two folders of them, with every group's data.
OLD may be a git revision; NEW is then a file or a folder, by default the current one, or another revision.
OLD may also be a folder of JSON that another exporter wrote, to compare with one group's data in NEW.
With --targets, OLD and NEW name two targets of the project here, or in a folder given after them.`,
		Example: `  sheetpack diff old/Items.xlsx Items.xlsx
  sheetpack diff release/data generated/data
  sheetpack diff release/data Tables                    what a build would change in shipped packs
  sheetpack diff HEAD                                   what is not yet committed
  sheetpack diff origin/main Tables --format markdown   for a pull request
  sheetpack diff --targets world japan                  what a region gets differently
  sheetpack diff old/json Tables --exit-code            prove that a change of exporter changed nothing`,
		Args: func(command *cobra.Command, args []string) error {
			if d.ofTargets {
				return cobra.RangeArgs(2, 3)(command, args)
			}
			return cobra.RangeArgs(1, 2)(command, args)
		},
		RunE: func(command *cobra.Command, args []string) (err error) {
			if d.format == "md" {
				d.format = "markdown"
			}
			if !slices.Contains(formats, d.format) {
				return fmt.Errorf("--format must be text, markdown or json, not %q", d.format)
			}
			if d.ofTargets {
				return d.compareTargets(command.Context(), args)
			}
			d.scratch, err = os.MkdirTemp("", "sheetpack-diff-")
			if err != nil {
				return err
			}
			defer os.RemoveAll(d.scratch)
			return d.run(command.Context(), args)
		},
	}
	flags := command.Flags()
	flags.StringVar(&d.format, "format", "text", "text, markdown or json")
	flags.IntVar(&d.maxRows, "max-rows", 0, "most rows to show of each table, in text and Markdown; 0 for all")
	flags.BoolVar(&d.ofTargets, "targets", false, "compare what two targets get, with their groups and overlays")
	flags.BoolVar(&d.exitCode, "exit-code", false, "exit with 1 if there are differences")
	flags.StringVar(&d.encoding, "encoding", "", "encoding of two CSV files, or of exported JSON, such as gbk")
	flags.StringVar(&d.group, "group", "", "whose data to compare with exported JSON (default: the targets')")
	choices(command, "group", schema.Client, schema.Server, schema.All)
	choices(command, "format", formats...)
	d.key.addTo(command)
	return command
}

// sidesOf takes an argument for a revision if there is no such path, or if it is the only one.
func sidesOf(args []string) (before, after side, err error) {
	before, after = side{path: args[0]}, side{path: append(args, ".")[1]}
	old, _ := os.Stat(before.path) // nil for a revision
	now, missing := os.Stat(after.path)
	switch {
	case old != nil && now == nil:
		return before, after, missing
	case now == nil:
		return side{args[0], ".", true}, side{args[1], ".", true}, nil
	case len(args) == 1 || old == nil:
		before = side{revision: args[0], path: after.path}
	case old.IsDir() != now.IsDir():
		return before, after, errors.New("a file cannot be compared with a folder")
	}
	before.isFolder, after.isFolder = now.IsDir(), now.IsDir()
	return before, after, nil
}

// name spells one of the side's files for a diagnostic.
func (s side) name(file string) string {
	name := filepath.ToSlash(s.path)
	if s.isFolder {
		name = filepath.ToSlash(filepath.Join(s.path, file))
	}
	if s.revision != "" {
		return s.revision + ":" + name
	}
	return name
}

func (d *differ) run(ctx context.Context, args []string) error {
	old, now, err := sidesOf(args)
	if err != nil {
		return err
	}
	var fault *diag.Diagnostic
	if d.statedKey, fault = d.key.read(old.path); fault != nil {
		return d.fail(fault)
	}
	d.paths = []string{now.path, old.path}
	if old.revision != "" && now.isFolder {
		old.path, d.within = d.projectAround(old)
		now.path = old.path
	}
	var unlisted diag.List
	if names := exportsIn(ctx, old, &unlisted); names != nil {
		d.report(old, unlisted.Items...)
		return d.compareExport(ctx, old, now, names)
	}
	if d.group != "" {
		return errors.New("--group is for a folder of exported JSON; sources are compared with every group's data")
	}
	before, err := d.read(ctx, old, now.path, filepath.Join(d.scratch, "old"))
	if err != nil {
		return err
	}
	after, err := d.read(ctx, now, now.path, filepath.Join(d.scratch, "new"))
	switch {
	case err != nil:
		return err
	case d.faults.Errors > 0:
		return d.finish(&d.faults, nil)
	case before.Packed == after.Packed || before.Empty() || after.Empty():
	case before.Packed:
		after, err = d.builtLike(ctx, now, old)
	default:
		before, err = d.builtLike(ctx, old, now)
	}
	if err != nil {
		return err
	}
	inBefore, inAfter := diff.Unreadable(before, after)
	d.report(old, inBefore...)
	d.report(now, inAfter...)
	if d.faults.Errors == 0 && before.Empty() && after.Empty() {
		d.faults.Add(diag.New(diag.NoTables, diag.Place{File: now.name(".")}))
	}
	if d.faults.Errors > 0 {
		return d.finish(&d.faults, nil)
	}
	result := diff.Compare(before, after)
	d.print(result)
	if after.Errors > 0 && now.isFolder && now.revision == "" { // a copy lacks what a check needs
		d.say(diag.SayComparedAsWritten, now.name("."), strconv.Itoa(after.Errors))
	}
	return d.status(result)
}

func (d *differ) status(result *diff.Result) error {
	if d.exitCode && len(result.Tables) > 0 {
		return errFaults
	}
	return nil
}

// projectAround gives the project above a folder, and the folder's name in it, if its settings say how the files there
// are read. Otherwise, or if the revision cannot give that project, the folder stands alone.
func (d *differ) projectAround(s side) (path, within string) {
	p := project.Load(s.path, project.Flags{}, &diag.List{})
	if p == nil {
		return s.path, ""
	}
	other := cmp.Or(p.Overlooked(sources.IsSource), p.TextOwner())
	within, isAbove := under(other, p.Folder)
	if other == "" || !isAbove {
		return s.path, ""
	}
	path = filepath.Join(s.path, p.Name(other))
	if _, err := diff.Checkout(s.revision, path, filepath.Join(d.scratch, "trial")); err != nil {
		return s.path, ""
	}
	return path, norm.NFC.String(filepath.ToSlash(within))
}

func (d *differ) report(s side, faults ...*diag.Diagnostic) {
	for _, fault := range faults {
		fault.Place.File = s.name(fault.Place.File)
		d.faults.Add(fault)
	}
}

// read returns nil if it reports a fault. A lone file's table is named after model.
func (d *differ) read(ctx context.Context, s side, model, scratch string) (_ *diff.Version, err error) {
	path := s.path
	if s.revision != "" {
		path, err = diff.Checkout(s.revision, s.path, scratch)
		if err != nil {
			const message = "%s is not a file or a folder, and cannot be read as a git revision: %w"
			return nil, fmt.Errorf(message, s.revision, err)
		}
		if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
			return diff.FromPacks(nil), nil
		}
	}
	if s.isFolder {
		return d.readFolder(ctx, s, path), nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		d.report(s, project.Unreadable(path, err))
		return nil, nil
	}
	extension := sources.Extension(path)
	hasMagic := bytes.HasPrefix(data, []byte(reader.Magic)) || envelope.IsEncrypted(data)
	if extension == ".bytes" || extension == ".bin" || hasMagic {
		return d.readPacks(s, path), nil
	}
	if extension == project.CatalogExtension {
		return diff.FromCatalog(model, data), nil
	}
	if sources.IsDocument(extension) {
		return nil, fmt.Errorf("%s cannot be read without its project's types: compare the project's folder", s.path)
	}
	return diff.FromFile(ctx, path, model, data, d.encoding), nil
}

func (d *differ) readFolder(ctx context.Context, s side, folder string) *diff.Version {
	var faults diag.List
	p := project.Load(folder, project.Flags{}, &faults)
	d.report(s, faults.Items...)
	if p == nil {
		return nil
	}
	if !p.HasFile && len(p.Files(sources.IsSource, &diag.List{})) == 0 {
		return d.readPacks(s, folder)
	}
	d.projectLanguage = p.Language
	version := diff.FromSources(ctx, p)
	if d.within != "" {
		version.Narrow(d.within)
	}
	return version
}

func (d *differ) readPacks(s side, path string) *diff.Version {
	tables, fault := packs.ReadLocales(path, d.keyOf(path))
	version := diff.FromPacks(nil)
	if fault == nil {
		version, fault = diff.FromLocalised(path, tables)
	}
	if fault != nil && fault.Code != diag.NoPacks {
		fault.Place.File, _ = filepath.Rel(path, fault.Place.File) // it is the path, or in it
		d.report(s, fault)
		return nil
	}
	return version
}

func (d *differ) print(result *diff.Result) {
	wording := diff.Wording{Language: d.language(), MaxRows: d.maxRows}
	switch d.format {
	case "json":
		d.printJSON(result)
	case "markdown":
		fmt.Fprint(d.stdout, wording.Markdown(result))
	default:
		fmt.Fprint(d.stdout, wording.Text(result))
	}
	if len(result.Tables) == 0 {
		d.say(diag.SayNoDifferences)
	}
	for _, name := range result.Reordered {
		d.say(diag.SayRowsReordered, string(name))
	}
	for _, name := range result.ReorderedMaps {
		d.say(diag.SayEntriesReordered, string(name))
	}
}
