import type { PackError, PackErrorKind } from "./conformance/code";

declare function finish(report: string): void;

/** Data files by name, in hexadecimal. */
export type Files = { readonly [name: string]: string };

const tests: [string, () => void | Promise<void>][] = [];

export function test(name: string, body: () => void | Promise<void>): void {
  tests.push([name, body]);
}

export function runTests(): void {
  const failures: string[] = [];
  let done = Promise.resolve();
  for (const [name, body] of tests) {
    done = done.then(body).catch((failure: Error) => void failures.push(`${name}: ${failure.stack}`));
  }
  void done.then(() => finish(failures.join("\n") || `${tests.length} passed`));
}

/** Tells apart what JSON does not. */
function show(value: unknown): string {
  return JSON.stringify([value], (_, part: unknown) => {
    if (Object.is(part, -0)) return "<-0>";
    return part === undefined || (typeof part === "number" && !isFinite(part)) ? `<${part}>` : part;
  });
}

export function same<T>(got: T, want: T, what = ""): void {
  if (show(got) !== show(want)) throw new Error(`${what} got ${show(got).slice(0, 2000)}, want ${show(want).slice(0, 2000)}`);
}

export function thrownBy(action: () => unknown): Error {
  try {
    action();
  } catch (thrown) {
    return thrown as Error;
  }
  throw new Error(`nothing was thrown by ${action}`);
}

export function rejectionOf(promise: Promise<unknown>): Promise<Error> {
  return promise.then(
    () => Promise.reject(new Error("the promise was kept")),
    (reason: Error) => reason,
  );
}

export function isPackError(error: Error, table: string, kind: PackErrorKind, cause: string): void {
  same([error.name, (error as PackError).table, (error as PackError).kind, error.message], ["PackError", table, kind, `table ${table}: ${kind} data: ${cause}`]);
}

export function bytesOf(hexadecimal: string): Uint8Array {
  return new Uint8Array(hexadecimal.length / 2).map((_, i) => parseInt(hexadecimal.slice(2 * i, 2 * i + 2), 16));
}

export function loaderOf(files: Files): (name: string) => Uint8Array | undefined {
  return (name) => (name in files ? bytesOf(files[name]) : undefined);
}
