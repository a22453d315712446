// Alters every byte of some packs and mends their checksums. A reader cannot know that such values are wrong,
// but it must end soon, and fail only with its own errors.
import { checksum } from "./runtime/checksum";
import { PackError, openTables } from "./conformance/code";
import { cases, files } from "./conformance/fixture";
import { bytesOf, runTests, same, test } from "./harness";

type Methods = { [method: string]: (...keys: unknown[]) => unknown };

for (const { name, queries } of cases.filter((table) => ["Items", "Levels", "Nested", "Skills"].indexOf(table.name) >= 0)) {
  test(`forged ${name}`, () => {
    const bytes = bytesOf(files[name]);
    const words = new Int32Array(bytes.buffer);
    let read = 0;
    for (let at = 16; at < bytes.length; at++) {
      const flipped = [0x01, 0x80, 0xff][at % 3];
      bytes[at] ^= flipped;
      words[3] = checksum(words);
      try {
        const table = openTables(() => bytes)[name as "Items"];
        JSON.stringify(table);
        for (let i = at % 7; i < queries.length; i += 7) (table as unknown as Methods)[queries[i][0]](...queries[i][1]);
        read++;
      } catch (error) {
        // A struct that holds itself overflows the stack, and a text can be other than UTF-8.
        if (!(error instanceof PackError || error instanceof RangeError)) throw error;
      }
      bytes[at] ^= flipped;
    }
    same(read > 0 && read < bytes.length - 16, true);
  });
}

runTests();
