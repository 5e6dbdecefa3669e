// What the module relies on in Foundry itself.
/* global Combat, Combatant */

import { isOurs, write } from "../scripts/actors/documents.mjs";
import { foundryRoll } from "../scripts/chat/dice.mjs";
import { plainContent } from "../scripts/chat/scribe.mjs";
import { rollModeSetting } from "../scripts/compat.mjs";
import { client } from "../scripts/connection/client.mjs";
import { diagnose } from "../scripts/connection/diagnosis.mjs";
import { build, h } from "../web/ui/dom.mjs";
import { t } from "../web/ui/text.mjs";
import { createActor, expect, FLAGS, keepsMessageId, documentId, NotRun } from "./scratch.mjs";
import { postMessage, scratchDocuments, until, withHook } from "./scratch.mjs";

/** @import { Checks } from "./self-test.mjs" */

const AWKWARD_TEXT = '<b>Bold</b> & "quoted" [[1d6]] @UUID[Actor.nobody]';

/** @type {Checks} */
export const FOUNDRY_CHECKS = {
  async service() {
    if (!client.service) throw new NotRun(t("foundry.self_test.needs_pairing"));
    const [first] = await diagnose(client.service.url);
    expect(first.tone === "good");
  },

  socket: async (player) => void (await player()),
  sender: async (player) => expect((await player()).namesSenders),
  gm_message_id: async () => expect(await keepsMessageId()),
  player_message_id: async (player) => expect((await player()).keepsId),

  async duplicate_id() {
    const [_id, before] = [documentId(), scratchDocuments().length];
    await postMessage({ _id });
    const isRefused = await postMessage({ _id }).then(
      () => false,
      () => true,
    );
    expect(scratchDocuments().length === before + 1);
    return t(isRefused ? "foundry.self_test.refused" : "foundry.self_test.overwritten");
  },

  async chat_text() {
    const content = plainContent({ events: [{ type: "note", text: AWKWARD_TEXT }], undone: false });
    const flags = { croupier: { ...FLAGS.croupier, kept: JSON.stringify({ text: AWKWARD_TEXT }) } };
    const { message, html } = await renderedMessage({ content, flags });
    expect(html.querySelector(".message-content")?.textContent?.replaceAll("\u200b", "").trim() === AWKWARD_TEXT);
    expect(foundry.utils.getProperty(message._source, "flags.croupier.kept") === flags.croupier.kept);
  },

  async chat_buttons() {
    let clicks = 0;
    const button = build(h("button", { type: "button", onclick: () => clicks++ }));
    await renderedMessage({}, button);
    await until(() => button.isConnected);
    button.click();
    expect(clicks === 1);
  },

  async chat_theme() {
    const card = build(h("div.croupier.cr-chat"));
    await renderedMessage({}, card);
    await until(() => card.isConnected);
    const frame = card.closest(".message-content") ?? card;
    expect(hasLightText(card) === hasLightText(frame));
  },

  async dice() {
    const message = await postMessage({ rolls: [foundryRoll([{ key: "", size: 6, face: 4 }])] });
    expect(message.rolls[0]?.total === 4);
  },

  async silence() {
    const message = await postMessage({ rolls: [foundryRoll([{ key: "", size: 6, face: 4 }])] });
    expect(!message.sound);
  },

  async style_layer() {
    const sheets = [...document.styleSheets].filter((sheet) => !sheet.href);
    const imports = sheets.flatMap((sheet) => [...sheet.cssRules]).filter((rule) => rule instanceof CSSImportRule);
    expect(imports.find(({ href }) => href.includes("croupier/styles/foundry.css"))?.layerName === "modules");
  },

  roll_mode: async () => expect(game.settings.settings.has(`core.${rollModeSetting()}`)),

  async sheet_edits() {
    const actor = await createActor();
    const { name } = actor;
    let isMarked = false;
    /** @param {Actor.Implementation} edited @param {{name?: string}} changes */
    const dropName = (edited, changes) => void (edited === actor && foundry.utils.deleteProperty(changes, "name"));
    /** @param {Actor.Implementation} edited @param {object} _changes @param {object} options */
    const noteMark = (edited, _changes, options) => void (isMarked ||= edited === actor && isOurs(options));
    const edit = () => write(actor, { name: `${name}!`, "flags.croupier.edited": true });
    await withHook("preUpdateActor", dropName, () => withHook("updateActor", noteMark, edit));
    expect(actor.name === name && isMarked);
  },

  // The combatants have no actors, and the module ignores a Combat with the self-test's flag.
  async tracker() {
    const combat = await Combat.create(/** @type {never} */ ({ flags: FLAGS }));
    expect(combat instanceof Combat);
    for (const initiative of [2, 1]) await Combatant.create({ name: String(initiative), initiative }, { parent: combat });
    await combat.update({ round: 1, turn: 0 });
    const [first, second] = combat.turns;
    await second.update({ initiative: 3 });
    expect(combat.combatant === first && combat._stats.modifiedTime);
    await combat.nextTurn();
    expect(combat.round === 2 && combat.combatant === second);
  },
};

/**
 * Post a message, and give the element that Foundry's hook is called with.
 * @param {object} data @param {HTMLElement} [card] Replaces the message's content, as a card does.
 */
async function renderedMessage(data, card) {
  const alias = documentId();
  /** @type {HTMLElement | undefined} */
  let rendered;
  /** @param {ChatMessage.Implementation} message @param {HTMLElement} html */
  function take(message, html) {
    if (message.speaker.alias !== alias || rendered) return;
    if (card) html.querySelector(".message-content")?.replaceChildren(card);
    rendered = html;
  }
  return withHook("renderChatMessageHTML", take, async () => ({
    message: await postMessage({ speaker: { alias }, ...data }),
    html: await until(() => rendered),
  }));
}

/** @param {Element} element */
function hasLightText(element) {
  const [red, green, blue] = getComputedStyle(element).color.match(/[\d.]+/g)?.map(Number) ?? [];
  return red + green + blue > (3 * 255) / 2;
}
