// Runs the bundled driver as a phone would: without BigInt, TextDecoder, WebCrypto or anything of Node's.
const { readFileSync } = require("node:fs");
const { runInNewContext } = require("node:vm");

const lines = readFileSync("cases.txt", "utf8").split("\n").slice(0, -1);
runInNewContext("delete globalThis.BigInt;" + readFileSync("driver.js", "utf8"), {
  key: readFileSync("game.key", "utf8"),
  cases: lines.map((line) => line.split(" ")).map(([key, file]) => [key, Buffer.from(file, "base64")]),
  read: (path) => new Uint8Array(readFileSync(path)).buffer,
  print: (result) => console.log(typeof result === "string" ? result : Buffer.from(result).toString("base64")),
});
