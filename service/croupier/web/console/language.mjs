// Which language this browser reads, the switch for it, and loading no text but that language's.

import { h } from "../ui/dom.mjs";
import { select } from "../ui/fields.mjs";
import { store, stored } from "../ui/storage.mjs";
import { addText, language, loadText, t } from "../ui/text.mjs";
import { storageKey } from "./keyring.mjs";
import { icon } from "./widgets/icons.mjs";

/** @import { FieldEvent } from "../ui/dom.mjs" */

const LANGUAGES = document.querySelector("meta[name=croupier-languages]")?.getAttribute("content")?.split(" ") ?? [];
/** @type {[string, string][]} */
const OPTIONS = LANGUAGES.map((tag) => [tag, ownName(tag)]);

/** The one chosen with the switch, or else the browser's first that Croupier has. */
export function wantedLanguage() {
  const base = (/** @type {string} */ tag) => tag.toLowerCase().split("-")[0];
  const offered = [stored(storageKey("language")) ?? "", ...navigator.languages].map(
    (tag) => LANGUAGES.find((each) => each === tag) ?? LANGUAGES.find((each) => base(each) === base(tag)),
  );
  return offered.find(Boolean) ?? "en";
}

export async function loadLanguage() {
  await loadText(wantedLanguage());
  document.documentElement.lang = language();
}

/** @param {string} game Its id. */
export function loadGameText(game) {
  return addText(new URL(`../../games/${game.replaceAll("-", "_")}/text/${wantedLanguage()}.json`, import.meta.url));
}

/** @param {() => void} reword Puts the page in the language that is now wanted. */
export function languageSwitch(reword) {
  const onchange = (/** @type {FieldEvent} */ { target }) => {
    store(storageKey("language"), target.value);
    reword();
  };
  const choice = select(
    { "aria-label": t("console.language"), value: language(), onchange },
    OPTIONS,
  );
  return h("label.language", null, icon("language"), choice);
}

/** @param {string} tag */
function ownName(tag) {
  const name = new Intl.DisplayNames(tag, { type: "language", languageDisplay: "standard" }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}
