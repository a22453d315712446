package backends

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/format"
	"sheetpack/internal/output"
	"sheetpack/internal/project"
)

// optionalSetting is one that only some formats and generators follow. They list its name.
type optionalSetting struct {
	name        string
	stated      bool
	inTemplates bool // a team's own templates can use it too
}

func optionalSettings(t *project.Target) []optionalSetting {
	return []optionalSetting{
		{name: "namespace", stated: t.Namespace != nil, inTemplates: true},
		{name: "engine", stated: t.Engine != "", inTemplates: true},
		{name: "enum_objects", stated: t.EnumObjects},
		{name: "interfaces", stated: t.Interfaces},
		{name: "by_name", stated: t.ByName},
		{name: "protobuf_net", stated: t.ProtobufNet != nil && *t.ProtobufNet},
		{name: "bcl_types", stated: t.BCLTypes},
		{name: "config_classes", stated: t.ConfigClasses},
		{name: "member_names", stated: t.MemberNames != ""},
		{name: "types", stated: len(t.Types) > 0},
		{name: "assembly", stated: t.Assembly != ""},
		{name: "reflective", stated: t.Reflective},
		{name: "existing_classes", stated: t.ExistingClasses},
		{name: "premultiply_alpha", stated: t.PremultiplyAlpha != nil},
		{name: "mipmaps", stated: t.Mipmaps != nil},
		{name: "color_key", stated: t.ColorKey != nil},
		{name: "textures", stated: t.Textures != nil},
	}
}

// checkSettings reports the settings of a target that its language or format cannot follow.
func checkSettings(t *project.Target, faults *diag.List) {
	f := FormatOf(t)
	if t.Bundled(false) && f.Bundling == format.NeverBundled {
		faults.Add(faultIn(t, diag.BadTarget, "bundle", "true", "false"))
	}
	if t.BundleName != "" && !output.IsPlainPath(t.BundleName) {
		faults.Add(faultIn(t, diag.BadBundleName, diag.Quote(t.BundleName)))
	}
	if !isExtension(t.Extension) {
		faults.Add(faultIn(t, diag.BadExtension, diag.Quote(t.Extension)))
	}
	if t.BundleName != "" && !t.Bundled(f.Bundling == format.BundledByDefault) {
		faults.Add(faultIn(t, diag.UnusedSetting, "bundle_name", "bundle = true"))
	}
	for _, setting := range optionalSettings(t) {
		if setting.stated && !isUsed(setting, t) {
			faults.Add(faultIn(t, diag.UnusedSetting, setting.name, followersOf(setting.name, t)))
		}
	}
}

func isExtension(ending string) bool {
	return strings.HasPrefix(ending, ".") && !strings.Contains(ending, "/") && output.IsPlainPath("table"+ending)
}

func isUsed(setting optionalSetting, t *project.Target) bool {
	f := FormatOf(t)
	switch {
	case setting.inTemplates && t.Templates != "":
		return true
	case setting.name == "engine" && t.Engine == f.Engine:
		return true
	case setting.name == "namespace" && generatorOf(f.Name, languageOf(t)).Generate == nil:
		return true // it names the envelope's opener, or a class in an XNB file
	}
	return follows(setting.name, f, languageOf(t))
}

func follows(setting string, f format.Format, language codegen.Language) bool {
	return slices.Contains(f.Settings, setting) || slices.Contains(generatorOf(f.Name, language).Settings, setting)
}

// followersOf words the least change to a target that would give a setting its use.
func followersOf(setting string, t *project.Target) string {
	var ownFormat, ownLanguage, both []string
	for _, f := range formats() {
		for _, language := range languages() {
			if !follows(setting, f, language) || !slices.Contains(readersOf(f), language.Name) {
				continue
			}
			switch {
			case f.Name == t.Format:
				ownFormat = append(ownFormat, strconv.Quote(language.Name))
			case language.Name == t.Lang:
				ownLanguage = append(ownLanguage, strconv.Quote(f.Name))
			default:
				both = append(both, fmt.Sprintf("lang = %q, format = %q", language.Name, f.Name))
			}
		}
	}
	switch {
	case ownFormat != nil:
		return "lang = " + strings.Join(ownFormat, " / ")
	case ownLanguage != nil:
		return "format = " + strings.Join(ownLanguage, " / ")
	}
	return strings.Join(both, " / ")
}
