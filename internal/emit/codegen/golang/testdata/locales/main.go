package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	gamedata "game/code"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func own(name string) ([]byte, error)   { return os.ReadFile(filepath.Join(os.Args[1], name+".bin")) }
func other(name string) ([]byte, error) { return os.ReadFile(filepath.Join(os.Args[3], name+".bin")) }

func main() {
	var loaded []string
	first := must(gamedata.Open(func(name string) ([]byte, error) {
		loaded = append(loaded, name)
		return own(name)
	}))
	for _, locale := range gamedata.Locales() {
		tables := must(first.WithLocale(strings.ToUpper(locale)))
		if must(tables.Levels()) != must(first.Levels()) {
			panic("nothing is shared")
		}
		fmt.Print(tables.Locale(), ": ")
		for item := range must(tables.Items()).Values() {
			fmt.Print(spell(item), "; ")
		}
		shop, _ := must(tables.Shops()).Get(1)
		fmt.Printf("%s; %s\n", must(shop.Sells().Row()).Name(), must(tables.GetText("start")))
	}
	slices.Sort(loaded)
	fmt.Println(strings.Join(loaded, " "))

	bundle := must(must(gamedata.OpenBundle(must(os.ReadFile(os.Args[2])))).WithLocale("ja"))
	_, unknown := first.WithLocale("fr")
	mixed := gamedata.OpenWithoutManifest(func(name string) ([]byte, error) {
		if name == "Items.en" {
			return other(name)
		}
		return own(name)
	}).OpenAll()
	fmt.Printf("bundle %t, unknown locale %t, other build %t\n",
		must(bundle.Items()).At(0).Name() == "剣", errors.Is(unknown, gamedata.ErrNoLocale), errors.Is(mixed, gamedata.ErrOtherBuild))

	newer := must(gamedata.ReadPackManifest(must(own(gamedata.PackManifestName))))
	changed := newer.ChangedSince(must(gamedata.ReadPackManifest(must(other(gamedata.PackManifestName)))))
	var names []string
	for _, file := range changed {
		names = append(names, file.Name)
	}
	fmt.Printf("%s, %t %t\n", strings.Join(names, " "), changed[0].Matches(must(own("Items"))), changed[0].Matches(must(other("Items"))))
}

func spell(item gamedata.ItemsRow) string {
	motto, found := item.Motto()
	if !found {
		motto = "-"
	}
	var said []string
	for step := range item.Steps().Values() {
		said = append(said, step.Say())
		if choice, is := step.AsChoice(); is {
			for _, answer := range choice.Answers().All() {
				said = append(said, answer)
			}
		}
	}
	return fmt.Sprint(item.Name(), " ", slices.Collect(item.Hints().Values()), " ", motto, " ", said, " ", item.Title())
}
