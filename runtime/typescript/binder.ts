import { identity } from "./arrays";
import type { Ints } from "./arrays";
import type { Reader } from "./collections";
import { leavesOf } from "./columns";
import type { Cursor } from "./cursor";
import { fail } from "./errors";
import { STRUCT } from "./format";
import { columnNamed } from "./pack";
import type { StoredSet } from "./pack";
import { recordReader } from "./records";
import type { Field } from "./records";
import type { FieldSignature, StructSignature } from "./signature";

/** Gives the function that finds the rows of a table by their keys, opening it on first use. */
export type RowFinder = (table: string) => (key: unknown) => unknown;

/** Matches a pack's columns and structs with those that the code knows, or throws. */
export function bindColumns(
  table: string,
  cursor: Cursor,
  sets: readonly StoredSet[],
  known: readonly FieldSignature[],
  structs: readonly StructSignature[],
  rowsOf: RowFinder,
): Field[] {
  const bindFields = (set: StoredSet, signatures: readonly FieldSignature[], rowOf: Ints) =>
    signatures.map(([names, type, ...targets]): Field => {
      const [name, stored] = typeof names === "string" ? [names, names] : names;
      const column = columnNamed(set, stored);
      const what = `the column ${set.name && set.name + "."}${stored} is`;
      if (!column) fail(table, "incompatible", `${what} missing`);
      if (column.type !== type) fail(table, "incompatible", `${what} ${column.type}, not ${type}`);
      leavesOf(column).forEach((leaf, i) => {
        const { read } = leaf;
        const target = targets[i];
        if (typeof target === "function") leaf.convert = (at) => target(leaf.read(at) as never);
        else if (target) {
          if (target !== leaf.target) fail(table, "incompatible", `${what} not a reference to ${target}`);
          const rowWithKey = rowsOf(target);
          leaf.follow = (at) => rowWithKey(read(at));
        }
        if (leaf.kind === STRUCT) {
          const root = sets[leaf.set!]!;
          cursor.check(root);
          const family = structs.find((candidate) => includesType(candidate, leaf.target))!;
          if (family.name !== root.name) fail(table, "incompatible", `${what} of the root type ${root.name}, not ${family.name}`);
          if (!root.read) bindFamily(root, family);
          leaf.read = (at) => root.read!(read(at) as number);
        }
      });
      return [name, column, rowOf];
    });

  const bindFamily = (root: StoredSet, family: StructSignature) => {
    const typeIds = root.id && columnNamed(root, "$type");
    const readers = new Map<unknown, Reader>(); // by set, and by type id
    root.read = (row) => {
      const found = readers.get(typeIds ? typeIds.read(row) : root);
      cursor.check(found);
      return found!(row);
    };
    const bindType = (set: StoredSet, type: StructSignature, inherited: readonly Field[], ancestors: readonly string[], rowOf: Ints) => {
      const fields = inherited.concat(bindFields(set, type.fields, rowOf));
      const lineage = [type.name].concat(ancestors);
      const subRows = columnNamed(set, "$row");
      readers.set(set, recordReader(table, fields, family.subtypes ? lineage : []));
      for (const subtype of type.subtypes || []) {
        const subset = sets.find((other) => sets[other.parent] === set && other.name === subtype.name);
        if (!subset || !subRows) fail(table, "incompatible", `the subtype ${subtype.name} of ${type.name} is missing`);
        bindType(subset, subtype, fields, lineage, (row) => subRows.read(rowOf(row)) as number);
      }
    };
    bindType(root, family, [], [], identity);
    // Parents come first. A subtype that the code does not know is read as its closest known ancestor.
    for (const set of sets) {
      const closest = readers.get(set) || readers.get(sets[set.parent]);
      if (closest) readers.set(set, closest).set(set.id, closest);
    }
  };

  return bindFields(sets[0]!, known, identity);
}

function includesType(type: StructSignature, name: unknown): boolean {
  return type.name === name || (type.subtypes || []).some((subtype) => includesType(subtype, name));
}
