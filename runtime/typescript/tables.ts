import type { RowFinder } from "./binder";
import { cached, defineGetter } from "./collections";
import type { Reader } from "./collections";
import { fail } from "./errors";
import { MANIFEST, readManifest, splitBundle } from "./manifest";
import type { Manifest } from "./manifest";
import { alignedBytes, openPack } from "./pack";
import type { Bytes } from "./pack";
import type { Preparer, Signature, TableSignature } from "./signature";
import { readTable } from "./table";

const SET_MEMBERS = ["dataVersion", "openAll", "load"];

/** Gives a data file's contents, by its name without the extension. */
export type Loader = (name: string) => Bytes | null | undefined;

/** Likewise, for platforms that only fetch asynchronously. */
export type AsyncLoader = (name: string) => PromiseLike<Bytes | null | undefined>;

/** One version of the game's data. A table opens on first use, and is tried again if that fails. */
export interface TableSet {
  /** The same for a client and a server from one build. Undefined without a manifest. */
  readonly dataVersion: string | undefined;
  /** Opens and verifies every table now. After that, no table can fail to open. */
  openAll(): void;
}

function loadBytes(load: Loader, table: TableSignature): Uint8Array {
  let cause: unknown = "the file is not loaded";
  try {
    const data = load(table.file || table.name);
    if (data && "byteLength" in data) return alignedBytes(data);
  } catch (thrown) {
    cause = thrown;
  }
  return fail(table.name, "missing", cause);
}

/** Also gives the function that opens a table by its position in the signature. */
function createTables(signature: Signature, load: Loader, manifest?: Manifest): [TableSet, Reader] {
  const rowsOf: RowFinder = (name) => {
    const position = signature.tables.findIndex((table) => table.name === name);
    return (key) => (open(position) as { get(key: unknown): unknown }).get(key) || fail(name, "missing", `no row has the key ${key}`);
  };
  const cursorOf = (table: TableSignature) => {
    const { name } = table;
    const listing = manifest && (manifest.find((listed) => listed.Table === name) || fail(name, "missing", "the table is not in the manifest"));
    const cursor = openPack(name, loadBytes(load, table));
    if (listing && listing.Checksum !== cursor.words[3]! >>> 0) fail(name, "mismatched", "the manifest is of another build");
    return cursor;
  };
  const open = cached((position): unknown => {
    const table = signature.tables[position]!;
    const read = (prepare?: Preparer) => readTable(cursorOf(table), table, signature.structs, rowsOf, prepare);
    return signature.open ? signature.open(table, read, cursorOf) : read();
  });
  const tables: TableSet = {
    dataVersion: manifest && manifest[0] && manifest[0].Version,
    openAll: () => signature.tables.forEach((_, position) => open(position)),
  };
  signature.tables.forEach((table, position) => defineGetter(tables, table.name, SET_MEMBERS, () => open(position)));
  return [tables, open];
}

export function tablesOfLoader(signature: Signature, load: Loader, withManifest?: boolean): TableSet {
  return createTables(signature, load, withManifest ? readManifest(loadBytes(load, MANIFEST)) : undefined)[0];
}

export function tablesOfBundle(signature: Signature, bundle: Bytes): TableSet {
  const [manifest, packs] = splitBundle(loadBytes(() => bundle, MANIFEST));
  return createTables(signature, (file) => packs.get(file), manifest)[0];
}

export function tablesOfAsyncLoader(signature: Signature, fetchFile: AsyncLoader, firstNames?: readonly string[]): Promise<TableSet> {
  const files = new Map<string, ReturnType<Loader>>();
  const fetched: Loader = (file) => files.get(file);
  const fetchTable = ({ name, file = name }: TableSignature) =>
    new Promise<ReturnType<Loader>>((resolve) => resolve(fetchFile(file))).then(
      (data) => files.set(file, data),
      (cause) => fail(name, "missing", cause),
    );
  return fetchTable(MANIFEST).then(() => {
    const [tables, open] = createTables(signature, fetched, readManifest(loadBytes(fetched, MANIFEST)));
    const opened: unknown[] = [];
    const load = (names?: readonly string[]) => {
      const pending = signature.tables.map((table, position) => {
        const wanted = !opened[position] && (!names || names.indexOf(table.name) >= 0);
        return wanted && Promise.all<unknown>([fetchTable(table), table.text && fetchTable(table.text)]).then(() => (opened[position] = open(position)));
      });
      return Promise.all<unknown>(pending).then(() => {});
    };
    return load(firstNames).then(() => Object.assign(tables, { load }));
  });
}
