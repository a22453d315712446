import { loaderOf, same, test } from "./harness";
import { Object_, loadTables, openTables } from "./names/code";
import type { GetRow, GetRow_, Tables_ } from "./names/code";
import { files } from "./names/fixture";

const tables = openTables(loaderOf(files));

test("names of columns", () => {
  const row: GetRow_ = tables.get.get(1)!;
  same<unknown[]>(
    [row.get, row.__proto__, row.constructor, row.toJSON_, row.toString_, row.$row_, row.length, row.then, row.名称, row['a "b"\\'], row[7], row.default],
    [1, 2, 3, 4, 5, 6, 7, 8, "剑", 10, 11, Object_.__proto___],
  );
  same([row.Next, row.NextRow, row.NextRow_.get, row.Big, row.BigExact, row.BigExact_], [1, 12, 1, 13, 14, "13"]);
  same(JSON.stringify(row).slice(0, 78), '{"7":11,"get":1,"__proto__":2,"constructor":3,"toJSON":4,"toString":5,"$row":6');
  same(String(row), JSON.stringify(row));
  same([tables.get.firstBy名称("剑")?.get, tables.get.by__proto__AndDefault(2, Object_.__proto___).length], [1, 1]);
  const own: [Tables_, GetRow] = [row.Own, row.Own.Inner];
  same([own[1].Promise, Object_.NaN_, Object_.稀有, Object_[2]], [15, 1, 2, "稀有"]);
});

test("names of tables", async () => {
  const loaded = await loadTables((name) => Promise.resolve(loaderOf(files)(name)), ["load", "then"]);
  same([loaded.load_.length, loaded.then.length], [1, 1]);
  const all = [tables.__proto__, tables.constructor, tables.openAll_, tables.dataVersion_, tables.toJSON, tables["道具 表"], tables["a:b"]];
  same(all.map((table) => table.get(1)?.Value), all.map(() => 2));
});
