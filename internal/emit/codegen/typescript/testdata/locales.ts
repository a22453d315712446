import { loadTables, locales, openBundle, openTables, openTablesWithManifest, readPackManifest } from "./code";
import type { ItemsRow } from "./code";

declare const process: { argv: string[] };
declare const console: { log(text: unknown): void };
declare function require(name: "fs"): { readFileSync(path: string): Uint8Array };

const { readFileSync } = require("fs");
const own = (name: string) => readFileSync(`${process.argv[2]}/${name}.bin`);
const other = (name: string) => readFileSync(`${process.argv[4]}/${name}.bin`);

function spell(item: ItemsRow): string {
  const said: string[] = [];
  for (const step of item.Steps) {
    said.push(step.Say);
    if (step.$is("Choice")) step.Answers.forEach((answer) => said.push(answer));
  }
  return `${item.Name} [${item.Hints.join(" ")}] ${item.Motto || "-"} [${said.join(" ")}] ${item.Title}`;
}

function throws(action: () => unknown): boolean {
  try {
    action();
    return false;
  } catch (failure) {
    return failure instanceof Error;
  }
}

const loaded: string[] = [];
const first = openTablesWithManifest((name) => (loaded.push(name), own(name)));
for (const locale of locales) {
  const tables = first.withLocale(locale.toUpperCase());
  if (tables.Levels !== first.Levels || tables.getText("none") !== undefined) throw new Error("nothing is shared");
  if (tables.Items.get(1)!.toJSON().Name !== tables.Items.get(1)!.Name) throw new Error("toJSON is in another locale");
  console.log(`${tables.locale}: ${tables.Items.all().map(spell).join("; ")}; ${tables.Shops.get(1)!.SellsRow.Name}; ${tables.getText("start")}`);
}
console.log(loaded.sort().join(" "));

const bundle = openBundle(readFileSync(process.argv[3]!)).withLocale("ja").Items.get(1)!.Name === "剣";
const mixed = throws(() => openTables((name) => (name === "Items.en" ? other : own)(name)).openAll());
console.log(`bundle ${bundle}, unknown locale ${throws(() => first.withLocale("fr"))}, other build ${mixed}`);

const changed = readPackManifest(own("sheetpack-manifest")).changedSince(readPackManifest(other("sheetpack-manifest")));
console.log(`${changed.map((file) => file.name).join(" ")}, ${changed[0]!.matches(own("Items"))} ${changed[0]!.matches(other("Items"))}`);

const fetched: string[] = [];
loadTables((name) => (fetched.push(name), Promise.resolve(own(name))), ["Items"], "ja")
  .then((japanese) => japanese.loadLocale("zh-Hans").then((chinese) => japanese.Items.get(1)!.Name + chinese.Items.get(1)!.Name))
  .then((names) => {
    if (names !== "剣剑" || fetched.join() !== "sheetpack-manifest,Items,Items.ja,Items.zh-Hans") console.log([names, fetched]);
  });
