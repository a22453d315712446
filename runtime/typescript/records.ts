import { identity } from "./arrays";
import type { Ints } from "./arrays";
import { defineGetter, defineValue } from "./collections";
import type { Reader } from "./collections";
import { leavesOf } from "./columns";
import type { Column } from "./columns";
import { INT64, UINT64 } from "./format";
import { plainValue, valueReader } from "./values";
import type { LeafReader } from "./values";

const RECORD_MEMBERS = ["$row", "$type", "$is", "toJSON", "toString"];

/** A row or a struct: a view of the pack, whose fields are getters on its prototype. */
export interface RecordView {
  /** The row in the table, or in the set of the struct's root type. */
  readonly $row: number;
  toJSON(): object;
}

/** rowOf leads from a record's row to its row in the set that declares the field. */
export type Field = readonly [name: string, column: Column, rowOf: Ints];

/**
 * Makes the class of a type's records, and gives the function that makes one. Records are not kept: making one is
 * faster than fetching it, and engines optimise away those that the caller drops.
 *
 * The lineage names the type and then its ancestors, and is empty unless the type is polymorphic.
 */
export function recordReader(table: string, fields: readonly Field[], lineage: readonly string[]): Reader<RecordView> {
  class Row {
    constructor(row: number) {
      (this as { $row?: number }).$row = row; // a declared field would compile to a slow defineProperty
    }

    toJSON(this: RecordView): object {
      const plain = lineage.length ? { $type: lineage[0] } : {};
      for (const [name, column, rowOf] of fields) defineValue(plain, name, plainValue(column, rowOf(this.$row)));
      return plain;
    }

    toString(): string {
      return JSON.stringify(this);
    }

    [Symbol.for("nodejs.util.inspect.custom")](this: RecordView): object {
      return this.toJSON();
    }
  }
  if (lineage.length) Object.assign(Row.prototype, { $type: lineage[0], $is: (type: string) => lineage.indexOf(type) >= 0 });
  const names = fields.map(([name]) => name);
  for (const field of fields) defineField(table, Row.prototype, field, names);
  return (row) => new Row(row) as unknown as RecordView;
}

/** Defines a field's getter, and those that give its exact digits and the rows that it refers to. */
function defineField(table: string, prototype: object, [name, column, rowOf]: Field, names: readonly string[]): void {
  const define = (suffix: string, leafReader: LeafReader) => {
    const read = valueReader(column, leafReader);
    const readRow: Reader = rowOf === identity ? read : (row) => read(rowOf(row));
    defineGetter(prototype, name + suffix, suffix ? names : RECORD_MEMBERS, function (this: RecordView) {
      return readRow(this.$row);
    });
  };
  const usual: LeafReader = (leaf) => {
    if (!leaf.high) return leaf.convert || leaf.read;
    return (i) => {
      const value = leaf.read(i);
      if (typeof value === "number") return value;
      throw new RangeError(`table ${table}: a number cannot hold ${value} exactly; use ${name}Exact`);
    };
  };
  const leaves = leavesOf(column);
  define("", usual);
  if (leaves.some(isWideInteger)) define("Exact", (leaf) => (isWideInteger(leaf) ? (i) => String(leaf.read(i)) : usual(leaf)));
  if (leaves.some((leaf) => leaf.follow)) define(/[\]>]/.test(column.type) ? "Rows" : "Row", (leaf) => leaf.follow || usual(leaf));
}

function isWideInteger(column: Column): boolean {
  return column.kind === INT64 || column.kind === UINT64;
}
