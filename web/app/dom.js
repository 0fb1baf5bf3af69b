// Builds elements. Strings always become text, never markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [properties]
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/** Leaves equal text alone, or a screen reader would say it again. @param {string} id @param {string} text */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {string} text */
export const paragraph = (text) => element("p", {}, text);

/** @param {string} text @param {HTMLElement} control */
export const labelled = (text, control) => element("label", {}, text, control);

/** @param {HTMLSelectElement} select @param {string[][]} options Each a value and its name. @param {string} [chosen] */
export function withOptions(select, options, chosen) {
  select.replaceChildren(
    ...options.map(([value, name]) => element("option", { value, selected: value === chosen }, name)),
  );
  return select;
}

/** @param {string[][]} options @param {string} [chosen] */
export const choice = (options, chosen) => withOptions(element("select"), options, chosen);

/** @param {[string, string | number][]} pairs */
export function figures(pairs) {
  const items = pairs.map(([name, value]) =>
    element("div", {}, element("dt", {}, name), element("dd", {}, `${value}`)),
  );
  return element("dl", { className: "figures" }, ...items);
}

/** @param {(Node | string | number)[]} cells */
export const tableRow = (cells) =>
  element("tr", {}, ...cells.map((cell) => element("td", {}, typeof cell === "number" ? `${cell}` : cell)));

/** @param {string[]} headings @param {HTMLElement[]} rows */
export function table(headings, rows) {
  const head = element("tr", {}, ...headings.map((heading) => element("th", { scope: "col" }, heading)));
  return element("table", {}, element("thead", {}, head), element("tbody", {}, ...rows));
}
