package watch

import (
	"path/filepath"
	"slices"
	"strings"

	"sheetpack/internal/build"
	"sheetpack/internal/emit/backends"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/project"
	"sheetpack/internal/project/lock"
	"sheetpack/internal/source/sources"
)

const templateExtension = ".tmpl"

// Subjects lists what is watched, for the command's help.
func Subjects() []string {
	return []string{
		"the workbooks, text tables, documents and declarations in the source folders, also through links",
		project.FileName + ", luban.conf, " + lock.FileName + ", key files and the game's assembly",
		"the " + templateExtension + " files of the targets' templates, and the PO files of the locales",
		"the names of the assets, and the images that a target converts",
		"the outputs, which it restores if they are changed or deleted",
	}
}

// scope is the part of a project's settings that decides what is watched. Its paths are absolute.
type scope struct {
	sources   []string
	exclude   []string // patterns
	templates []string
	keys      []string // and assemblies, and luban.conf
	text      string   // the folder of PO files, if the project has locales
	assets    string
	hasImages bool // some target converts the images among the assets
	outputs   []string
	lock      string
}

func scopeOf(p *project.Project) scope {
	s := scope{exclude: p.Exclude, assets: p.Assets, lock: p.LockPath}
	for _, source := range slices.Concat(p.Sources, p.Overlays) {
		s.sources = append(s.sources, p.Path(source))
	}
	if p.Luban != nil {
		s.keys = append(s.keys, p.Path(p.Luban.File))
	}
	if p.Text != nil {
		s.text = p.Path(p.Text.Folder)
	}
	for _, target := range p.Targets {
		s.outputs = append(s.outputs, target.Data, target.Code)
		if target.Templates != "" {
			s.templates = append(s.templates, p.Path(target.Templates))
		}
		if target.AssemblyFile != "" {
			s.keys = append(s.keys, target.AssemblyFile)
		}
		if target.KeyFile != nil {
			s.keys = append(s.keys, p.Path(*target.KeyFile))
		}
		if backends.FormatOf(target).CopiesAssets {
			s.assets = p.ContentRoot()
			s.hasImages = true
		}
	}
	return s
}

// sourceTrees lists the folders of sources and templates, as they are at this moment.
func (s scope) sourceTrees(p *project.Project, isOutput func(path string) bool) (inputs []*folder) {
	isExcluded := func(path string) bool {
		matches := func(pattern string) bool { return project.Matches(pattern, p.Name(path)) }
		return slices.ContainsFunc(s.exclude, matches)
	}
	forSources := &rule{
		skips: func(path string) bool { return isOutput(path) || isExcluded(path) || p.IsEditorsOwn(path) },
		reads: func(name string) bool { return sources.IsSource(extensionOf(name)) },
	}
	for _, path := range s.sources {
		inputs = append(inputs, newTree(path, forSources))
	}
	if s.text != "" {
		isCatalog := func(name string) bool { return extensionOf(name) == project.CatalogExtension }
		inputs = append(inputs, newTree(s.text, &rule{skips: isOutput, reads: isCatalog}))
	}
	forTemplates := &rule{
		skips: isOutput,
		reads: func(name string) bool { return extensionOf(name) == templateExtension },
	}
	for _, path := range s.templates {
		inputs = append(inputs, newTree(path, forTemplates))
	}
	return inputs
}

func (s scope) assetTree(p *project.Project, root string, isOutput func(path string) bool) *folder {
	return newTree(root, &rule{
		skips:      func(path string) bool { return isOutput(path) || isEditorsFile(path) || p.IsEditorsOwn(path) },
		reads:      func(name string) bool { return s.hasImages && xnaname.IsConverted(name) },
		listsNames: true,
	})
}

// namesContent reports whether some field names a texture or an external asset. Without an asset root, a build looks
// for those among the sources.
func namesContent(result *build.Result) bool {
	isContent := func(f *schema.Field) bool { return xnaname.NamesImage(f.Tags) || f.Tags.Has("external") }
	for _, built := range result.Targets {
		for _, table := range built.Schema.Tables {
			if slices.ContainsFunc(schema.Reachable(table.Fields), isContent) {
				return true
			}
		}
	}
	return false
}

// isEditorsFile is true of what an engine's editor keeps beside assets, and writes beside each new output.
func isEditorsFile(path string) bool {
	return strings.HasSuffix(path, ".meta") || strings.HasSuffix(path, ".tmp")
}

func extensionOf(name string) string { return strings.ToLower(filepath.Ext(name)) }
