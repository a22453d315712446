import { checkTables } from "./cases";
import { Element, Keyword, Kind, openTables } from "./conformance/code";
import type { Effect, ItemsRow, Plain } from "./conformance/code";
import { cases, expectedJson, files } from "./conformance/fixture";
import { isPackError, loaderOf, same, test, thrownBy } from "./harness";

declare const inspect: ((value: unknown, options: object) => string) | undefined;

const tables = openTables(loaderOf(files));
const ids = (rows: readonly ItemsRow[]) => rows.map((row) => row.ID);

test("every value and lookup", () => checkTables(tables, cases));

/** The dump spells enums, times and numbers that JSON lacks as text. */
function numberIn(text: string): number {
  if (/^\d{4}-/.test(text)) return Date.parse(`${text}Z`);
  const members = Object.assign({}, Keyword, Element, Kind) as unknown as { [name: string]: number };
  members.None = 0;
  return /^-?(\d|Inf|NaN)/.test(text) ? Number(text) : text.split("|").reduce((value, name) => value | members[name], 0);
}

function matchesDump(plain: unknown, dumped: unknown, path: string): void {
  if (typeof plain === "number" && typeof dumped === "string") {
    return same(plain, path.startsWith("class") ? Keyword[dumped as "class"] : numberIn(dumped), path);
  }
  if (typeof plain !== "object" || !plain) return same(plain, dumped, path);
  const [got, want] = [plain, dumped] as { [name: string]: unknown }[];
  same(Object.getPrototypeOf(plain) === Object.getPrototypeOf(dumped), true, path);
  same(Object.keys(got).length, Object.keys(want).length, path);
  for (const name of Object.keys(want)) matchesDump(got[path.endsWith("ByKind") ? numberIn(name) : name], want[name], `${path}.${name}`);
}

test("plain copies are the dump", () => {
  const dump = JSON.parse(expectedJson.replace(/([ [])(-?\d{16,})(?=[,\]}])/g, '$1"$2"')) as { [name: string]: unknown[] };
  same(Object.keys(dump).length, cases.length);
  for (const name of Object.keys(dump)) {
    matchesDump(tables[name as "Items"].toJSON(), name === "Settings" ? dump[name][0] : dump[name], name);
  }
});

test("tables", () => {
  const items = tables.Items;
  const seen: number[] = [];
  for (const row of items) seen.push(row.ID);
  same([seen, ids(Array.from(items)), items.length], [ids(items.all()), ids(items.all()), 6]);
  same([-1, 0, 0.5, 5, 6, NaN].map((i) => items.at(i)?.ID), [undefined, 1001, undefined, 9001, undefined, undefined]);
  same([1001, 1001.5, 1001 + 2 ** 32, NaN, 9999].map(items.get).map((row) => row?.Name), ["Sword", undefined, undefined, undefined, undefined]);
  same(["slime", "bat"].map(tables.Monsters.get).map((row) => row?.Favourite), [1001, 2001]);
  same([tables.Empty.get(0), tables.Empty.all(), tables.Empty.byName(""), tables.Empty.nearestByID(1)], [undefined, [], [], undefined]);
  same(tables.Settings.MaxLevel, 99);
  same([tables.class.get(1)?.["max speed"], tables.class.get(1)?.攻击力, tables.class.get(1)?.constructor], [1.5, 30, 4]);
  // @ts-expect-error: the client does not get this column
  same(items.get(1001)?.Cost, undefined);
});

test("lookups", () => {
  same(ids(tables.Items.byKindAndLevel(Kind.Weapon, 20)), [1002, 2002]);
  same(ids(tables.Items.rangeByID(1002.5, Infinity)), [1003, 2001, 2002, 9001]);
  same(tables.Items.firstByWeight(0.2)?.Name, "Potion");
  same(tables.Levels.get(Kind.Armor, 2)?.Title, "adept");
  same([99.5, 4e9, "5000000000", Infinity, -0.5].map((exp) => tables.Levels.floorByClassAndExp(Kind.Weapon, exp)?.Level), [1, 2, 3, 3, undefined]);
  for (const junk of [NaN, "", "1e3", " 1"]) {
    const levels = tables.Levels;
    same([levels.firstByExp(junk), levels.nearestByExp(junk), levels.rangeByExp(junk, 500), levels.rangeByExp(0, junk)], [undefined, undefined, [], []]);
  }
  same([tables.Items.nearestByWeight(NaN), tables.Items.rangeByKindAndLevel(Kind.Weapon, NaN, 99)], [undefined, []]);
});

test("64-bit integers", () => {
  const [fits, beyond] = [tables.Scalars.get(-6)!, tables.Scalars.get(4)!];
  same([fits.Int64, fits.Int64Exact, beyond.Int64Exact], [-4294967297, "-4294967297", "9007199254740993"]);
  same(String(thrownBy(() => beyond.Int64)), "RangeError: table Scalars: a number cannot hold 9007199254740993 exactly; use Int64Exact");
  same(thrownBy(() => tables.Nested.get(1)!.Longs).name, "RangeError");
  same(thrownBy(() => tables.Nested.get(1)!.Wide).name, "RangeError");
  same(thrownBy(() => tables.Scalars.firstByInt64(2 ** 53)).name, "RangeError");
  same(["9007199254740993", "9007199254740992"].map((key) => tables.Scalars.firstByInt64(key)?.ID), [4, undefined]);
});

test("references", () => {
  const sword = tables.Items.get(1001)!;
  same([sword.Upgrade, sword.UpgradeRow?.Name, sword.UpgradeRow?.UpgradeRow], [1002, "大剑", undefined]);
  same(sword.UpgradeRow!.DroppedByRows.map((monster) => monster.Drops[0].ItemRow.Name), ["Sword", "大剑"]);
  same(Array.from(tables.Nested.get(1)!.ByItemRows, ([item, reward]) => [item.Name, reward.Count]), [["Sword", 3]]);
  same(tables.KindInfo.get(Kind.Cursed)?.NextRow?.Next, Kind.Armor);
  const alone = openTables(loaderOf({ Items: files.Items })).Items.get(1001)!;
  same(alone.DroppedBy, ["slime"]);
  isPackError(thrownBy(() => alone.DroppedByRows), "Monsters", "missing", "the file is not loaded");
});

function strength(effect: Effect): number {
  if (effect.$is("Damage")) return effect.Amount * (effect.$type === "Burn" ? effect.Ticks : 1);
  // @ts-expect-error: not every effect has an amount
  same(effect.Amount === undefined, effect.$type === "Stun");
  return effect.$type === "Heal" ? -effect.Amount : 0;
}

test("subtypes", () => {
  const skill = tables.Skills.get(1)!;
  same([skill.Effect].concat(skill.More).map(strength), [10, -2.5, 0, 12]);
  same([skill.Hit!.$is("Effect"), skill.Hit!.$is("Burn"), skill.Hit!.$is("Heal")], [true, true, false]);
});

test("printing and copying", () => {
  const row = tables.Monsters.get("slime")!;
  const text = '{"Name":"slime","Boss":false,"Favourite":1001,"Drops":[{"Item":1001,"Count":2},{"Item":2001,"Count":1}]}';
  same([JSON.stringify(row), String(row)], [text, text]);
  if (typeof inspect !== "undefined") {
    same(inspect([row.Drops[0]], { breakLength: Infinity }), "[ { Item: 1001, Count: 2 } ]");
  }
  const copy: Plain<typeof row> = row.toJSON();
  copy.Drops[0].Count++;
  copy.Drops.pop();
  same(JSON.stringify(row), text);
  // @ts-expect-error: a spread does not copy getters
  same({ ...row }.Name, undefined);
  // @ts-expect-error: lists are read-only
  same(thrownBy(() => row.Drops.pop()).name, "TypeError");
});
