import { bindColumns } from "./binder";
import type { RowFinder } from "./binder";
import { cached, collect } from "./collections";
import type { Cursor } from "./cursor";
import { fail } from "./errors";
import { readLookup } from "./lookups";
import { readSets } from "./pack";
import { recordReader } from "./records";
import type { RecordView } from "./records";
import type { Preparer, StructSignature, TableSignature } from "./signature";

/** What `toJSON` gives for a row or a struct. */
export type Plain<T> = T extends { toJSON(): infer Result } ? Result : never;

/** The rows of a table, in sheet order. */
export interface Table<Row> extends Iterable<Row> {
  readonly length: number;
  /** Row number i, counting from 0. */
  at(i: number): Row | undefined;
  /** Every row. Use this rather than `[...table]`, which Cocos Creator's builds get wrong. */
  all(): readonly Row[];
  toJSON(): Plain<Row>[];
}

/** Gives a table with its lookups, or the row of a single record. */
export function readTable(cursor: Cursor, signature: TableSignature, structs: readonly StructSignature[], rowsOf: RowFinder, prepare?: Preparer): unknown {
  const { name } = signature;
  const sets = readSets(cursor);
  cursor.check(sets.length);
  if (prepare) prepare(sets);
  const { length, columns } = sets[0]!;
  const fields = bindColumns(name, cursor, sets, signature.fields, structs, rowsOf);
  const rowAt = recordReader(name, fields, []);
  if (signature.single) return length === 1 ? rowAt(0) : fail(name, "incompatible", `the row count is ${length}, not 1`);

  const rows = cached(() => Object.freeze(collect(0, length, rowAt)));
  const table: Table<RecordView> & Record<string, unknown> = {
    length,
    at: (i) => (i >>> 0 === i && i < length ? rowAt(i) : undefined),
    all: () => rows(0),
    toJSON: () => rows(0).map((row) => row.toJSON()),
    [Symbol.iterator]: () => rows(0)[Symbol.iterator](),
  };
  const lookups = collect(0, cursor.count(), () => readLookup(cursor, length, columns, rowAt));
  (signature.lookups || []).forEach(([stem, unique, ...positions], number) => {
    const lookup = lookups.find(
      (stored) => stored.columns.length === positions.length && positions.every((at, i) => fields[at]![1] === stored.columns[i]),
    );
    if (!lookup || lookup.unique < unique) fail(name, "incompatible", `the lookup by ${stem} is ${lookup ? "not unique" : "missing"}`);
    if (signature.keyed && !number) table["get"] = lookup.methods["firstBy"];
    for (const prefix of Object.keys(lookup.methods)) table[prefix + stem] = lookup.methods[prefix];
  });
  return table;
}
