package main

import (
	"fmt"
	"os"

	gamedata "game/generated/go/code"
)

func orNone[T any](value T, found bool) any {
	if !found {
		return "none"
	}
	return value
}

func main() {
	load := func(name string) ([]byte, error) { return os.ReadFile("generated/go/data/" + name + ".bin") }
	tables, _ := gamedata.Open(load)
	items, _ := tables.Items()
	full, _ := items.FirstBySound(gamedata.Audio(2))
	bare, _ := items.Get(2)
	cost, _ := full.Costs().Get(gamedata.Audio(1))
	home, _ := full.Home()
	fmt.Println(full.Sound(), full.Rarity(), orNone(full.Maybe()), full.Price(), orNone(full.Sale()),
		full.History().At(1).At(0), cost, full.At()[0]+full.At()[1], home[0]+home[1],
		full.Effects().At(0), full.Odds().At(1))
	fmt.Println(bare.Sound(), bare.Rarity(), orNone(bare.Maybe()), bare.Price(), orNone(bare.Sale()),
		bare.At()[0], orNone(bare.Home()))
}
