// Package typescript embeds the TypeScript pack reader, which the generator writes out beside the code it makes.
package typescript

import "embed"

// Sources are modules whose top-level names all differ and whose top-level statements use no import,
// so they can be joined into one file. index.ts lists what that file exports.
// Those in optional are only for a game that has what they serve.
//
//go:embed *.ts optional/*.ts
var Sources embed.FS
