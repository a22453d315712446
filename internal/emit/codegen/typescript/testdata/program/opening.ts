import { PackError, loadTables, openBundle, openTables, openTablesWithManifest } from "./conformance/code";
import type { Bytes } from "./conformance/code";
import { bundle, files, otherBuild, version } from "./conformance/fixture";
import { bytesOf, isPackError, loaderOf, rejectionOf, same, test, thrownBy } from "./harness";

const MANIFEST = "sheetpack-manifest";
const load = loaderOf(files);
const everything = JSON.stringify(openTablesWithManifest(load));

function placedAt(offset: number, bytes: Uint8Array): Uint8Array {
  const larger = new Uint8Array(bytes.length + 16).fill(0xff);
  larger.set(bytes, offset);
  return larger.subarray(offset, offset + bytes.length);
}

test("any kind of bytes", () => {
  const forms: ((bytes: Uint8Array) => Bytes)[] = [(bytes) => bytes.buffer, (bytes) => new DataView(bytes.buffer)];
  for (const form of forms.concat([1, 2, 3, 4].map((offset) => (bytes: Uint8Array) => placedAt(offset, bytes)))) {
    same(JSON.stringify(openTablesWithManifest((name) => form(load(name)!))), everything);
    same(JSON.stringify(openBundle(form(bytesOf(bundle)))), everything);
  }
});

test("a table opens once, on first use, and is tried again after a failure", () => {
  const asked: string[] = [];
  const failure = new Error("offline");
  const tables = openTables((name) => {
    if (asked.push(name) === 1) throw failure;
    return load(name);
  });
  same([asked, tables.dataVersion], [[], undefined]);
  const error = thrownBy(() => tables.One);
  isPackError(error, "One", "missing", "Error: offline");
  same([error instanceof PackError && error.cause === failure, tables.One === tables.One, asked], [true, true, ["One", "One"]]);
  tables.openAll();
  same(asked.length, Object.keys(files).length);
});

test("a loader that gives no bytes", () => {
  for (const given of [null, undefined, Promise.resolve(load("One"))]) {
    isPackError(thrownBy(() => openTables(() => given as null).One), "One", "missing", "the file is not loaded");
  }
});

test("the manifest", () => {
  same([openTablesWithManifest(load).dataVersion, openBundle(bytesOf(bundle)).dataVersion], [version, version]);
  isPackError(thrownBy(() => openTablesWithManifest(() => null)), MANIFEST, "missing", "the file is not loaded");
  const mixed = loaderOf({ ...files, One: otherBuild.One });
  same(openTables(mixed).One.get("only")?.Value, 2.5);
  isPackError(thrownBy(() => openTablesWithManifest(mixed).openAll()), "One", "mismatched", "the manifest is of another build");
  isPackError(thrownBy(() => openTablesWithManifest(loaderOf(otherBuild)).Log), "Log", "missing", "the table is not in the manifest");
});

test("a damaged bundle", () => {
  const whole = bytesOf(bundle);
  for (const length of [0, 3, 20, 100, whole.length - 16, whole.length + 4]) {
    const error = thrownBy(() => openBundle(placedAt(0, whole.subarray(0, length)).buffer.slice(0, length))) as PackError;
    same([error.table, error.kind], [MANIFEST, "damaged"]);
  }
  whole[whole.length - 40] ^= 1;
  isPackError(thrownBy(() => openBundle(whole).openAll()), "class", "damaged", "the checksum is wrong");
});

test("asynchronous loading", async () => {
  const asked: string[] = [];
  let served = files;
  const fetchFile = (name: string) => {
    asked.push(name);
    return name in served ? Promise.resolve(bytesOf(served[name]).buffer) : Promise.reject(new Error("404"));
  };
  same(JSON.stringify(await loadTables(fetchFile)), everything);

  asked.length = 0;
  const tables = await loadTables(fetchFile, ["Items"]);
  same([asked, tables.Items.length, tables.dataVersion], [[MANIFEST, "Items"], 6, version]);
  isPackError(thrownBy(() => tables.One), "One", "missing", "the file is not loaded");
  served = {};
  isPackError(await rejectionOf(tables.load(["One"])), "One", "missing", "Error: 404");
  isPackError(await rejectionOf(loadTables(fetchFile)), MANIFEST, "missing", "Error: 404");
  served = otherBuild;
  isPackError(await rejectionOf(tables.load(["One"])), "One", "mismatched", "the manifest is of another build");
  served = files;
  asked.length = 0;
  await tables.load(["Items", "One"]);
  same([asked, tables.One.length], [["One"], 1]);
});
