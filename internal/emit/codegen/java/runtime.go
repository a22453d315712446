package java

import (
	"io/fs"
	"path"
	"strings"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/output"
	reader "sheetpack/runtime/java"
)

// runtimePackage is that of the runtime's sources, which go under the target's own.
const runtimePackage = "sheetpack"

func runtimeFiles(packageName string, withLocales bool) (files []output.File) {
	names, _ := fs.Glob(reader.Sources, "*.java") // the pattern is valid
	if withLocales {
		names = append(names, "optional/PackLocalisedTables.java")
	}
	for _, name := range names {
		files = append(files, runtimeFile(packageName, path.Base(name), codegen.Sources(reader.Sources, name)[0]))
	}
	return files
}

func runtimeFile(packageName, name, text string) output.File {
	moved := packageName + "." + runtimePackage
	text = strings.Replace(text, "package "+runtimePackage+";", "package "+moved+";", 1)
	return output.File{Path: pathIn(moved, name), Data: []byte(codegen.Header + "\n" + text)}
}
