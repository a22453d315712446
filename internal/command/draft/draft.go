// Package draft guesses type declarations from documents that have none, for init to write and a person to correct.
package draft

import (
	"cmp"
	"os"
	"path"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/project"
	"sheetpack/internal/snapshot"
	"sheetpack/internal/source/document"
	"sheetpack/internal/source/sources"
	"sheetpack/internal/source/typesfile"
	"sheetpack/internal/support/lazy"
)

// Draft is what makes a project's untyped documents build.
type Draft struct {
	Types    []byte   // a types file, or nothing
	Settings []string // lines for [sheets]
	Assets   string   // the folder that paths of images start at, if that is not the content root
	Files    map[string]bool
	Faults   diag.List // of the files that could not be read, and so were not drafted
	// Content means that there is XnaContent or a texture, so that XNB is the likely format.
	Content bool

	// For a draft from an assembly.
	Textures   []string  // patterns of the images that the game's readers load, and no document names
	IgnoreCase bool      // some path names its file only where letter case does not count
	Warnings   diag.List // of the members that were passed over
}

type drafter struct {
	Draft
	project  *project.Project
	declared []*schema.Struct
	enums    []*schema.Enum
	taken    map[string]bool // the names of types and tables, in lower case
	records  []*record
	families
	imageRoots []string   // where the paths of textures may start
	keyed      []keyedMap // the maps of the document type being drafted, which its fields may link to
}

func newDrafter(p *project.Project, result *snapshot.Snapshot) *drafter {
	d := &drafter{project: p, declared: result.Schema.Structs, enums: result.Schema.Enums, taken: map[string]bool{}}
	d.Files = map[string]bool{}
	for _, declared := range d.declared {
		d.taken[strings.ToLower(declared.Name)] = true
	}
	for _, enum := range result.Schema.Enums {
		d.taken[strings.ToLower(enum.Name)] = true
	}
	for _, table := range result.Schema.Tables {
		d.taken[strings.ToLower(table.Name)] = true
	}
	return d
}

// Documents drafts the types of the documents that a build could not place.
func Documents(p *project.Project, result *snapshot.Snapshot) Draft {
	if result.Schema == nil {
		return Draft{}
	}
	d := newDrafter(p, result)
	tops := d.untyped(result)
	d.findFamilies(tops)
	for _, group := range groupAlike(slices.DeleteFunc(slices.Clone(tops), statesType)) {
		d.draftGroup(group)
	}
	for _, top := range tops {
		if statesType(top) {
			xnaname.ParseTypeName(top.Type()).Spell(d.nameOfStated) // declares the items even of an empty list
		}
	}
	for i := 0; i < len(d.records); i++ {
		d.describe(d.records[i])
	}
	d.Types = d.render(typesfile.GuessedMark + " Check each name and type: this file is yours to edit.")
	return d.Draft
}

func statesType(top document.Element) bool {
	return top.XnaContent || top.Kind() == document.Object && top.Type() != ""
}

var (
	toolFile = lazy.Regexp(`(?i)(^|/)((bin|obj|packages|projectsettings|library|temp)/|` +
		`(package(-lock)?|packages\.lock|[jt]sconfig.*|global|composer|launchsettings|appsettings.*|omnisharp|` +
		`dotnet-tools|compile_commands|cmakepresets|manifest|renovate|biome|deno|` +
		`.*\.(deps|runtimeconfig|schema|sln))\.json$)`)
	toolRoot = lazy.Regexp(`^(Project|project|Solution|configuration|doc|manifest|packages?|Package|linker|` +
		`Directives|plist|svg|html|assembly|module|component|testsuites?|coverage|RuleSet|xsd?:schema|xsl:stylesheet)$`)
)

// untyped parses the documents that have no type, except those that plainly belong to other tools.
func (d *drafter) untyped(result *snapshot.Snapshot) (tops []document.Element) {
	lacksType, placed := map[string]bool{}, map[string]bool{}
	for _, fault := range result.Faults.Items {
		if fault.Code == diag.NotData || fault.Code == diag.UndeclaredAssetType {
			lacksType[fault.Place.File] = true
		}
	}
	for _, table := range result.Tables {
		plan := table.Plan
		for _, planned := range plan.Documents {
			placed[planned.File] = true
		}
	}
	for _, file := range d.project.Files(sources.IsDocument, &diag.List{}) {
		if placed[file.Name] || !lacksType[file.Name] && result.Faults.Dropped == 0 {
			continue
		}
		if d.project.IsGamesAsset(file) { // a skeleton, an atlas or a library's settings
			continue
		}
		data, _ := os.ReadFile(file.Path) // the build has said what is wrong with one that cannot be read
		parsed, fault := sources.ParseDocument(file.Name, data, d.project.Stated(file.Name).Layout(""))
		if fault != nil {
			if !isToolFile(file.Name) {
				d.Faults.Add(fault)
			}
			continue
		}
		top, found := parsed.Top()
		isTools := isToolFile(file.Name) || isToolsYAML(top) || toolRoot().MatchString(top.Name()) ||
			strings.Contains(top.Note("$schema"), "schemastore.org")
		if found && (parsed.XnaContent && top.Type() != "" || !parsed.XnaContent && !isTools && top.HasChildren()) {
			tops, d.Files[file.Name], d.Content = append(tops, top), true, d.Content || parsed.XnaContent
		}
	}
	return tops
}

// groupAlike puts together XML files with one root, and JSON objects of one folder that share most of their members.
func groupAlike(tops []document.Element) (groups [][]document.Element) {
	for _, top := range tops {
		alike := slices.IndexFunc(groups, func(group []document.Element) bool {
			first := group[0]
			if top.Kind() != document.Object {
				return top.Kind() == document.Tag && top.Name() == first.Name()
			}
			isBeside := path.Dir(first.File) == path.Dir(top.File)
			return first.Kind() == document.Object && isBeside && shareMostMembers(first, top)
		})
		if alike < 0 {
			alike, groups = len(groups), append(groups, nil)
		}
		groups[alike] = append(groups[alike], top)
	}
	return groups
}

func shareMostMembers(a, b document.Element) bool {
	names := map[string]bool{}
	for child := range a.Children() {
		names[child.Name()] = true
	}
	shared, count := 0, 0
	for child := range b.Children() {
		if count++; names[child.Name()] {
			shared++
		}
	}
	return 2*shared > max(len(names), count)
}

// draftGroup drafts the type of documents that do not state it, and the settings that give it to them.
func (d *drafter) draftGroup(tops []document.Element) {
	first, members := tops[0], membersOf(tops)
	stem := path.Base(xnaname.AssetName(first.File))
	if folder := path.Dir(first.File); len(tops) > 1 && folder != "." {
		stem = singular(path.Base(folder), "")
	}
	stated := strings.TrimSuffix(d.project.Stated(first.File).Layout("").Type, "[]")
	rows := childrenOf(tops)
	isOneList := len(tops) == 1 && len(members) == 1 && first.Kind() != document.Object
	isTable := isOneList && (members[0].repeated || first.Kind() == document.Array) &&
		!slices.ContainsFunc(rows, func(row document.Element) bool {
			return !row.HasChildren() || row.Kind() == document.Array || row.Type() != ""
		})
	switch {
	case isTable:
		d.state(tops, "type", d.addTop(cmp.Or(stated, rows[0].Name(), singular(stem, "Row")), rows, "")+"[]")
		if key := keyOf([][]document.Element{rows}); key == nil {
			d.Settings = append(d.Settings, diag.Fix{Key: "key", Value: "[]"}.Line(first.File))
		} else {
			d.state(tops, "key", fieldName(key.name))
		}
	case first.Kind() == document.Tag:
		d.addTop(cmp.Or(stated, first.Name()), tops, "element="+quote(first.Name()))
	case first.Kind() == document.Array || isMap(tops):
		d.state(tops, "type", d.typeOf(stem, tops, &record{}).text)
	default:
		d.state(tops, "type", d.addTop(cmp.Or(stated, stem), tops, ""))
	}
}

// addTop declares the struct of whole documents or rows, unless an earlier run has and only its setting is lacking.
func (d *drafter) addTop(name string, instances []document.Element, tags string) string {
	earlier := xnaname.FindStruct(d.declared, typeName(name))
	if earlier != nil && tags == "" && len(earlier.Fields) == len(membersOf(instances)) {
		return earlier.Name
	}
	r := &record{name: d.claim(name), instances: instances, tags: tags, isTop: tags != ""}
	d.records = append(d.records, r)
	d.describe(r)
	return r.name
}

// state adds a setting for the documents: one line if they are all that their folder holds of their kind.
func (d *drafter) state(tops []document.Element, key, value string) {
	var patterns []string
	for _, top := range tops {
		if key != "type" || d.project.Stated(top.File).Layout("").Type == "" {
			patterns = append(patterns, top.File)
		}
	}
	folder, extension := path.Dir(tops[0].File), path.Ext(tops[0].File)
	entries, _ := os.ReadDir(d.project.Path(folder)) // it has just been read
	entries = slices.DeleteFunc(entries, func(entry os.DirEntry) bool { return path.Ext(entry.Name()) != extension })
	isWholeFolder := len(patterns) > 1 && len(patterns) == len(entries)
	if isWholeFolder && folder != "." && !strings.ContainsAny(folder, "*?[]{}") {
		patterns = []string{folder + "/*" + extension}
	}
	for _, pattern := range patterns {
		d.Settings = append(d.Settings, diag.Fix{Key: key, Value: diag.Quote(value)}.Line(pattern))
	}
}
