// The player's tokens: a link for another device, and a way to shut one out.

/** @import { Schemas } from "../types.js" */
import { isProblem, request } from "../api.js";
import { confirm, dialogButton, showDialog, waitFor } from "../dialog.js";
import { element, paragraph } from "../dom.js";
import { read, write } from "../storage.js";
import { language, t } from "../texts.js";
import { linkField } from "./link.js";

/** @returns {Promise<Schemas["TokenList"]>} */
const fetchTokens = () => request("GET", "me/tokens");

async function makeLink() {
  /** @type {Schemas["NewToken"]} */
  const { id, token } = await request("POST", "me/tokens");
  write("deviceLink", { id, token });
}

export async function showDevices() {
  const [link, note, list] = [linkField(), paragraph(""), element("ul", { className: "members" })];
  /** A player has few tokens, so the last link is offered again while it works. */
  const load = async () => {
    const { items } = await fetchTokens();
    const kept = read("deviceLink");
    const token = items.some(({ id }) => id === kept?.id) ? kept?.token : undefined;
    link.set(token && `token=${token}`);
    note.textContent = t(token ? "otherDeviceText" : "noDeviceLink");
    list.replaceChildren(...items.map((item) => deviceRow(item, load)));
    return token;
  };
  const renew = async () => {
    await makeLink();
    await load();
  };
  if (!(await waitFor(t("otherDevice"), load())))
    await waitFor(t("otherDevice"), renew()).catch((error) => {
      if (!isProblem(error, "too_many_tokens")) throw error;
      note.textContent = t("refused_too_many_tokens");
    });
  const content = [note, link.node, dialogButton(t("renewLink"), renew), element("h3", {}, t("devices")), list];
  await showDialog(t("otherDevice"), content, link.choices);
}

/** @param {Schemas["TokenInfo"]} token @param {() => Promise<unknown>} reload */
function deviceRow({ id, name, created_at, current }, reload) {
  const date = new Date(created_at).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  const title = current ? t("thisDevice") : (name ?? date);
  const remark = id === read("deviceLink")?.id ? t("linkAbove") : "";
  const row = element("li", { className: "entry" }, element("bdi", {}, title), element("small", {}, remark));
  const remove = dialogButton(t("remove"), async () => {
    if (!(await confirm(t("removeName", { name: title }), t("removeDeviceText"), t("remove")))) return;
    await request("DELETE", `me/tokens/${id}`);
    // The keyboard's focus would go with the row.
    row.closest("form")?.querySelector("input")?.focus();
    await reload();
  });
  remove.ariaLabel = t("removeName", { name: title });
  if (!current) row.append(remove);
  return row;
}
