import { fail, PackError } from "./errors";
import { MANIFEST, readManifest } from "./manifest";
import { alignedBytes, openPack, wordsOf } from "./pack";
import type { Bytes } from "./pack";

/** One file, as it is out of any envelope. */
export interface PackListing {
  /** Without the extension. */
  readonly name: string;
  readonly size: number;
  readonly checksum: number;
  /** Whether the bytes are this file, whole and unaltered. */
  matches(bytes: Bytes): boolean;
}

/** The files of one build, for a game that downloads new data. */
export interface PackManifest {
  readonly dataVersion: string;
  readonly files: readonly PackListing[];
  /** The files to fetch: those that an older manifest lacks, or lists with other contents. With none, all. */
  changedSince(older: PackManifest | undefined): PackListing[];
  /** The files of an older manifest that this one does not list. */
  removedSince(older: PackManifest | undefined): PackListing[];
}

/** Reads the file sheetpack-manifest, or the manifest at the start of a bundle. */
export function readPackManifest(data: Bytes): PackManifest {
  const bytes = alignedBytes(data);
  const rows = readManifest(bytes.subarray(0, Math.max(wordsOf(bytes)[2]!, 32)));
  const files = rows.map(({ Table, File: name, Size: size, Checksum: checksum }) => ({
    name,
    size,
    checksum,
    matches: (file: Bytes) => file.byteLength === size && checksumOf(Table, file) === checksum,
  }));
  const stray = files.find((file) => /[/\\:]/.test(file.name)); // a game will make a path of it
  if (stray) fail(MANIFEST.name, "damaged", `${stray.name} is not a file's name`);
  return {
    dataVersion: rows[0] ? rows[0].Version : "",
    files,
    changedSince: (older) => without(files, older ? older.files : [], (file) => [file.name, file.size, file.checksum].join()),
    removedSince: (older) => without(older ? older.files : [], files, (file) => file.name),
  };
}

function checksumOf(table: string, file: Bytes): number | undefined {
  try {
    return openPack(table, alignedBytes(file)).words[3]! >>> 0;
  } catch (failure) {
    if (failure instanceof PackError) return undefined;
    throw failure;
  }
}

function without(files: readonly PackListing[], others: readonly PackListing[], respect: (file: PackListing) => string): PackListing[] {
  const known = new Set(others.map(respect));
  return files.filter((file) => !known.has(respect(file)));
}
