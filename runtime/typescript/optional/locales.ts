import type { Reader } from "../collections";
import type { Column } from "../columns";
import type { Cursor } from "../cursor";
import { fail } from "../errors";
import { STRING, UINT32 } from "../format";
import { readSets } from "../pack";
import type { Bytes, StoredSet } from "../pack";
import type { Signature, TableSignature } from "../signature";
import { tablesOfAsyncLoader, tablesOfBundle, tablesOfLoader } from "../tables";
import type { AsyncLoader, Loader, TableSet } from "../tables";

/** What the generated code knows of a game's text. */
interface LocaleSignature {
  /** The first is the one that tables start in. */
  readonly names: readonly string[];
  /** The tables that have text. */
  readonly withText: readonly string[];
  /** The tables that have neither text nor references, and so are the same in every locale. */
  readonly shared: readonly string[];
  /** What the members locale, withLocale, loadLocale and getText are called. */
  readonly members: readonly [string, string, string, string];
  /** The properties of the table of keys, and of its text. */
  readonly byKey?: readonly [table: string, field: string];
}

/** The tables of each locale in use. */
interface Family {
  /** Gives a locale as the data spells it. */
  find(locale: string | undefined): string;
  signatureIn(locale: string): Signature;
  /** Gives tables their members for locales. */
  adopt(tables: TableSet, locale: string, other: (locale: string) => TableSet): TableSet;
  readonly made: Map<string, TableSet>;
  /** Lets a loader forget what it keeps, so that a damaged file is asked for again. */
  onFailure?: (table: TableSignature) => void;
}

function newFamily(signature: Signature, locales: LocaleSignature): Family {
  const fold = (name: string) => name.toLowerCase().replace(/_/g, "-");
  const sharedTables = new Map<string, unknown>();
  const made = new Map<string, TableSet>();
  const find = (locale = locales.names[0]!) => {
    const found = locales.names.find((name) => fold(name) === fold(locale));
    if (!found) throw new RangeError(`the locale ${locale} is not one of ${locales.names.join(", ")}`);
    return found;
  };
  const withText = (table: TableSignature, locale: string): TableSignature => {
    if (locales.withText.indexOf(table.name) < 0) return table;
    const text = { name: `${table.name}.${locale}`, file: `${table.file || table.name}.${locale}`, fields: [] };
    return Object.assign({ text }, table);
  };
  const open: Signature["open"] = (table, read, cursorOf) => {
    const { name, text } = table;
    try {
      if (locales.shared.indexOf(name) < 0) return read(text && ((sets) => attachText(sets, text.name, cursorOf(text))));
      if (!sharedTables.has(name)) sharedTables.set(name, read());
      return sharedTables.get(name);
    } catch (failure) {
      if (family.onFailure) family.onFailure(table);
      throw failure;
    }
  };
  const family: Family = {
    find,
    made,
    signatureIn: (locale) => ({ tables: signature.tables.map((table) => withText(table, locale)), structs: signature.structs, open }),
    adopt: (tables, locale, other) => {
      const [current, withLocale, , getText] = locales.members;
      const members: Record<string, unknown> = { [current]: locale, [withLocale]: (name: string) => made.get(find(name)) || other(find(name)) };
      const { byKey } = locales;
      if (byKey) {
        members[getText] = (key: unknown) => {
          const keys = (tables as unknown as Record<string, { get(key: unknown): Record<string, string> | undefined }>)[byKey[0]]!;
          const row = keys.get(key);
          return row && row[byKey[1]];
        };
      }
      made.set(locale, Object.assign(tables, members));
      return tables;
    },
  };
  return family;
}

function forget(files: Map<string, unknown>, table: TableSignature): void {
  files.delete(table.file || table.name);
  if (table.text) forget(files, table.text);
}

/** Makes each column of positions read the strings of a locale's pack. */
function attachText(sets: readonly StoredSet[], name: string, cursor: Cursor): void {
  const texts = readSets(cursor)[0];
  cursor.check(texts && texts.columns.length === 1 && texts.columns[0]!.kind === STRING);
  const attach = (column: Column): boolean => {
    const [mark, stamp] = String(column.target).split(" ");
    if (column.items ? !attach(column.items) : mark !== "$text" || column.kind !== UINT32) return false;
    (column as { type: string }).type = column.type.replace(/uint32(?=[^,<]*$)/, "text");
    if (column.items) return true;
    if (stamp !== texts!.names[0]) fail(name, "mismatched", "the table's own pack is of another build");
    const positions = column.read as Reader<number>;
    const { read } = texts!.columns[0]!;
    column.read = (i) => read(positions(i));
    return true;
  };
  for (const set of sets) set.columns.forEach(attach);
}

function localesOfLoader(signature: Signature, locales: LocaleSignature, load: Loader, withManifest?: boolean): TableSet {
  const family = newFamily(signature, locales);
  const files = new Map<string, ReturnType<Loader>>();
  const shared: Loader = (name) => {
    const file = files.get(name) || load(name);
    files.set(name, file);
    return file;
  };
  family.onFailure = (table) => forget(files, table);
  const make = (locale: string): TableSet => family.adopt(tablesOfLoader(family.signatureIn(locale), shared, withManifest), locale, make);
  return make(family.find(undefined));
}

function localesOfBundle(signature: Signature, locales: LocaleSignature, bundle: Bytes): TableSet {
  const family = newFamily(signature, locales);
  const make = (locale: string): TableSet => family.adopt(tablesOfBundle(family.signatureIn(locale), bundle), locale, make);
  return make(family.find(undefined));
}

function localesOfAsyncLoader(
  signature: Signature,
  locales: LocaleSignature,
  fetchFile: AsyncLoader,
  firstNames?: readonly string[],
  firstLocale?: string,
): Promise<TableSet> {
  const family = newFamily(signature, locales);
  const fetched = new Map<string, Bytes>();
  const fetchOnce: AsyncLoader = (file) => {
    if (fetched.has(file)) return Promise.resolve(fetched.get(file));
    return fetchFile(file).then((data) => (data && fetched.set(file, data), data));
  };
  family.onFailure = (table) => forget(fetched, table);
  const notLoaded = (locale: string) => fail(locale, "missing", `the locale is not loaded; use ${locales.members[2]}`);
  const loadLocale = (name: string | undefined, names: readonly string[] | undefined): Promise<TableSet> =>
    Promise.resolve().then(() => {
      const locale = family.find(name);
      const known = family.made.get(locale) as (TableSet & { load(names?: readonly string[]): Promise<void> }) | undefined;
      if (known) return known.load(names).then(() => known);
      return tablesOfAsyncLoader(family.signatureIn(locale), fetchOnce, names).then((tables) =>
        family.adopt(Object.assign(tables, { [locales.members[2]]: loadInUse }), locale, notLoaded),
      );
    });
  const loadInUse = (locale: string) =>
    loadLocale(locale, signature.tables.filter(({ name, file = name }) => fetched.has(file)).map(({ name }) => name));
  return loadLocale(firstLocale, firstNames);
}

export type { LocaleSignature };
export { localesOfAsyncLoader, localesOfBundle, localesOfLoader };
