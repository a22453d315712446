package protocs_test

import (
	"os"
	"path/filepath"
	"testing"

	"sheetpack/internal/support/testkit"
	"sheetpack/internal/support/testkit/dotnet"
)

// TestExistingGame covers what a game that has its own classes asks for: decimals and chars, times in protobuf-net's
// forms, names as typed, and CONFIG_ classes.
func TestExistingGame(t *testing.T) {
	t.Parallel()
	game := testkit.Copy(t, "internal/emit/codegen/protocs/testdata/game")
	testkit.Sheetpack(t, "build", game)
	for _, platform := range dotnet.Platforms() {
		t.Run(string(platform), func(t *testing.T) {
			t.Parallel()
			program, isReal := buildWithProtobufNet(t, platform, []string{game}, "-checked")
			arguments := []string{filepath.Join(game, "generated")}
			if isReal {
				arguments = append(arguments, "through protobuf-net")
			}
			if got := program.Output(t, arguments...); got != "passed" {
				t.Errorf("the game printed:\n%s", got)
			}
		})
	}
}

// buildWithProtobufNet compiles against stubs, unless SHEETPACK_PROTOBUF_NET names a protobuf-net.dll for .NET.
func buildWithProtobufNet(
	t *testing.T, platform dotnet.Platform, sources []string, options ...string,
) (program *dotnet.Program, isReal bool) {
	library := os.Getenv("SHEETPACK_PROTOBUF_NET")
	if library == "" || platform != dotnet.Net {
		return dotnet.Build(t, platform, append(sources, "testdata/stubs"), options...), false
	}
	program = dotnet.Build(t, platform, sources, append(options, "-reference:"+library)...)
	testkit.Write(t, filepath.Join(filepath.Dir(program.Path), filepath.Base(library)), testkit.Read(t, library))
	return program, true
}
