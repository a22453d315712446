// Package csharp embeds the C# pack reader, which the generator writes out beside the code it makes.
package csharp

import "embed"

// Sources each hold one block of the namespace Sheetpack, with their using directives inside it. So they can be
// joined into one file and moved into a game's namespace, and no type of the game can hide one that they use.
// Those in optional are only for a game that has the types which they serve.
//
//go:embed *.cs optional/*.cs
var Sources embed.FS
