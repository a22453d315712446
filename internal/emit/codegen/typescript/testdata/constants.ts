import { AccountKeys, DebtKeys, ItemKeys, openTables, SceneKeys, SpellKeys, UnnamedKeys } from "./code/index";

declare const require: (name: "fs") => { readFileSync(path: string): Uint8Array };
declare const process: { argv: string[] };
declare const console: { log(line: string): void };

const tables = openTables((name) => require("fs").readFileSync(`${process.argv[2]}/${name}.bin`));
const print = (...rows: ({ Price: number } | undefined)[]) => console.log(rows.map((row) => row?.Price).join(" "));

const items = [
  ItemKeys.Gold, ItemKeys.healthPotion, ItemKeys.class, ItemKeys._2ndKey, ItemKeys.金币, ItemKeys.ItemKeys,
  ItemKeys.ToString, ItemKeys.end, ItemKeys.__proto___, ItemKeys.Lowest,
];
print(...items.map((key) => tables.Item.get(key)));
print(tables.Scene.get(SceneKeys.MainMenu), tables.Scene.get(SceneKeys.sayHiX));
print(tables.Account.get(AccountKeys.Highest), tables.Debt.get(DebtKeys.Lowest));
print(tables.Spell.get(SpellKeys.Burn), tables.Spell.get(SpellKeys.Freeze));
if (Object.keys(UnnamedKeys).length > 0) throw new Error("a row without a name has one");
