// Package project reads sheetpack.toml, or makes its settings from the command line, and lists a project's files.
package project

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/pelletier/go-toml/v2"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/layout/luban/conf"
	"sheetpack/internal/model/locale"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project/lock"
	"sheetpack/internal/source/text"
)

const FileName = "sheetpack.toml"

type Project struct {
	FS       fs.FS  // where its files are read; see PathIn
	Folder   string // absolute
	HasFile  bool
	Sources  []string // folders, relative to Folder
	Exclude  []string
	Assets   string // absolute, or empty
	Language string // of diagnostics
	Targets  []*Target
	Replaced []*Target        // the project file's, if flags have taken their place
	Groups   []string         // of the team's own, which need no target
	Overlays []string         // every target's, as names in the project
	Text     *locale.Settings // nil for a project in one language
	LockPath string           // empty if there is nowhere to keep one
	// IgnoreCase lets the path of an asset differ from its file in letter case.
	IgnoreCase bool

	// Luban describes the project, if it is read by a luban.conf. IdleConf names one that it is not read by.
	Luban    *conf.Conf
	IdleConf string

	assetPaths string

	text    string // of the project file
	sheets  patterns
	layouts map[string]layout.Layout // by name, each on top of the one that it names
}

// Flags describe one target on the command line. They replace the project file's targets.
type Flags struct{ Out, Lang, Format, Group, Locale, Overlays string }

type file struct {
	Sources    []string                  `toml:"sources"`
	Exclude    []string                  `toml:"exclude"`
	Groups     []string                  `toml:"groups"`
	Assets     string                    `toml:"assets"`
	IgnoreCase bool                      `toml:"ignore_case"`
	AssetPaths string                    `toml:"asset_paths"`
	Language   string                    `toml:"language"`
	Targets    map[string]*Target        `toml:"targets"`
	Text       *locale.Settings          `toml:"text"`
	Layout     string                    `toml:"layout"`
	Layouts    map[string]map[string]any `toml:"layouts"`
	Sheets     map[string]map[string]any `toml:"sheets"`
	Luban      conf.Settings             `toml:"luban"`
}

// Load reads the project in a folder on disk. It returns nil if the project file is too faulty to go on.
func Load(folder string, flags Flags, faults *diag.List) *Project {
	folder, _ = filepath.Abs(folder) // fails only without a working directory, and then so does all else
	return Open(Disk{}, folder, flags, faults)
}

// Open is Load for any file system.
func Open(files fs.FS, folder string, flags Flags, faults *diag.List) *Project {
	p := &Project{FS: files, Folder: folder, Sources: []string{"."}}
	data, err := p.ReadFile(filepath.Join(folder, FileName))
	p.HasFile = !errors.Is(err, fs.ErrNotExist)
	if p.HasFile && err != nil {
		faults.Add(Unreadable(FileName, err))
		return nil
	}
	var stated file
	before := faults.Errors
	if p.HasFile {
		p.text = text.Plain(data)
		decode(p.text, &stated, faults)
		p.LockPath = filepath.Join(folder, lock.FileName)
	}
	if len(stated.Sources) > 0 {
		p.Sources = stated.Sources
	}
	if stated.Assets != "" {
		p.Assets = p.Path(stated.Assets)
	}
	p.readAssetPaths(stated.AssetPaths, faults)
	p.Exclude = stated.Exclude
	p.IgnoreCase = stated.IgnoreCase
	p.Language = stated.Language
	p.readSettings(&stated, faults)
	p.Groups = splitGroups(stated.Groups...)
	p.chooseTargets(stated.Targets, flags, faults)
	p.followLuban(&stated, flags, faults)
	p.noteOverlays(faults)
	p.readText(stated.Text, faults)
	if faults.Errors > before {
		return nil
	}
	return p
}

// OfFile makes a project of one file that is in memory.
func OfFile(name string, data []byte, settings layout.Layout) *Project {
	folder := string(filepath.Separator)
	return &Project{
		FS:      fstest.MapFS{name: {Data: data}},
		Folder:  folder,
		Sources: []string{"."},
		sheets:  indexPatterns([]*pattern{{text: "*", settings: settings}}),
	}
}

func decode(text string, into *file, faults *diag.List) {
	decoder := toml.NewDecoder(strings.NewReader(text))
	err := decoder.DisallowUnknownFields().Decode(into)
	locate := func(fault *toml.DecodeError) diag.Place {
		row, column := fault.Position()
		return diag.Place{File: FileName, Row: row, Column: column}
	}
	if unknown, is := errors.AsType[*toml.StrictMissingError](err); is {
		for _, fault := range unknown.Errors {
			name := fault.Key()[len(fault.Key())-1]
			known := slices.Concat(keysOf[file](), keysOf[Target](), keysOf[OwnType](), keysOf[conf.Settings](),
				keysOf[Textures](), keysOf[locale.Settings]())
			faults.Add(diag.New(diag.UnknownSetting, locate(&fault), name).Suggest(name, known))
		}
	} else if fault, is := errors.AsType[*toml.DecodeError](err); is {
		faults.Add(diag.New(diag.BadProjectFile, locate(fault), strings.TrimPrefix(fault.Error(), "toml: ")))
	} else if err != nil {
		cause := strings.TrimPrefix(err.Error(), "toml: ")
		faults.Add(diag.New(diag.BadProjectFile, diag.Place{File: FileName}, cause))
	}
}

// keysOf lists the project file's keys for a struct.
func keysOf[T any]() []string {
	var keys []string
	for field := range reflect.TypeFor[T]().Fields() {
		keys = append(keys, field.Tag.Get("toml"))
	}
	return keys
}

func (p *Project) chooseTargets(stated map[string]*Target, flags Flags, faults *diag.List) {
	for _, name := range slices.Sorted(maps.Keys(stated)) {
		stated[name].Name = name
		stated[name].readGroup(faults)
		p.addTarget(stated[name], filepath.Join(p.Folder, "generated", name))
	}
	if flags != (Flags{}) {
		p.Replaced = p.Targets
		p.Targets = nil
	}
	if len(p.Targets) > 0 {
		return
	}
	out := filepath.Join(p.Folder, "generated")
	if flags.Out != "" {
		out, _ = filepath.Abs(flags.Out)
		p.LockPath = cmp.Or(p.LockPath, filepath.Join(out, lock.FileName))
	}
	t := &Target{Lang: flags.Lang, Format: flags.Format, Group: flags.Group}
	if flags.Locale != "" {
		t.Locales = strings.Split(flags.Locale, ",")
	}
	if flags.Overlays != "" {
		t.Overlays = strings.Split(flags.Overlays, ",")
	}
	p.addTarget(t, out)
}

// addTarget makes a target's output folders absolute.
func (p *Project) addTarget(t *Target, out string) {
	t.Group = schema.TargetGroup(splitGroups(t.Group))
	t.IgnoreCase = p.IgnoreCase
	t.Data = p.Path(cmp.Or(t.Data, filepath.Join(out, "data")))
	t.Code = p.Path(cmp.Or(t.Code, filepath.Join(out, "code")))
	if extension := filepath.Ext(t.Assembly); extension == ".dll" || extension == ".exe" {
		t.AssemblyFile = p.Path(t.Assembly)
		t.Assembly = strings.TrimSuffix(filepath.Base(t.AssemblyFile), extension)
	}
	p.Targets = append(p.Targets, t)
}

// Path resolves a path that the project file gives, with either kind of slash.
func (p *Project) Path(path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(p.Folder, strings.ReplaceAll(path, `\`, "/"))
}

// ContentRoot is the folder from which assets are named: the asset root, else the first source folder.
func (p *Project) ContentRoot() string { return cmp.Or(p.Assets, p.Path(p.Sources[0])) }

// Unreadable reports a failure of the file system, without repeating the path.
func Unreadable(name string, err error) *diag.Diagnostic {
	if failure, is := errors.AsType[*fs.PathError](err); is {
		err = failure.Err
	}
	return diag.New(diag.CannotRead, diag.Place{File: name}, err.Error())
}
