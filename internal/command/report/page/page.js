/**
 * The shapes that tables.go writes.
 * @typedef {{label: string, type: string, comment: string, key: boolean, numeric: boolean, bytes: number}} Column
 * @typedef {{name: string, label: string, about: string, rows: number, bytes: number, columns: Column[]}} Table
 * @typedef {string | (string | {table: string, key: string})[]} Cell
 * @typedef {{columns: Cell[][], lines: number[], faults: {row: number, column: number, message: string}[]}} Cells
 * @typedef {{left: number, top: number, width: number, height: number}} Box
 */

const ROW_HEIGHT = 28; // as in page.css

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const embedded = (/** @type {string} */ id) => JSON.parse(byId(id).textContent);

/** @type {Record<string, string>} */
const labels = embedded("labels");
/** @type {Table[]} */
const tables = embedded("tables");
const search = /** @type {HTMLInputElement} */ (byId("search"));

/**
 * Strings become text nodes, so nothing from a cell is ever parsed as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  for (const child of children) made.append(child);
  return made;
}

const say = (/** @type {string} */ label, /** @type {string[]} */ ...words) => labels[label].replace(/\{(\d)\}/g, (_, i) => words[i]);
const address = (/** @type {Record<string, string>} */ parts) => `#${new URLSearchParams(parts)}`;
const count = (/** @type {number} */ number) => number.toLocaleString("en");
const total = (/** @type {{bytes: number}[]} */ parts) => parts.reduce((sum, part) => sum + part.bytes, 0);
const size = (/** @type {number} */ bytes) => (bytes < 1e3 ? `${bytes} B` : bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(2)} MB`);

/**
 * @template {{bytes: number}} Part
 * @param {Part[]} parts
 */
const largestFirst = (parts) => parts.filter((part) => part.bytes > 0).toSorted((a, b) => b.bytes - a.bytes);

/**
 * Gives each part its share of a box, by halving the list and cutting across the longer side.
 * @template {{bytes: number}} Part
 * @param {Part[]} parts
 * @param {Box} box
 * @returns {[Part, Box][]}
 */
function divide(parts, box) {
  if (parts.length < 2) return parts.map((part) => [part, box]);
  const whole = total(parts);
  let cut = 1;
  let taken = parts[0].bytes;
  while (cut < parts.length - 1 && taken + parts[cut].bytes / 2 < whole / 2) taken += parts[cut++].bytes;
  const [start, length] = box.width > 1.4 * box.height ? /** @type {const} */ (["left", "width"]) : /** @type {const} */ (["top", "height"]);
  const first = (box[length] * taken) / whole;
  return [
    ...divide(parts.slice(0, cut), { ...box, [length]: first }),
    ...divide(parts.slice(cut), { ...box, [start]: box[start] + first, [length]: box[length] - first }),
  ];
}

const ranked = largestFirst(tables);

/**
 * @param {HTMLElement} target
 * @param {Table} table
 */
function tint(target, table) {
  target.style.setProperty("--hue", String(215 - 67 * ranked.indexOf(table)));
  return target;
}

/**
 * @param {Table} table
 * @param {{label: string, bytes: number}} part
 * @param {Box} box
 * @param {string} kind
 */
function tile(table, part, box, kind) {
  const title = `${part === table ? "" : table.label + " · "}${part.label}: ${size(part.bytes)}`;
  const made = element("a", { className: `tile ${kind}`, href: address({ table: table.name }), title });
  for (const [side, pixels] of Object.entries(box)) made.style.setProperty(side, `${pixels}px`);
  if (box.width > 40 && box.height > 20) made.append(element("span", {}, part.label, " ", element("small", {}, size(part.bytes))));
  return tint(made, table);
}

function drawSizes() {
  const HEADING = 23;
  const map = byId("treemap");
  map.replaceChildren();
  for (const [table, box] of divide(ranked, { left: 0, top: 0, width: map.clientWidth, height: map.clientHeight })) {
    map.append(tile(table, table, box, "whole"));
    if (box.width < 60 || box.height < 2 * HEADING) continue;
    const rest = { label: labels.rest, bytes: table.bytes - total(table.columns) };
    const inside = { left: box.left + 3, top: box.top + HEADING, width: box.width - 9, height: box.height - HEADING - 6 };
    for (const [part, share] of divide(largestFirst([...table.columns, rest]), inside)) map.append(tile(table, part, share, part === rest ? "rest" : ""));
  }
  const columns = largestFirst(tables.flatMap((table) => table.columns.map((column) => ({ ...column, table })))).slice(0, 15);
  byId("largest").replaceChildren(
    ...columns.flatMap(({ table, label, bytes }) => {
      const bar = tint(element("div", {}), table);
      bar.style.width = `${(100 * bytes) / columns[0].bytes}%`;
      return [element("a", { href: address({ table: table.name }) }, `${table.label}.${label}`), bar, element("small", {}, size(bytes))];
    }),
  );
}

const textOf = (/** @type {Cell} */ cell) => (typeof cell === "string" ? cell : cell.map((piece) => (typeof piece === "string" ? piece : piece.key)).join(""));

/** One table on the screen. Only the rows in sight are elements. */
class Grid {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    /** @type {Cells} */
    this.cells = embedded(`cells-${tables.indexOf(table)}`);
    this.faults = new Map(this.cells.faults.map((fault) => [`${fault.row} ${fault.column}`, fault.message]));
    /** @type {string[][]} */
    this.folded = [];
    this.order = Array.from(this.cells.lines.keys());
    this.found = this.order;
    this.chosen = -1;
    byId("table-name").textContent = table.label;
    byId("table-about").textContent = [table.about, size(table.bytes)].filter(Boolean).join(" · ");
    byId("head").replaceChildren(element("span", {}), ...table.columns.map((column, index) => this.heading(column, index)));
    byId("grid").style.setProperty("--widths", ["62px", ...table.columns.map((column, index) => `${this.width(column, index)}px`)].join(" "));
  }

  /**
   * @param {Column} column
   * @param {number} index
   */
  heading(column, index) {
    const className = `${column.key ? "key" : ""} ${column.numeric ? "numeric" : ""}`;
    const title = `${column.comment}\n${size(column.bytes)}`.trim();
    const button = element("button", { className, title, role: "columnheader" }, element("span", {}, column.label), element("span", {}, column.type));
    button.addEventListener("click", () => {
      const direction = button.ariaSort === "ascending" ? -1 : 1;
      for (const other of byId("head").children) other.ariaSort = null;
      button.ariaSort = direction > 0 ? "ascending" : "descending";
      const keys = this.cells.columns[index].map((cell) => (column.numeric ? Number(textOf(cell)) || 0 : textOf(cell)));
      this.order = this.order.toSorted((a, b) => direction * (Number(keys[a] > keys[b]) - Number(keys[a] < keys[b])));
      this.filter();
    });
    return button;
  }

  /**
   * Guesses from some rows, counting East Asian characters double.
   * @param {Column} column
   * @param {number} index
   */
  width(column, index) {
    const cells = this.cells.columns[index];
    const step = Math.ceil(cells.length / 200);
    const texts = [`${column.label}  `, column.type, ...cells.filter((_, row) => row % step === 0).map(textOf)];
    return Math.min(30 + 8.5 * Math.max(...texts.map((text) => text.replace(/[\u2e80-\uffff]/g, "mm").length)), 380);
  }

  /** Keeps the rows that hold every word of the search, in the column that it names or else anywhere. */
  filter() {
    const [, name, rest] = /^([^:：]*)[:：](.*)/.exec(search.value.toLowerCase()) ?? [];
    const named = this.table.columns.findIndex((column) => column.label.toLowerCase() === name?.trim());
    const words = (named < 0 ? search.value.toLowerCase() : rest).split(/\s+/).filter(Boolean);
    this.found = this.order;
    for (const word of words) {
      if (this.folded.length === 0) this.folded = this.cells.columns.map((cells) => cells.map((cell) => textOf(cell).toLowerCase()));
      const columns = named < 0 ? this.folded : [this.folded[named]];
      this.found = this.found.filter((row) => columns.some((texts) => texts[row].includes(word)));
    }
    byId("count").textContent = say("count", count(this.found.length), count(this.table.rows));
    byId("body").style.height = `${this.found.length * ROW_HEIGHT}px`;
    byId("grid").scrollTop = 0;
    this.draw();
  }

  draw() {
    const { scrollTop, clientHeight } = byId("grid");
    const first = Math.max(Math.floor(scrollTop / ROW_HEIGHT) - 10, 0);
    const rows = this.found.slice(first, first + Math.ceil(clientHeight / ROW_HEIGHT) + 20).map((row, offset) => {
      const cells = this.table.columns.map((column, index) => this.fill(element("span", { role: "cell", className: column.numeric ? "numeric" : "" }), row, index));
      const made = element("div", { role: "row", ariaSelected: String(row === this.chosen) }, element("span", {}, String(this.cells.lines[row])), ...cells);
      made.style.top = `${(first + offset) * ROW_HEIGHT}px`;
      made.addEventListener("click", (event) => {
        // So that going back after following a reference returns to this row.
        history.replaceState(null, "", address({ table: this.table.name, search: search.value, row: String(row) }));
        if (!(event.target instanceof HTMLAnchorElement)) this.choose(row);
      });
      return made;
    });
    byId("body").replaceChildren(...rows);
  }

  /**
   * @param {HTMLElement} target
   * @param {number} row
   * @param {number} column
   */
  fill(target, row, column) {
    const cell = this.cells.columns[column][row];
    if (this.table.columns[column].type.startsWith("color") && /^#[0-9A-F]{8}$/.test(textOf(cell))) {
      target.appendChild(element("i", { className: "swatch" })).style.backgroundColor = textOf(cell);
    }
    for (const piece of typeof cell === "string" ? [cell] : cell) {
      target.append(typeof piece === "string" ? piece : element("a", { href: address(piece), title: piece.table }, piece.key));
    }
    const fault = this.faults.get(`${row} ${column}`);
    if (fault !== undefined) {
      target.classList.add("faulty");
      target.title = fault;
    }
    return target;
  }

  /** Shows a row's values in full, or none for -1. @param {number} row */
  choose(row) {
    this.chosen = row;
    const columns = row < 0 ? [] : this.table.columns;
    byId("detail").hidden = row < 0;
    byId("values").replaceChildren(
      ...columns.flatMap((column, index) => [element("dt", {}, [column.label, column.comment].filter(Boolean).join(" · ")), this.fill(element("dd", {}), row, index)]),
    );
    this.draw();
  }

  /** @param {URLSearchParams} wanted */
  go(wanted) {
    search.value = wanted.get("search") ?? "";
    this.filter();
    const key = wanted.get("key");
    const keys = this.cells.columns[this.table.columns.findIndex((column) => column.key)] ?? [];
    const row = key === null ? this.order.indexOf(Number(wanted.get("row") ?? -1)) : this.order.findIndex((each) => textOf(keys[each] ?? "") === key);
    if (key !== null && row < 0) byId("count").textContent = say("missingRow", key);
    byId("grid").scrollTop = (this.found.indexOf(this.order[row]) - 4) * ROW_HEIGHT;
    this.choose(this.order[row] ?? -1);
  }
}

/** @type {Grid | undefined} */
let grid;

const tableLinks = tables.map((table) => element("a", { href: address({ table: table.name }) }, element("span", {}, table.label), element("small", {}, count(table.rows))));

/** The address says all that is on the screen, so that links and the back button work. */
function route() {
  const wanted = new URLSearchParams(location.hash.slice(1));
  const table = tables.find(({ name }) => name === wanted.get("table"));
  const asked = wanted.get("view") ?? (document.querySelector("#to-faults .error") ? "faults" : "overview");
  const view = table ? "table" : asked === "faults" ? asked : "overview";
  for (const section of document.querySelectorAll("section")) section.hidden = section.id !== view;
  for (const link of document.querySelectorAll("nav > a")) link.ariaCurrent = String(link.id === `to-${view}`);
  tableLinks.forEach((link, i) => (link.ariaCurrent = String(tables[i] === table)));
  if (view === "overview") drawSizes();
  if (!table) return;
  if (grid?.table !== table) grid = new Grid(table);
  grid.go(wanted);
}

byId("total-rows").textContent = count(tables.reduce((sum, table) => sum + table.rows, 0));
byId("total-bytes").textContent = size(total(tables));
byId("table-list").append(...tableLinks);
byId("find-table").addEventListener("input", ({ target }) => {
  const typed = /** @type {HTMLInputElement} */ (target).value.trim().toLowerCase();
  tableLinks.forEach((link, i) => (link.hidden = !tables[i].label.toLowerCase().includes(typed)));
});
search.addEventListener("input", () => grid?.filter());
byId("grid").addEventListener("scroll", () => grid?.draw());
byId("close").addEventListener("click", () => grid?.choose(-1));
addEventListener("resize", () => (byId("overview").hidden ? grid?.draw() : drawSizes()));
addEventListener("hashchange", route);
route();
