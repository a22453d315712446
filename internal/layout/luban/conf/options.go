package conf

import (
	"maps"
	"path"
	"slices"
	"strings"

	"sheetpack/internal/diag"
)

// The options that change what is read.
const (
	AssetRoot       = "pathValidator.rootDir"
	Importer        = "tableImporter.name"
	FilePattern     = "tableImporter.filePattern"
	NamespaceFormat = "tableImporter.tableNamespaceFormat"
	TableFormat     = "tableImporter.tableNameFormat"
	ValueTypeFormat = "tableImporter.valueTypeNameFormat"
)

// readOptions lets the project file's options outrank those of luban.conf, as the command line's do.
func (c *Conf) readOptions() {
	c.Options = map[string]string{}
	for _, option := range slices.Concat(c.Xargs, c.Settings.Options) {
		name, value, _ := strings.Cut(option, "=")
		c.Options[strings.TrimSpace(name)] = strings.TrimSpace(value)
	}
}

// CheckOptions refuses the options under which Luban would give other data, and lists those that have no effect.
// Those about texts are followed only in a project that has locales.
func (c *Conf) CheckOptions(hasLocales bool, faults *diag.List) {
	followed := []string{AssetRoot, FilePattern, NamespaceFormat, TableFormat, ValueTypeFormat}
	if hasLocales && c.Texts().File != "" {
		followed = append(followed, textProvider, textFile, TextKeyField, textLanguage, convertsText)
	}
	for _, name := range slices.Sorted(maps.Keys(c.Options)) {
		value := c.Options[name]
		last := name[strings.LastIndexByte(name, '.')+1:]
		namesPlugIn := name == Importer || last == "beanSchemaLoader" || name == textProvider && hasLocales
		isBuiltIn := slices.Contains([]string{"", "default", None}, value)
		switch {
		case namesPlugIn && !isBuiltIn, name == convertsText && c.Texts().Converts && !slices.Contains(followed, name):
			faults.Add(diag.New(diag.LubanUnsupported, c.Place(), name+"="+value))
		case !namesPlugIn && !slices.Contains(followed, name):
			faults.Add(diag.New(diag.LubanUnusedOption, c.Place(), name))
		}
	}
}

// The options about the type text.
const (
	textProvider = "l10n.provider"
	textFile     = "l10n.textFile.path"
	TextKeyField = "l10n.textFile.keyFieldName"
	textLanguage = "l10n.textFile.languageFieldName"
	convertsText = "l10n.convertTextKeyToValue"
)

// Texts is what the options say about the values of the type text.
type Texts struct {
	File     string // that has the table of texts; empty if there is none
	Selector string // its sheet, or the way into a document
	KeyField string
	Language string // the field that has the texts of the language to build
	Converts bool   // a value is replaced by its text in that language
}

// Texts has nothing unless a provider is named, as in Luban.
func (c *Conf) Texts() Texts {
	if c.Options[textProvider] == "" {
		return Texts{}
	}
	converts := strings.ToLower(c.Options[convertsText])
	texts := Texts{
		KeyField: c.Options[TextKeyField],
		Language: c.Options[textLanguage],
		Converts: converts == "1" || converts == "true",
	}
	if name, selector := CutSelector(c.Options[textFile]); name != "" {
		texts.File = c.Path(name)
		texts.Selector = selector
	}
	return texts
}

// CutSelector reads sheet@folder/file and folder/sheet@file.
func CutSelector(text string) (name, selector string) {
	before, after, hasSelector := strings.Cut(strings.ReplaceAll(text, `\`, "/"), "@")
	if !hasSelector {
		return before, ""
	}
	folder, selector := path.Split(before)
	return folder + after, selector
}
