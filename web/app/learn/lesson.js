// One technique: its lesson and its example.

/** @import { Lesson } from "../types.js" */
/** @import { LearnScreen, Page } from "./screen.js" */
import { askEither } from "../api.js";
import { device } from "../device.js";
import { dialogButton } from "../dialog.js";
import { element, paragraph } from "../dom.js";
import { isEmbedded } from "../embed/link.js";
import { replaceGame } from "../games.js";
import { t } from "../texts.js";
import { practicePage } from "./practice.js";
import { Stage } from "./stage.js";

/** @param {string} id @returns {Promise<Lesson>} */
export const fetchLesson = (id) =>
  askEither(`techniques/${encodeURIComponent(id)}`, (engine) => engine.lesson({ technique: id }));

/** @param {LearnScreen} screen @param {string} id @returns {Promise<Page>} */
export async function lessonPage(screen, id) {
  const lesson = await fetchLesson(id);
  // Its example is drawn once, with its constraints.
  await device.ready;
  const { name, aliases, example } = lesson;
  const stage = new Stage(example);
  const text = element(
    "div",
    { className: "lesson-text", tabIndex: 0 },
    ...(aliases.length > 0
      ? [element("p", { className: "aliases" }, t("aliases", { names: aliases.join(", ") }))]
      : []),
    ...lesson.lesson.split("\n\n").map(paragraph),
    ...stage.rules,
  );
  const heading = element("h3", {}, t("example"));
  const actions = element("div", { className: "lesson-actions" }, ...(lesson.practice ? offers(screen, lesson) : []));
  return {
    title: name,
    node: element("div", { className: "lesson" }, text, heading, stage.table, stage.coach.node, actions),
    back: () => screen.showList(id),
    onShown: () => stage.explain(example.step),
    onKey: (key) => stage.onKey(key),
  };
}

/** @param {LearnScreen} screen @param {Lesson} lesson */
function offers(screen, lesson) {
  const { variant, size } = lesson.example.puzzle;
  const practise = element("button", { type: "button", className: "primary" }, t("practise"));
  practise.onclick = () => screen.go(() => practicePage(screen, lesson));
  const play = dialogButton(t("playTechnique"), async (close, cancelled) => {
    if (await replaceGame(variant, { size, technique: lesson.id }, cancelled)) close();
  });
  // An embed plays only what its link names.
  return isEmbedded ? [practise] : [practise, play];
}
