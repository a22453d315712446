package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	game "game/generated/go/code"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func read(path string) []byte { return must(os.ReadFile(path)) }

func names(files []game.PackListing) string {
	var all []string
	for _, file := range files {
		all = append(all, file.Name)
	}
	return strings.Join(all, " ")
}

func isRefused(name string) bool {
	_, err := game.ReadPackManifest(read("tried/" + name))
	return err != nil
}

func main() {
	older := must(game.ReadPackManifest(read("before/data/sheetpack-manifest.bytes")))
	newer := must(game.ReadPackManifest(read("generated/csharp/data/sheetpack-manifest.bytes")))
	var matching []game.PackListing
	for _, file := range newer.Files {
		for _, old := range older.Files {
			if file.Matches(read("before/data/" + old.Name + ".bytes")) {
				matching = append(matching, file)
			}
		}
	}
	fmt.Println("changed:", names(newer.ChangedSince(older)))
	fmt.Println("removed:", names(newer.RemovedSince(older)))
	fmt.Println("changed since none:", names(newer.ChangedSince(nil)))
	fmt.Println("removed since none:", len(newer.RemovedSince(nil)))
	fmt.Println("the old files match:", names(matching))
	tried := strings.Fields("empty short altered table up back drive plain")
	fmt.Println("accepted:", strings.Join(slices.DeleteFunc(tried, isRefused), " "))
}
