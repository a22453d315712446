import { PackError, readPackManifest } from "./generated/typescript/code/index";
import type { PackListing } from "./generated/typescript/code/index";

const names = (files: readonly PackListing[]) => files.map((file) => file.name).join(" ");

export function describe(read: (path: string) => Uint8Array): string {
  const isAccepted = (name: string) => {
    try {
      return readPackManifest(read(`tried/${name}`)).files.length > 0;
    } catch (failure) {
      if (failure instanceof PackError) return false;
      throw failure;
    }
  };
  const older = readPackManifest(read("before/data/sheetpack-manifest.bytes"));
  const newer = readPackManifest(read("generated/csharp/data/sheetpack-manifest.bytes"));
  const matching = newer.files.filter((file) => older.files.some((old) => file.matches(read(`before/data/${old.name}.bytes`))));
  return [
    `changed: ${names(newer.changedSince(older))}`,
    `removed: ${names(newer.removedSince(older))}`,
    `changed since none: ${names(newer.changedSince(undefined))}`,
    `removed since none: ${newer.removedSince(undefined).length}`,
    `the old files match: ${names(matching)}`,
    `accepted: ${"empty short altered table up back drive plain".split(" ").filter(isAccepted).join(" ")}`,
  ].join("\n");
}
