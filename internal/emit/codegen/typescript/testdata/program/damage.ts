import { openTables } from "./conformance/code";
import type { PackError } from "./conformance/code";
import { files } from "./conformance/fixture";
import { bytesOf, isPackError, same, test, thrownBy } from "./harness";

const refusalOf = (bytes: Uint8Array) => thrownBy(() => openTables(() => bytes).Items);

test("every bit of a pack is guarded", () => {
  const bytes = bytesOf(files.Items);
  for (let bit = 0; bit < 8 * bytes.length; bit++) {
    bytes[bit >> 3] ^= 1 << (bit & 7);
    const error = refusalOf(bytes) as PackError;
    same([error.table, error.kind], ["Items", bit >> 5 === 1 ? "incompatible" : "damaged"], `bit ${bit}`);
    bytes[bit >> 3] ^= 1 << (bit & 7);
  }
});

test("a pack of any other length", () => {
  const bytes = bytesOf(`${files.Items}00`);
  const size = bytes.length - 1;
  for (let length = 0; length <= bytes.length; length += length === size - 1 ? 2 : 1) {
    isPackError(refusalOf(bytes.subarray(0, length)), "Items", "damaged", length > 16 ? `the length is ${length}, not ${size}` : "the file is not a pack");
  }
});

test("another table or version", () => {
  isPackError(refusalOf(bytesOf(files.One)), "Items", "incompatible", "the pack is of table One");
  isPackError(refusalOf(bytesOf(files.Items).fill(2, 4, 5)), "Items", "incompatible", "the format version is 2, not 1");
});
