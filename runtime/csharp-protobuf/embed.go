// Package csharpprotobuf embeds the C# that generated protobuf classes stand on.
package csharpprotobuf

import "embed"

// Sources are laid out as those of the pack reader are, some of which they need. Those in tables serve only a target
// that has a file for each table, and those in optional only one with the setting that they serve.
//
//go:embed *.cs tables/*.cs optional/*.cs
var Sources embed.FS
