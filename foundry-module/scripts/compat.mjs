// All that differs between Foundry 13 and 14.

/** @type {Record<string, "secret" | "blind">} */
const PRIVATE_MODES = {
  gmroll: "secret",
  selfroll: "secret",
  blindroll: "blind",
  gm: "secret",
  self: "secret",
  blind: "blind",
};

/** There are no types for version 14's name. */
export function rollModeSetting() {
  return /** @type {"rollMode"} */ (game.release.generation >= 14 ? "messageMode" : "rollMode");
}

/** Who this user wants to see their rolls. */
export function rollPrivacy() {
  return PRIVATE_MODES[String(game.settings.get("core", rollModeSetting()))] ?? "public";
}

/**
 * What was typed into chat. Version 14's editor gives HTML, while macros and version 13 give plain text.
 * @param {string} message
 */
export function typedText(message) {
  const text = message.trim();
  if (game.release.generation < 14 || !text.startsWith("<")) return text;
  return (new DOMParser().parseFromString(text, "text/html").body.textContent ?? "").trim();
}

/**
 * Whether an update deletes a key: by `-=key` in version 13, and by a `ForcedDeletion` value in 14.
 * @param {object} changes
 */
export function deletesKey(changes) {
  return /"-=|"__\$OPERATOR\$__":"ForcedDeletion"/.test(JSON.stringify(changes));
}

/**
 * Add a status effect unless the world has it. They are a list in version 13, and may be keyed by id in 14.
 * @param {{id: string, name: string, img: string}} effect
 */
export function addStatusEffect(effect) {
  const all = CONFIG.statusEffects;
  if (Object.values(all).some(({ id }) => id === effect.id)) return;
  if (Array.isArray(all)) all.push(effect);
  else Object.assign(all, { [effect.id]: effect });
}
