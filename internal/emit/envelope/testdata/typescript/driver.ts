// Reads a row from each target, and then opens each of the cases.
import { openTablesWithManifest } from "./keyed";
import { envelopeOpener } from "./keyed/sheetpack-envelope";
import { openBundle } from "./zipped";
import { gunzip } from "./zipped/sheetpack-gzip";

declare const key: string;
declare const cases: [key: string, file: Uint8Array][];
declare function read(path: string): ArrayBuffer;
declare function print(result: string | Uint8Array): void;

const open = envelopeOpener(key);
print(openTablesWithManifest((name) => open(read(`generated/ts/data/${name}.bin`))).Items.get(1)!.Name);
print(openBundle(gunzip(read("generated/ts-bundle/data/tables.bin"))).Items.get(1)!.Name);

for (const [caseKey, file] of cases) {
  try {
    print(caseKey === "gzip" ? gunzip(file) : envelopeOpener(caseKey)(file));
  } catch (failure) {
    print(`error: ${(failure as Error).message}`);
  }
}
