// The column of cards. On a narrow screen, those that are not this user's go below the controls, to keep Roll in sight.

import { button } from "../actions.mjs";
import { h, withProps } from "../dom.mjs";
import { icon } from "../icons.mjs";
import { portrait } from "../portrait.mjs";
import { t } from "../text.mjs";
import { belowControls } from "./below-controls.mjs";

/** @import { Seat } from "../seat.mjs" */
/** @import { CardQueue, PlacedCard } from "./card-queue.mjs" */

/** @param {Seat} seat @param {CardQueue} queue @param {PlacedCard[]} cards */
export function tableTop(seat, queue, cards) {
  const since = freshSince(seat);
  const ownResult = cards.find(({ isOwn, isInPlay, seq }) => isOwn && !isInPlay && seq > since);
  const hasControls = seat.isGm || Boolean(seat.chosen);
  const isBelow = (/** @type {PlacedCard} */ card) =>
    hasControls && !card.isAwaited && !(card.isOwn && card.isInPlay) && card !== ownResult;
  const newest = cards.toSorted((a, b) => b.seq - a.seq).at(0);
  const below = belowControls(seat);
  const show = (/** @type {PlacedCard} */ card) => {
    if (isBelow(card)) below.state.isUnseen = false; // So that all of it is scrolled into sight.
    queue.open(card.key);
    seat.reveal(`[data-card="${CSS.escape(card.key)}"]`);
  };
  const hasForm = seat.isGm || !seat.chosen || !seat.game.isBusy(seat, seat.view.characters[seat.chosen]);
  const queued = cards.filter(({ isAwaited, isFolded }) => isAwaited && isFolded).length;
  const ownCards = seat.game.tableCards(seat);
  const latest = hasForm && newest && isBelow(newest) && latestLine(seat, newest, () => show(newest));
  const isAnswering = cards.some(({ isAwaited }) => isAwaited); // Nothing may come above the card that waits.
  return [
    below.marker,
    ownCards.map((card) => card.render()),
    !isAnswering && latest,
    cards.map((card) => {
      const look = [isBelow(card) && "cr-others", card.hasArrived && "cr-arrived"];
      const isFolded = card.isFolded || (below.state.isUnseen && isBelow(card));
      const element = isFolded ? foldedCard(seat, card, () => show(card)) : card.render();
      const behind = card.isAwaited && !card.isFolded && queued > 0 && t("player.more_waiting", { count: queued });
      return withProps(element, { "data-card": card.key, "data-behind": behind, class: look });
    }),
    urgentCards(seat),
    isAnswering && latest,
    !newest && !ownCards.length && h("p.cr-no-rolls.cr-empty", null, t("roll.none")),
  ];
}

/** A result stays above the form until the page is reloaded, or the character's next turn begins. @param {Seat} seat */
export function freshSince(seat) {
  const { connection, view, chosen } = seat;
  const state = seat.draft("fresh-since", () => ({ seq: connection.seq, hadTurn: false }));
  const character = view.characters[chosen ?? ""];
  const hasTurn = Boolean(character) && seat.game.hasTurn(character, view);
  if (hasTurn && !state.hadTurn) state.seq = connection.seq;
  state.hadTurn = hasTurn;
  return state.seq;
}

/** @param {Seat} seat @param {PlacedCard} card @param {() => void} open */
function foldedCard(seat, { key, character, summary, isAwaited }, open) {
  const content = [
    portrait(seat, character),
    h("span.cr-one-line", null, summary()),
    isAwaited && h("span.cr-turn.cr-badge", null, t("player.your_move")),
    icon("open"),
  ];
  return h(
    "div.cr-folded.cr-card",
    { key, class: isAwaited && "cr-queued" },
    button(content, open, { class: "cr-opener", "aria-expanded": false }),
  );
}

/** Stands in for a card that is below the controls. @param {Seat} seat @param {PlacedCard} card @param {() => void} show */
function latestLine(seat, { character, summary }, show) {
  const content = [portrait(seat, character), h("span.cr-one-line", null, summary())];
  return button(content, show, { key: "latest", class: "cr-latest cr-opener" });
}

/** @param {Seat} seat */
function urgentCards(seat) {
  return Object.values(seat.view.characters).map((character) => {
    const { id, name } = character;
    const moves = seat.actsFor(id) && h("div.cr-row.cr-grow", null, seat.game.urgentMoves(seat, character));
    return (
      moves &&
      moves.children.length > 0 &&
      h(
        "section.cr-urgent.cr-card.cr-row",
        { key: `urgent:${id}`, "aria-label": t("player.urgent", { name }) },
        portrait(seat, id),
        h("b", null, name),
        moves,
      )
    );
  });
}
