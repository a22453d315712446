package codegen_test

import (
	"strings"
	"testing"

	"sheetpack/internal/support/testkit"
)

func TestSettingsAreFollowedOrReported(t *testing.T) {
	for settings, want := range map[string]string{
		`format = "dgconfig", bundle = true`:                     "error[bad-target]: bundle cannot be true",
		`format = "xnb", bundle = true`:                          "error[bad-target]: bundle cannot be true",
		`bundle = true, bundle_name = "../outside"`:              "error[bad-bundle-name]",
		`extension = "dat"`:                                      "error[bad-extension]",
		`extension = "./x"`:                                      "error[bad-extension]",
		`bundle_name = "all"`:                                    "warning[unused-setting]: bundle_name",
		`format = "protobuf", bundle = false, bundle_name = "a"`: "warning[unused-setting]: bundle_name",
		`lang = "typescript", namespace = "Game"`:                "warning[unused-setting]: namespace",
		`lang = "go", engine = "unity"`:                          "warning[unused-setting]: engine",
		`enum_objects = true`:                                    "warning[unused-setting]: enum_objects",
		`protobuf_net = true`:                                    "warning[unused-setting]: protobuf_net",
		`assembly = "Game"`:                                      "warning[unused-setting]: assembly",
		`reflective = true`:                                      "warning[unused-setting]: reflective",

		`format = "protobuf", bundle_name = "a", protobuf_net = true, engine = "unity"`: "",
		`lang = "typescript", enum_objects = true, extension = ".pack.bin"`:             "",
		`format = "dgconfig", bundle = false, namespace = "Game"`:                       "",
		`format = "xnb", assembly = "Game", engine = "xna"`:                             "",
	} {
		folder := testkit.Folder(
			t,
			map[string]string{
				"Items.csv":      "ID,Price\nint,int\n1,2\n",
				"sheetpack.toml": "targets.game = { " + settings + " }",
			},
		)
		report, passed := testkit.Report(t, "build", folder)
		if !strings.Contains(report, want) || strings.Contains(report, "sheetpack.toml") != (want != "") ||
			passed == strings.HasPrefix(want, "error") {
			t.Errorf("%s: want %q, got\n%s", settings, want, report)
		}
	}
}
