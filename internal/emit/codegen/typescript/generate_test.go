package typescript

import (
	"path/filepath"
	"strings"
	"testing"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project"
	"sheetpack/internal/support/testkit"
)

func generate(templates map[string]string, fields ...string) (map[string]string, *diag.List) {
	items := &schema.Table{Name: "Items", File: "Items", Shape: schema.Keyless}
	for _, name := range fields {
		items.Fields = append(
			items.Fields,
			&schema.Field{Name: name, Comment: "In gold.", Type: &schema.Type{Kind: schema.Int32}},
		)
	}
	r := &codegen.Request{
		Schema:    &schema.Schema{Tables: []*schema.Table{items}},
		Target:    &project.Target{},
		Templates: templates,
		Faults:    &diag.List{},
	}
	files := map[string]string{}
	for _, file := range Generate(r) {
		files[file.Path] = string(file.Data)
	}
	return files, r.Faults
}

func TestCommentsAndTemplates(t *testing.T) {
	files, faults := generate(map[string]string{"index.ts.tmpl": "// {{len .Tables}} table"}, "price")
	if faults.Errors > 0 || !strings.Contains(files["types.ts"], "  /** In gold. */\n  get price(): number;\n") ||
		files["index.ts"] != codegen.Header+"// 1 table" {
		t.Errorf("faults %v in\n%s%s", faults.Items, files["index.ts"], files["types.ts"])
	}
}

func TestFaults(t *testing.T) {
	_, collision := generate(nil, "toJSON", "toJSON_")
	_, badTemplate := generate(map[string]string{"types.ts.tmpl": "{{.Missing}}"})
	for want, faults := range map[diag.Code]*diag.List{diag.NameCollision: collision, diag.BadTemplate: badTemplate} {
		if len(faults.Items) != 1 || faults.Items[0].Code != want {
			t.Errorf("got %v, want %s", faults.Items, want)
		}
	}
}

// The types of even the conformance project add nothing to a game.
func TestTypesCostNoCode(t *testing.T) {
	t.Parallel()
	out := t.TempDir()
	build(t, testkit.Copy(t, "testdata", "conformance"), out, "")
	typeCheck(t, out, filepath.Join("code", "index.ts"))
	if code := testkit.Run(
		t,
		out,
		npmTool(t, ".bin/esbuild"),
		filepath.Join("code", "types.ts"),
		"--minify",
	); strings.TrimSpace(
		code,
	) != "" {
		t.Errorf("types.ts compiles to %s", code)
	}
}
