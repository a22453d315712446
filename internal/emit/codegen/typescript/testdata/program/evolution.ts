import { openTables } from "./evolution/code";
import type { PackError } from "./evolution/code";
import { breaking, later, shipped } from "./evolution/fixture";
import { loaderOf, same, test, thrownBy } from "./harness";

test("a newer pack", () => {
  const { Spells, Rules } = openTables(loaderOf(later));
  same(Spells.get(1)?.toJSON(), { ID: 1, Name: "spark", School: 1, Effect: { $type: "Hit", Power: 5, Range: 2 }, Next: 2, Mana: 1 });
  same([Spells.bySchool(1).length, Spells.byMana(2).length, Rules.Limit], [1, 1, 9]);
  const [blast, charm] = [Spells.get(2)!, Spells.get(3)!];
  same([blast.Effect.$type, blast.Effect.$is("Hit") && blast.Effect.Range], ["Hit", 4], "a new subtype is its parent");
  same([charm.Effect.toJSON(), charm.School as number], [{ $type: "Effect", Power: 8 }, 7], "a new member is its number");
  same("ManaRow" in charm, false, "a value that has become a reference");
});

test("a reference to a row that is gone", () => {
  const tables = openTables((name) => loaderOf(name === "Spells" ? shipped : later)(name));
  same(thrownBy(() => tables.Rules.FirstRow).message, "table Spells: missing data: no row has the key 3");
});

test("incompatible packs", () => {
  for (const [message, files] of breaking) {
    const error = thrownBy(() => openTables(loaderOf(files)).openAll()) as PackError;
    same([error.kind, error.message], ["incompatible", message]);
  }
});
