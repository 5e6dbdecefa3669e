// What a game's `controls/index.mjs` may export as `controls`. The defaults are in default-controls.mjs.

import type { Character, Json, Offer, Prefill, Repeatable, Roll, RollContext, TableEvent, View, Wire } from "../client/types.js";
import type { Move, PreviewView } from "../client/wire.js";
import type { Tool } from "./actions.mjs";
import type { Face } from "./dice.mjs";
import type { Child } from "./dom.mjs";
import type { Seat } from "./seat.mjs";

export type Tools = (Tool | false | null | undefined)[];
export type Badges = (string | false | null | undefined)[];

/** The members that only a GM loads, or that load when a sheet or the settings are first opened. */
export type Part = "gm" | "sheet" | "settings";

/** A card of the game's own, such as a duel's. */
export interface TableCard {
  key: string;
  title: string;
  /** Whether it waits for this user. */
  isMine: boolean;
  render(): Child;
}

/** Something that waits for these characters' players, or for the GM. A new `id` is a new alert. */
export interface Wait {
  id: string;
  characters: string[];
  isGms?: boolean;
}

export interface GameControls<W extends Wire = Wire> {
  /** Modules whose own `controls` hold more members, such as `{gm: () => import("./gm.mjs")}`. */
  parts: Partial<Record<Part, () => Promise<{ controls: Partial<GameControls<W>> }>>>;
  /** A style sheet. It sets the game's colours, the `--cr-*` of base.css, on `.croupier[data-game=ID], .croupier [data-game=ID]`. */
  styles: URL | null;

  // Dice

  /** The intents that can roll dice. One who rolls real dice is asked for their faces. */
  rolling: string[];
  dieName(size: number): string;
  face(size: number, face: number): Face;
  /** Whose each of `preview.dice` is, and what for, to say while its face is entered. */
  diceLabels(seat: Seat<W>, intent: string, args: Json, preview: PreviewView): (string | undefined)[];
  /** More args to send with entered faces, so that the service refuses them as a `conflict` if the dice have changed. */
  faceGuard(seat: Seat<W>, intent: string, args: Json, preview: PreviewView): Json;

  // Starting a roll

  /** The intent that `rollForm` sends. Saved entries with this intent are the named rolls. */
  rollIntent: string | null;
  /** While this is true, the character has no form, Again or named rolls. */
  isBusy(seat: Seat<W>, character: Character<W>): boolean;
  /** It must not read `view.rolls`, since it is not rendered again when only those change. */
  rollForm(seat: Seat<W>, character: Character<W>): Child;
  /** The draft of `rollForm`. Again and named rolls take its reason, and use up its one-off choices. */
  rollChoices(seat: Seat<W>, character: string): object | null;
  /** With `saved`, the prefill also holds the `args` of that named roll. */
  prefill(seat: Seat<W>, character: string, prefill: Prefill): void;
  /** The habits among a roll's args, for Again. `character`, `roll` and `reason` are gone already. Null keeps the earlier Again. */
  repeatable(args: Json): Json | null;
  /** The args to send for Again or a named roll, given Foundry's target and roll mode. Null if they no longer fit the sheet. */
  repeatArgs(seat: Seat<W>, character: string, roll: Repeatable, context: RollContext): Json | null;
  /** Why `repeatArgs` gave null. */
  whyNoRepeat(seat: Seat<W>, character: string, roll: Repeatable): string;
  /** All that Again or a named roll would do, in a few words. */
  describeRoll(seat: Seat<W>, character: string, roll: Repeatable): string;

  // A roll's card

  rollTitle(roll: Roll<W>, seat: Seat<W> | null): string;
  /** A class for the card. */
  rollClass(roll: Roll<W>): string | false | null | undefined;
  rollBadges(roll: Roll<W>): Badges;
  /** Dice and outcome; with a seat, also this user's moves. */
  rollBody(roll: Roll<W>, seat: Seat<W> | null): Child;
  /** The rarer ways to change a roll. */
  rollTools(seat: Seat<W>, roll: Roll<W>): Tools;
  /** The result in a few words, for the roll's one line in the feed. */
  rollSummary(roll: Roll<W>): Child;
  /** Whether a closed roll still has something for this user to do, and so keeps its card. */
  staysOnTable(seat: Seat<W>, roll: Roll<W>): boolean;
  /** The lines that Copy gives for a finished roll. Null leaves them to the title, the badges and the summary. */
  rollText(roll: Roll<W>, seat: Seat<W>): string[] | null;
  /** How much a finished roll would add to a tally. The GM can add it in one click. */
  tallySuggestion(roll: Roll<W>): number | null | undefined;
  /** Whether the GM has something to reveal. */
  hasSecret(roll: Roll<W>): boolean;

  // Rolls that share a card, side by side

  rollGroup(roll: Roll<W>): string | null | undefined;
  groupTitle(rolls: Roll<W>[], seat: Seat<W>): string;
  groupBadges(rolls: Roll<W>[]): Badges;
  /** The rolls in the order of their cells. */
  groupOrder(rolls: Roll<W>[], seat: Seat<W>): Roll<W>[];
  /** Once all are closed, for their one line in the feed. */
  groupSummary(rolls: Roll<W>[]): Child;
  /** One roll's small cell, under its roller's name. A roll that waits for this user shows `rollBody` instead. */
  groupCell(roll: Roll<W>, seat: Seat<W>): Child;
  /** Under the heading. */
  groupBody(seat: Seat<W>, rolls: Roll<W>[]): Child;
  groupTools(seat: Seat<W>, rolls: Roll<W>[]): Tools;

  // Offers of the game's own kinds

  offerTitle(seat: Seat<W>, offer: Offer): string;
  offerAnswer(seat: Seat<W>, offer: Offer, move: Move): string;
  /** In place of a button for each of its moves. */
  offerControls(seat: Seat<W>, offer: Offer): Child;

  // Characters

  /** Beside a player's points, and in their list of the party. */
  characterStatus(character: Character<W>): Child;
  /** The numbers in the GM's row: one line, about 200 px wide. Without it, `characterStatus`. */
  rowStatus?(character: Character<W>): Child;
  /** Moves that cannot wait, or null. They are shown above the rolls, under the character's name, to whoever acts for them. */
  urgentMoves(seat: Seat<W>, character: Character<W>): Child;
  /** Higher goes first. While anyone in the scene has one, the GM's rows and a player's party are one list in this order. */
  turnOrder(character: Character<W>, view: View<W>): number | null | undefined;
  hasTurn(character: Character<W>, view: View<W>): boolean;
  /** Always in sight under the roll form, such as counters. */
  characterPanel(seat: Seat<W>, character: Character<W>): Child;
  characterTools(seat: Seat<W>, character: Character<W>): Tools;
  /** More tools, in the menu of the GM's open row. */
  overrideTools(seat: Seat<W>, character: Character<W>): Tools;

  // The table

  /** Whether the feed never folds this event away: not into its roll, and not into a long action. */
  hasOwnLine(event: TableEvent): boolean;
  tableStatus(seat: Seat<W>): Child;
  /** Across the top of everyone's screen, such as whose turn it is. */
  banner(seat: Seat<W>): Child;
  /** They stand before the rolls. */
  tableCards(seat: Seat<W>): TableCard[];
  /** What waits for someone, beside open rolls and offers. A closed roll whose id is here keeps its card. */
  awaited(view: View<W>): Wait[];
  /** What the end of the scene would drop, beside open rolls and offers: a sentence each, to warn the GM. */
  sceneLosses(seat: Seat<W>): string[];
  gmTools(seat: Seat<W>): Tools;
  settings(seat: Seat<W>): Child;

  // Sheets

  blankSheet(): W["sheet"];
  /** They change `sheet` in place. */
  sheetFields(seat: Seat<W>, sheet: W["sheet"], details: { kind: string }): Child;
}
