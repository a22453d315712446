package conf

import (
	"maps"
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
func (c *Conf) CheckOptions(faults *diag.List) {
	followed := []string{AssetRoot, FilePattern, NamespaceFormat, TableFormat, ValueTypeFormat}
	for _, name := range slices.Sorted(maps.Keys(c.Options)) {
		value := c.Options[name]
		last := name[strings.LastIndexByte(name, '.')+1:]
		namesPlugIn := name == Importer || last == "beanSchemaLoader"
		isBuiltIn := slices.Contains([]string{"", "default", None}, value)
		switch {
		case namesPlugIn && !isBuiltIn, name == convertsText && c.Texts().Converts:
			faults.Add(diag.New(diag.LubanUnsupported, c.Place(), name+"="+value))
		case !namesPlugIn && !slices.Contains(followed, name):
			faults.Add(diag.New(diag.LubanUnusedOption, c.Place(), name))
		}
	}
}

const convertsText = "l10n.convertTextKeyToValue"

// Texts is what the options say about the values of the type text.
type Texts struct {
	Input    string // the table of texts, written as a table's input is; empty if there is none
	KeyField string
	Language string // the field that has the texts of the language to build
	Converts bool   // a value is replaced by its text in that language
}

// Texts has nothing unless a provider is named, as in Luban.
func (c *Conf) Texts() Texts {
	if c.Options["l10n.provider"] == "" {
		return Texts{}
	}
	converts := strings.ToLower(c.Options[convertsText])
	return Texts{
		Input:    c.Path(c.Options["l10n.textFile.path"]),
		KeyField: c.Options["l10n.textFile.keyFieldName"],
		Language: c.Options["l10n.textFile.languageFieldName"],
		Converts: converts == "1" || converts == "true",
	}
}
