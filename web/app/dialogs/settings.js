import { forgetProgress } from "../../sdk/src/collections/downloads.js";
import { ignoreUnreachable, request } from "../api.js";
import { device } from "../device.js";
import { confirm, dialogButton, showDialog, unlessSlow } from "../dialog.js";
import { choice, labelled } from "../dom.js";
import { catchUp, loadVariants } from "../games.js";
import { translateRules } from "../puzzle-rules.js";
import { changePlayer, dropSaves, read, write } from "../storage.js";
import { inTurn } from "../sync.js";
import { LANGUAGES, language, t } from "../texts.js";
import { showDevices } from "./devices.js";
import { nameField } from "./name.js";

export async function showSettings() {
  let name = nameField(undefined);
  const tongue = choice(
    Object.entries(LANGUAGES).map(([tag, texts]) => [tag, texts.ownName]),
    language(),
  );
  const theme = choice(
    [
      ["", t("automatic")],
      ["light", t("light")],
      ["dark", t("dark")],
    ],
    read("theme"),
  );
  const run = async () => {
    write("theme", theme.value);
    write("language", tongue.value);
    await name.save();
    await Promise.all([loadVariants().catch(ignoreUnreachable), translateRules()]);
  };
  /** @param {string} text @param {() => unknown} work */
  const button = (text, work) => Object.assign(dialogButton(text, work), { disabled: true });
  const account = [button(t("otherDevice"), showDevices), button(t("deleteData"), deletePlayer)];
  // The language and the theme need no server, so only the rest waits for it.
  const loadAccount = async () => {
    const blank = name.node;
    name = nameField(await request("GET", "me"));
    blank.replaceWith(name.node);
    for (const button of account) button.disabled = false;
  };
  await unlessSlow(loadAccount().catch(ignoreUnreachable));
  const fields = [name.node, labelled(t("language"), tongue), labelled(t("theme"), theme)];
  await showDialog(t("settings"), [...fields, ...account], [{ text: t("save"), run }, { text: t("close") }]);
}

async function deletePlayer() {
  if (!(await confirm(t("deleteData"), t("deleteText"), t("deleteData")))) return;
  await inTurn(async () => {
    await request("DELETE", "me");
    dropSaves();
    forgetProgress(device);
    changePlayer();
  });
  document.querySelector("dialog")?.close();
  await catchUp();
}
