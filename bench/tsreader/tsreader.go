// Package tsreader measures the TypeScript pack reader against the usual alternative: JSON parsed into a Map.
package tsreader

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"sheetpack/bench/reader"
	"sheetpack/internal/support/testkit"
)

// The program is under testdata because it compiles only beside generated code.
//
//go:embed testdata/measure.ts
var program []byte

const addedTables, addedColumns = 50, 12

// Run builds the items workload in the empty folder work, and reports each figure beside its baseline.
// It needs Node.js and the packages that npm ci installs.
func Run(binary, itemsFolder, work string, report io.Writer) error {
	sheets := filepath.Join(work, "sheets")
	if err := errors.Join(os.CopyFS(sheets, os.DirFS(itemsFolder)), os.WriteFile(filepath.Join(work, "measure.ts"), program, 0o644)); err != nil {
		return err
	}
	withItems, err := buildAndWeigh(binary, sheets, work)
	if err != nil {
		return err
	}
	figures, err := measure(work)
	if err != nil {
		return err
	}
	if err := addTables(sheets); err != nil {
		return err
	}
	withMore, err := buildAndWeigh(binary, sheets, work)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(report, "TypeScript reader on Node.js\n%s%-44s%9d B %20s  6 KB\n%-44s%9d B %20s  about 100 B\n\n", figures,
		"code for items, minified and gzipped", withItems, "",
		fmt.Sprintf("each further table of %d columns", addedColumns), (withMore-withItems)/addedTables, "")
	return err
}

func npmTool(name string) string { return testkit.Path("node_modules", ".bin", name) }

// buildAndWeigh returns the size of everything that the generated folder exports, as a game would ship it.
func buildAndWeigh(binary, sheets, out string) (int, error) {
	if err := reader.Build(binary, sheets, "--out", out, "--lang", "typescript"); err != nil {
		return 0, err
	}
	minified, err := reader.Output(out, npmTool("esbuild"), "code/index.ts", "--bundle", "--minify", "--format=esm", "--target=es2015")
	if err != nil {
		return 0, err
	}
	var zipped bytes.Buffer
	zipper := gzip.NewWriter(&zipped)
	_, err = zipper.Write(minified)
	err = errors.Join(err, zipper.Close())
	return zipped.Len(), err
}

func measure(work string) ([]byte, error) {
	if _, err := reader.Output(work, npmTool("tsc"), "--strict", "--noEmit", "--skipLibCheck", "--types", "node", "--typeRoots", testkit.Path("node_modules", "@types"), "measure.ts"); err != nil {
		return nil, err
	}
	if _, err := reader.Output(work, npmTool("esbuild"), "measure.ts", "--bundle", "--platform=node", "--target=es2015", "--outfile=measure.cjs"); err != nil {
		return nil, err
	}
	return reader.Output(work, "node", "--expose-gc", "measure.cjs")
}

// addTables writes tables whose columns have names of one or two words, as games' do.
func addTables(folder string) error {
	random := rand.New(rand.NewPCG(1, 2))
	words := strings.Fields(`Attack Buff Chance Cost Count Damage Delay Drop Duration Effect Group Health Icon Level Max Min
		Model Name Order Price Quest Range Rate Reward Scale Scene Skill Sound Speed Target Text Title Type Unlock Value Weight`)
	types := strings.Fields("int int int string string float bool int[]")
	word := func() string { return words[random.IntN(len(words))] }
	for number := range addedTables {
		names, kinds := []string{"ID"}, []string{"int"}
		for seen := map[string]bool{}; len(names) < addedColumns; {
			if name := word() + []string{"", word()}[random.IntN(2)]; !seen[name] {
				seen[name], names, kinds = true, append(names, name), append(kinds, types[random.IntN(len(types))])
			}
		}
		text := strings.Join(names, ",") + "\n" + strings.Join(kinds, ",") + "\n1" + strings.Repeat(",1", addedColumns-1) + "\n"
		if err := os.WriteFile(filepath.Join(folder, fmt.Sprintf("%s%d.csv", word(), number)), []byte(text), 0o644); err != nil {
			return err
		}
	}
	return nil
}
