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

/** @param {string} tag @param {Record<string, string>} attributes @param {...(Node | string)} children */
export function svgElement(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** @param {string} id Its id in icons.svg. */
export const icon = (id) =>
  svgElement("svg", { "aria-hidden": "true" }, svgElement("use", { href: `app/icons.svg#${id}` }));

/** @param {string} id Of its icon. @param {Record<string, unknown>} [properties] */
export const iconButton = (id, properties) =>
  element("button", { type: "button", className: "icon", ...properties }, icon(id));

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/** Leaves equal text alone, or a screen reader would say it again. @param {Node} node @param {string} text */
export function showText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @param {string} id @param {string} text */
export const setText = (id, text) => showText(byId(id), text);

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
