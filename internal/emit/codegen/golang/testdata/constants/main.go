package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	game "game/code"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func prices[Key any, Row interface{ Price() int32 }](get func(Key) (Row, bool), keys ...Key) string {
	var found []string
	for _, key := range keys {
		if row, exists := get(key); exists {
			found = append(found, fmt.Sprint(row.Price()))
		}
	}
	return strings.Join(found, " ")
}

func main() {
	load := func(name string) ([]byte, error) { return os.ReadFile(filepath.Join(os.Args[1], name+".bin")) }
	tables := must(game.Open(load))
	item := game.ItemKeys
	fmt.Println(prices(must(tables.Item()).Get, item.Gold, item.HealthPotion, item.Class, item.X2ndKey, item.X金币,
		item.ItemKeys, item.ToString, item.End, item.X__proto__, item.Lowest))
	fmt.Println(prices(must(tables.Scene()).Get, game.SceneKeys.MainMenu, game.SceneKeys.SayHiX))
	fmt.Println(
		prices(must(tables.Account()).Get, game.AccountKeys.Highest),
		prices(must(tables.Debt()).Get, game.DebtKeys.Lowest),
	)
	fmt.Println(prices(must(tables.Spell()).Get, game.SpellKeys.Burn, game.SpellKeys.Freeze))
	_ = game.UnnamedKeys
}
