import type { Cursor } from "./cursor";
import type { StoredSet } from "./pack";

/** What the generated code knows. A pack must have all that concerns it, and may have more. */
export interface Signature {
  readonly tables: readonly TableSignature[];
  /** Those without a parent. */
  readonly structs: readonly StructSignature[];
  /** Has a say in opening each table, in a game with translated text. */
  readonly open?: (table: TableSignature, read: (prepare?: Preparer) => unknown, cursorOf: (table: TableSignature) => Cursor) => unknown;
}

/** Changes a pack's columns before they are matched with the code's. */
export type Preparer = (sets: readonly StoredSet[]) => void;

export interface TableSignature {
  readonly name: string;
  /** Unless it is the name. */
  readonly file?: string;
  readonly single?: boolean;
  readonly fields: readonly FieldSignature[];
  /** Whether the first lookup is the key. */
  readonly keyed?: boolean;
  readonly lookups?: readonly LookupSignature[];
  /** The pack that has its text in the locale. */
  readonly text?: TableSignature;
}

export interface StructSignature {
  readonly name: string;
  readonly fields: readonly FieldSignature[];
  readonly subtypes?: readonly StructSignature[];
}

/** A renamed field also has the name that packs keep for it. */
export type FieldName = string | readonly [name: string, stored: string];

/** Each of the field's leaves has the table that it refers to, the game's conversion of its values, or "". */
export type FieldSignature = readonly [name: FieldName, type: string, ...targets: (string | ((value: never) => unknown))[]];

/** The name is what the lookup's methods end in. The fields are given by position. */
export type LookupSignature = readonly [name: string, unique: 0 | 1, ...fields: number[]];
