import { checkedOffsets, readArray } from "./arrays";
import type { Ints } from "./arrays";
import type { Reader } from "./collections";
import type { Cursor } from "./cursor";
import { BOOL, DOUBLE, ENUM, FLOAT, INT64, LIST, MAP, RAW_PLACES, REFERENCE_FLAG, STRING, STRUCT, UINT32, UINT64 } from "./format";
import { readStrings } from "./strings";
import { joinHalves } from "./wide";

const KIND_NAMES = "bool int8 uint8 int16 uint16 int32 uint32 int64 uint64 float double string datetime duration".split(" ");

/** Scratch space that turns bits into floats and back. */
export const floatBits = new DataView(new ArrayBuffer(8));

/** Holds every value of a field, or of one part of a field. */
export interface Column {
  readonly kind: number;
  /** As signatures spell it. */
  readonly type: string;
  /** Gives a scalar, or the offset of a container's first item. For a struct, its row, and once bound its record. */
  read: Reader;
  /** The table whose keys these are, or the name of the declared struct. */
  readonly target?: string | 0;
  /** Gives the row that a key refers to, if the code knows of the reference. */
  follow?: Reader;
  /** Gives the value as the game's own type, if it has one. */
  convert?: Reader;
  /** Of a 64-bit kind, whose `read` gives digits where a number would round. */
  readonly high?: Ints;
  readonly low?: Ints;
  readonly keys?: Column | false;
  readonly items?: Column;
  /** The number of the set of a struct's root type. */
  readonly set?: number;
}

export function readColumn(cursor: Cursor, length: number): Column {
  const flagged = cursor.byte();
  const kind = flagged & ~REFERENCE_FLAG;
  const target = flagged >= STRUCT ? cursor.name() : 0;
  cursor.check(kind >= BOOL && kind <= STRUCT);
  if (kind === STRUCT) return { kind, type: `struct ${target}`, target, set: cursor.count(), read: readArray(cursor, length) };
  if (kind >= LIST) {
    const total = cursor.count();
    const read = checkedOffsets(cursor, readArray(cursor, length + 1), total);
    const keys = kind === MAP && readColumn(cursor, total);
    const items = readColumn(cursor, total);
    return { kind, type: keys ? `map<${keys.type},${items.type}>` : items.type + (kind === LIST ? "[]" : "?"), read, keys, items };
  }
  const type = kind === ENUM ? `enum ${cursor.name()}` : KIND_NAMES[kind - 1]!;
  if (kind === STRING) return { kind, type, target, read: readStrings(cursor, length) };
  if (kind === FLOAT || kind === DOUBLE) return { kind, type, target, read: readFloats(cursor, length, kind) };
  const ints = readArray(cursor, length);
  const low: Ints = (i) => ints(i) >>> 0;
  if (kind === ENUM || kind < INT64) return { kind, type, target, read: kind === BOOL ? (i) => ints(i) !== 0 : kind === UINT32 ? low : ints };
  const upper = readArray(cursor, length);
  const high: Ints = kind === UINT64 ? (i) => upper(i) >>> 0 : upper;
  return { kind, type, target, read: (i) => joinHalves(high(i), low(i)), high, low };
}

function readFloats(cursor: Cursor, length: number, kind: number): Reader<number> {
  const places = cursor.byte();
  const low = readArray(cursor, length);
  if (places !== RAW_PLACES) {
    const divisor = Number(`1e${places}`); // Math.pow need not be exact
    return kind === FLOAT ? (i) => Math.fround(low(i) / divisor) : (i) => low(i) / divisor;
  }
  const high = kind === FLOAT ? low : readArray(cursor, length);
  return (i) => {
    floatBits.setInt32(0, high(i));
    floatBits.setInt32(4, low(i));
    return kind === FLOAT ? floatBits.getFloat32(0) : floatBits.getFloat64(0);
  };
}

/** Lists the parts of a column that have no parts: the keys of each map, outermost first, then the values. */
export function leavesOf(column: Column): Column[] {
  return column.items ? (column.keys ? [column.keys] : []).concat(leavesOf(column.items)) : [column];
}
