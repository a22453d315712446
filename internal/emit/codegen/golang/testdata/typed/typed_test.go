// Package typed uses the code generated for the conformance project as a server would.
package typed

import (
	"errors"
	"fmt"
	"os"
	"testing"
	"time"

	gamedata "driver/code"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func found[T any](value T, ok bool) T {
	if !ok {
		panic("not found")
	}
	return value
}

func load(name string) ([]byte, error) { return os.ReadFile("../data/" + name + ".bin") }

func expect(t *testing.T, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestLookups(t *testing.T) {
	tables := must(gamedata.Open(load))
	items, levels, scalars := must(tables.Items()), must(tables.Levels()), must(tables.Scalars())
	expect(t, len(tables.DataVersion()), "16")
	expect(t, found(items.Get(1002)).Name(), "大剑")
	expect(t, found(items.Get(1001)).Drops(), "[1 2 3]")
	expect(t, items.ByKindAndLevel(gamedata.KindWeapon, 20).Len(), "2")
	expect(t, items.RangeByID(1002, 2001).Len(), "3")
	expect(t, items.RangeByID(2001, 1002).Len(), "0")
	expect(t, found(levels.Get(gamedata.KindArmor, 2)).Title(), "adept")
	expect(t, found(levels.FloorByClassAndExp(gamedata.KindWeapon, 4999)).Level(), "2")
	expect(t, found(levels.CeilingByClassAndExp(gamedata.KindWeapon, 101)).Level(), "3")
	expect(t, found(levels.NearestByClassAndExp(gamedata.KindArmor, 125)).Level(), "1")
	expect(t, found(scalars.FirstByDuration(1500*time.Millisecond)).ID(), "2")
	expect(t, found(scalars.FirstByDateTime(time.Date(2024, 3, 5, 11, 0, 0, 0, time.FixedZone("", 3600)))).ID(), "4")
	expect(t, scalars.ByDuration(1500*time.Millisecond+1).Len(), "0")
	if _, ok := items.Get(1004); ok {
		t.Error("found an absent key")
	}
	if _, ok := levels.CeilingByClassAndExp(gamedata.KindWeapon, 5000000001); ok {
		t.Error("a ceiling went on into the next class")
	}
}

func TestTypes(t *testing.T) {
	tables := must(gamedata.Open(load))
	sword := found(must(tables.Items()).Get(1001))
	expect(t, must(found(sword.Upgrade()).Row()).Elements().Has(gamedata.ElementIce), "true")
	expect(t, gamedata.ElementFire|gamedata.Element(64), "Fire|64")
	expect(t, gamedata.Kind(77), "77")
	expect(t, must(tables.Shapes()).At(0).Vec3() == gamedata.Vec3{X: 1, Y: 2, Z: 3.5}, "true")
	expect(t, must(tables.Settings()).MaxLevel(), "99")

	effect := must(tables.Skills()).At(0).More().At(2)
	expect(t, effect.ConcreteType() == gamedata.EffectTypeBurn, "true")
	expect(t, found(found(effect.AsDamage()).AsBurn()).AsEffect() == effect, "true")
	if _, ok := effect.AsHeal(); ok {
		t.Error("a Burn is a Heal")
	}
}

func TestAReferenceOpensItsTableOnlyWhenFollowed(t *testing.T) {
	monsters := must(gamedata.OpenWithoutManifest(func(name string) ([]byte, error) {
		if name == "Items" {
			return nil, os.ErrNotExist
		}
		return load(name)
	}).Monsters())
	favourite := found(monsters.Get("龙")).Favourite()
	expect(t, favourite.Key(), "1002")
	if _, err := favourite.Row(); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}

func TestReadingAllocatesNothing(t *testing.T) {
	tables := must(gamedata.Open(load))
	sum := 0
	expect(t, testing.AllocsPerRun(10, func() {
		items, nested := must(tables.Items()), must(tables.Nested()).At(0)
		sum += len(found(items.Get(1001)).Name()) + int(found(items.FirstByName("大剑")).Level())
		for row := range items.RangeByKindAndLevel(gamedata.KindWeapon, 0, 99).Values() {
			for _, drop := range row.Drops().All() {
				sum += int(drop)
			}
		}
		for row := range items.Values() {
			sum += int(row.Weight())
		}
		sum += int(found(nested.Counts().Get("剑"))) + int(nested.Grid().At(1).At(0))
		sum += int(must(found(nested.ByItem().Get(1001)).Item().Row()).Level())
		sum += int(found(found(must(tables.Skills()).At(0).Hit()).AsBurn()).Ticks())
	}), "0")
}
