package gamedata

import (
	"fmt"
	"strings"
)

type (
	Audio uint8
	Money string
	Pair  [2]float32
)

func (a Audio) String() string { return Sound(a).String() }

func word(rarity Rarity) string { return strings.ToLower(rarity.String()) }
func toMoney(price Price) Money { return Money(fmt.Sprint(price.Gold(), price.Rarity())) }
func toPair(at Vec2) Pair       { return Pair{at.X, at.Y} }

func strength(effect Effect) int32 {
	heal, _ := effect.AsHeal()
	return heal.Turns() + heal.Amount()
}
