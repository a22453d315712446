// Package lua embeds the Lua pack reader, which the generator writes out beside the code it makes.
package lua

import "embed"

// Sources are modules that require each other by name. All but native.lua are in the syntax of Lua 5.1.
//
//go:embed *.lua
var Sources embed.FS
