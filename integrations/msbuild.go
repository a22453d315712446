package integrations

import _ "embed"

// TargetsName is the file that a game's .csproj imports to run sheetpack. It lies beside the project file.
const TargetsName = "Sheetpack.targets"

// The output folders that it expects unless it is told of others.
const (
	TargetsData = "generated/Content"
	TargetsCode = "generated/Code"
)

//go:embed msbuild/Sheetpack.targets
var Targets []byte
