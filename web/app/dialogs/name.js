/** @import { Schemas } from "../types.js" */
import { ignoreUnreachable, request } from "../api.js";
import { rewording } from "../dialog.js";
import { element, labelled } from "../dom.js";
import { t } from "../texts.js";

/**
 * The name that others see, and a way to save it.
 * @param {Schemas["Player"] | void} player Unknown while offline.
 * @param {import("../texts.js").TextKey} [label]
 */
export function nameField(player, label = "displayName") {
  let saved = player?.display_name ?? "";
  const input = element("input", { value: saved, maxLength: 40, disabled: !player });
  const save = async () => {
    if (input.value !== saved)
      await request("PATCH", "me", { display_name: input.value }).catch(rewording({ invalid_request: "nameNeeded" }));
    saved = input.value;
  };
  return { node: labelled(t(label), input), save };
}

/** A field for a player who would be on a leaderboard without a name. */
export async function missingNameField() {
  /** @type {Schemas["Player"] | void} */
  const player = await request("GET", "me").catch(ignoreUnreachable);
  return player && !player.display_name ? nameField(player) : undefined;
}
