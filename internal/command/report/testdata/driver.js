// Uses report.html, in a frame, as a reader would, and writes down what it shows.
addEventListener("load", async () => {
  const frame = /** @type {Window} */ (document.querySelector("iframe")?.contentWindow);
  const all = (/** @type {string} */ selector) => /** @type {HTMLElement[]} */ ([...frame.document.querySelectorAll(selector)]);
  const texts = (/** @type {string} */ selector) => all(selector).map((found) => found.textContent).join("|");
  const navigate = (/** @type {() => void} */ act) =>
    new Promise((arrived) => {
      frame.addEventListener("hashchange", arrived, { once: true });
      act();
    });
  const follow = (/** @type {string} */ selector, /** @type {string} */ text) => navigate(() => all(selector).find((link) => link.textContent.startsWith(text))?.click());
  const type = (/** @type {string} */ text) => Object.assign(all("#search")[0], { value: text }).dispatchEvent(new Event("input"));
  const chosen = () => texts('[aria-selected="true"] [role="cell"]');
  const firstRow = () => texts('#body > :first-child [role="cell"]');

  /** @type {Record<string, string>} */
  const seen = {};
  seen.opensAt = all("section:not([hidden])")[0].id;
  seen.faultyCell = texts("td.faulty");
  seen.neighbours = texts("tr:has(td.faulty) td");
  await follow("article a", "");
  seen.faultyRow = chosen();
  seen.marked = texts("#body .faulty");

  await follow("#body a", "31234");
  seen.followed = `${texts("#table-name")} ${chosen()}`;
  seen.fewElements = String(all("#body > div").length < 100);
  type("ITEM 3999");
  seen.searched = texts("#count");
  type("name: 39999");
  seen.searchedColumn = firstRow();
  type("");
  all("#head button")[0].click();
  all("#head button")[0].click();
  seen.sorted = firstRow();
  all("#grid")[0].scrollTop = 1e9;
  all("#grid")[0].dispatchEvent(new Event("scroll"));
  seen.scrolled = texts('#body > :last-child [role="cell"]');
  await navigate(() => frame.history.back());
  seen.back = `${texts("#table-name")} ${texts("#values dd")}`;

  await follow("nav a", "Overview");
  seen.largest = texts("#largest a").split("|")[0];
  seen.largestTile = all(".tile")[0].title.split(":")[0];
  seen.injected = String(all("img").length);
  document.body.textContent = JSON.stringify(seen);
});
