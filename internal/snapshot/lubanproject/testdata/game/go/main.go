package main

import (
	"fmt"
	"os"

	cfg "game/generated/server/code"
)

func main() {
	tables, err := cfg.Open(func(name string) ([]byte, error) {
		return os.ReadFile("generated/server/data/" + name + ".bin")
	})
	if err != nil {
		panic(err)
	}
	heroes, err := tables.TbHero()
	if err != nil {
		panic(err)
	}
	hero, _ := heroes.Get(1)
	fmt.Println(hero.SpawnPoint().Y(), hero.FirstGear().Key())
}
