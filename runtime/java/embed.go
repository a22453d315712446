// Package java embeds the Java pack reader, which the generator writes out beside the code it makes.
package java

import "embed"

// Sources are of the package sheetpack, which the generator moves under a game's own.
// Those in optional are only for a game that has what they serve.
//
//go:embed *.java optional/*.java
var Sources embed.FS
