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
	if err := os.CopyFS(sheets, os.DirFS(itemsFolder)); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(work, "measure.ts"), program, 0o644); err != nil {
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
	const layout = "TypeScript reader on Node.js\n%s%-44s%9d B %20s  6 KB\n%-44s%9d B %20s  about 100 B\n\n"
	_, err = fmt.Fprintf(report, layout, figures,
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
	minify := []string{"code/index.ts", "--bundle", "--minify", "--format=esm", "--target=es2015"}
	minified, err := reader.Output(out, npmTool("esbuild"), minify...)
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
	types := testkit.Path("node_modules", "@types")
	check := []string{"--strict", "--noEmit", "--skipLibCheck", "--types", "node", "--typeRoots", types, "measure.ts"}
	if _, err := reader.Output(work, npmTool("tsc"), check...); err != nil {
		return nil, err
	}
	bundle := []string{"measure.ts", "--bundle", "--platform=node", "--target=es2015", "--outfile=measure.cjs"}
	if _, err := reader.Output(work, npmTool("esbuild"), bundle...); err != nil {
		return nil, err
	}
	return reader.Output(work, "node", "--expose-gc", "measure.cjs")
}

// addTables writes tables whose columns have names of one or two words, as games' do.
func addTables(folder string) error {
	random := rand.New(rand.NewPCG(1, 2))
	words := strings.Fields(`Attack Buff Chance Cost Count Damage Delay Drop Duration Effect Group
		Health Icon Level Max Min Model Name Order Price Quest Range Rate Reward Scale Scene
		Skill Sound Speed Target Text Title Type Unlock Value Weight`)
	types := strings.Fields("int int int string string float bool int[]")
	word := func() string { return words[random.IntN(len(words))] }
	for number := range addedTables {
		names, kinds := []string{"ID"}, []string{"int"}
		for seen := map[string]bool{}; len(names) < addedColumns; {
			if name := word() + []string{"", word()}[random.IntN(2)]; !seen[name] {
				seen[name] = true
				names = append(names, name)
				kinds = append(kinds, types[random.IntN(len(types))])
			}
		}
		header := strings.Join(names, ",") + "\n" + strings.Join(kinds, ",") + "\n"
		row := "1" + strings.Repeat(",1", addedColumns-1) + "\n"
		path := filepath.Join(folder, fmt.Sprintf("%s%d.csv", word(), number))
		if err := os.WriteFile(path, []byte(header+row), 0o644); err != nil {
			return err
		}
	}
	return nil
}
