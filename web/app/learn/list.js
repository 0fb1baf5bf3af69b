// The techniques, by family.

/** @import { Schemas } from "../types.js" */
/** @import { LearnScreen, Page } from "./screen.js" */
import { askEither } from "../api.js";
import { element } from "../dom.js";
import { t } from "../texts.js";

/** @param {LearnScreen} screen @param {string} [last] The technique that the player comes back from. @returns {Promise<Page>} */
export async function listPage(screen, last) {
  /** @type {Schemas["TechniqueList"]} */
  const { items } = await askEither("techniques", (engine) => engine.techniques());
  const entries = items.map(({ id, name, description, family }) => {
    const button = element("button", { type: "button" }, element("b", {}, name), element("small", {}, description));
    button.onclick = () => screen.showLesson(id);
    return { id, family, button };
  });
  // The list comes easiest first, and so do the families.
  const families = [...new Map(items.map((item) => [item.family, item.family_name]))].map(([family, name]) => {
    const members = entries.filter((entry) => entry.family === family).map(({ button }) => element("li", {}, button));
    return element("section", {}, element("h3", {}, name), element("ul", {}, ...members));
  });
  return {
    title: t("learn"),
    node: element("div", { className: "techniques" }, ...families),
    onShown: () => entries.find(({ id }) => id === last)?.button.focus(),
  };
}
