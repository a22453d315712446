package backends

import (
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/output"
	"sheetpack/internal/project"
)

// checkSettings reports the settings of a target that its language or format cannot follow.
func checkSettings(t *project.Target, faults *diag.List) {
	report := func(code diag.Code, args ...string) {
		faults.Add(diag.New(code, diag.Place{File: project.FileName}, args...).WithPath(t.Name))
	}
	xnb, protobuf := t.Format == "xnb", t.Format == "protobuf"
	if t.Bundled(false) && (xnb || t.Format == "dgconfig") {
		report(diag.BadTarget, "bundle", "true", "false")
	}
	if t.BundleName != "" && !output.IsPlainPath(t.BundleName) {
		report(diag.BadBundleName, diag.Quote(t.BundleName))
	}
	if ending := t.Extension; ending != "" && (ending[0] != '.' || strings.Contains(ending, "/") || !output.IsPlainPath("table"+ending)) {
		report(diag.BadExtension, diag.Quote(ending))
	}

	csharp := t.Lang == "csharp" && (protobuf || t.Format == "pack")
	typeScript := t.Lang == "typescript" && t.Format == "pack"
	templated := t.Templates != "" // a team's templates can use the namespace and the engine's types
	for _, setting := range []struct {
		name           string
		stated, heeded bool
		needs          string
	}{
		{"bundle_name", t.BundleName != "", t.Bundled(protobuf), `bundle = true`},
		{"namespace", t.Namespace != nil, !typeScript || templated, `lang = "csharp" / "go"`},
		{"engine", t.Engine != "", csharp || templated || xnb && t.Engine == "xna", `lang = "csharp", format = "pack" / "protobuf"`},
		{"enum_objects", t.EnumObjects, typeScript, `lang = "typescript", format = "pack"`},
		{"protobuf_net", t.ProtobufNet, csharp && protobuf, `lang = "csharp", format = "protobuf"`},
		{"assembly", t.Assembly != "", xnb, `format = "xnb"`},
		{"reflective", t.Reflective, xnb, `format = "xnb"`},
	} {
		if setting.stated && !setting.heeded {
			report(diag.UnusedSetting, setting.name, setting.needs)
		}
	}
}
