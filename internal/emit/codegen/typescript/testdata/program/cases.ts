// Compares tables with what the Go test worked out for them.
import { same } from "./harness";

export interface TableCase {
  readonly name: string;
  /** As valueOf gives them. */
  readonly rows: readonly unknown[];
  /** Each is a method, its arguments, and the positions of the rows that it must give. */
  readonly queries: readonly (readonly [string, unknown[], number[]])[];
}

type View = { [name: string]: unknown; toJSON(): object };

/** Reads through the getters. A record or a map becomes a list of pairs, and a 64-bit integer its digits. */
function valueOf(value: unknown): unknown {
  if (Array.isArray(value)) {
    same(Object.isFrozen(value), true);
    return value.map(valueOf);
  }
  if (value instanceof Map) return Array.from(value, ([key, item]) => [key, valueOf(item)]);
  if (typeof value !== "object") return value;
  const view = value as View;
  return Object.keys(view.toJSON()).map((name) => [name, valueOf(view[`${name}Exact` in view ? `${name}Exact` : name])]);
}

export function checkTables(tables: object, cases: readonly TableCase[]): void {
  for (const { name, rows, queries } of cases) {
    const table = (tables as { [name: string]: View })[name];
    const call = (method: string, keys: unknown[]) => (table[method] as (...keys: unknown[]) => unknown)(...keys);
    const all = "$row" in table ? [table] : (call("all", []) as unknown[]);
    same(all.length, rows.length, name);
    rows.forEach((row, i) => same(valueOf(all[i]), row, `${name} row ${i}`));
    for (const [method, keys, positions] of queries) {
      const found = call(method, keys);
      const views = (Array.isArray(found) ? found : found ? [found] : []) as View[];
      same(views.map((view) => view.$row), positions, `${name}.${method}(${keys})`);
    }
  }
}
