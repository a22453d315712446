// Usage: node run.mjs ENVIRONMENT ENTRY
// Bundles a program, runs it, and prints the text that it gives to the global function finish.
// For the environment "page" it prints a web page that does so.
import { readFileSync } from "node:fs";
import { inspect } from "node:util";
import { createContext, runInContext, runInThisContext } from "node:vm";
import { build } from "esbuild";

const [environment, entry] = process.argv.slice(2);

/** Compiles each script by itself, as a build of Cocos Creator does. */
async function cocosBabel() {
  const { transformSync } = await import("@babel/core");
  const presets = [
    ["@babel/preset-env", { loose: true, modules: false }],
    ["@cocos/creator-programming-babel-preset-cc", { allowDeclareFields: true, useDefineForClassFields: true }],
  ];
  const options = { presets, cwd: import.meta.dirname, babelrc: false, configFile: false };
  return {
    name: "cocos",
    setup: (bundler) =>
      bundler.onLoad({ filter: /\.ts$/ }, ({ path }) =>
        path.endsWith("fixture.ts") ? undefined : { contents: transformSync(readFileSync(path, "utf8"), { ...options, filename: path }).code },
      ),
  };
}

const plugins = environment === "cocos" ? [await cocosBabel()] : [];
const { outputFiles } = await build({ entryPoints: [entry], bundle: true, write: false, target: "es2015", minify: environment === "page", plugins });
const script = outputFiles[0].text;
const finish = (text) => console.log(text);

if (environment === "page") {
  console.log(`<!doctype html><meta charset="utf-8"><body><script>
    onerror = finish = (text) => document.documentElement.replaceChildren(text);
    ${script}</script>`);
} else if (environment === "node") {
  Object.assign(globalThis, { finish, inspect });
  runInThisContext(script);
} else {
  const context = createContext({ finish }, { codeGeneration: { strings: false, wasm: false } });
  const absent = ["TextDecoder", "Buffer", "BigInt", "BigInt64Array", "BigUint64Array", "eval", "Proxy", "WebAssembly", "SharedArrayBuffer", "console"];
  runInContext(`${JSON.stringify(absent)}.forEach((name) => delete this[name]);`, context);
  runInContext(script, context);
}
