import { Unreachable } from "../api.js";
import { cancel, showDialog } from "../dialog.js";
import { choice, labelled, withOptions } from "../dom.js";
import { replaceGame, variantOf } from "../games.js";
import { currentSlot, readSave } from "../storage.js";
import { difficultyName, t } from "../texts.js";
import { CUSTOM } from "../variants.js";
import { showPaste } from "./paste.js";

export function showNewGame() {
  const old = readSave()?.game;
  const variant = old?.variant ?? currentSlot();
  if (variant === CUSTOM) return showPaste();
  const { level, mode, chosen } = gameFields(variant, old);
  /** @param {AbortSignal} cancelled */
  const run = (cancelled) => replaceGame(variant, chosen(), cancelled);
  return showDialog(t("newGame"), [...level, mode], [{ text: t("start"), run }, cancel()]);
}

/** The fields for a game's level and mode. @param {string} variant @param {import("../games.js").Wishes} [old] */
export function gameFields(variant, old) {
  const levels = variantOf(variant)?.levels ?? [];
  if (levels.length === 0) throw new Unreachable();
  const sizes = [...new Set(levels.map((level) => level.size))].sort((one, other) => one - other);
  const size = choice(
    sizes.map((side) => [`${side}`, `${side}×${side}`]),
    `${old?.size ?? 9}`,
  );
  const difficulty = choice([]);
  // It outlasts a size that does not have it.
  let wanted = old?.difficulty;
  difficulty.onchange = () => (wanted = difficulty.value);
  const offerDifficulties = () => {
    const offered = levels
      .filter((level) => `${level.size}` === size.value)
      .map((level) => [level.difficulty, difficultyName(level)]);
    withOptions(difficulty, offered, wanted);
  };
  size.onchange = offerDifficulties;
  offerDifficulties();
  const mode = choice(
    [
      ["strict", t("strict")],
      ["relaxed", t("relaxed")],
    ],
    old?.mode,
  );

  return {
    level: [labelled(t("difficulty"), difficulty), ...(sizes.length > 1 ? [labelled(t("size"), size)] : [])],
    mode: labelled(t("mode"), mode),
    chosen: () => ({ size: Number(size.value), difficulty: difficulty.value, mode: mode.value }),
  };
}
