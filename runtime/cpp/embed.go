// Package cpp embeds the C++ pack reader, which the generator writes out beside the code it makes.
package cpp

import "embed"

// Sources are headers that each open the namespace sheetpack once, which the generator moves into a target's own.
// They use no name that windows.h, Unreal, Qt or Apple's headers define as a macro, such as max, check or slots.
//
//go:embed *.hpp
var Sources embed.FS
