// The same play, from bots that also ask what a browser's page asks. `in_browser.py` holds them to a real page.
import { CroupierTable, newId } from "./croupier.mjs";
import { GAMES } from "./games.mjs";

export class PageTable extends CroupierTable {
  asked; // If set: by seat, the queries that were sent.
  #waiting = new Map();
  #questions = new Map(); // By seat and slot, the last that was asked and its answer.

  static async open(options, index) {
    const table = await super.open(options, index);
    await Promise.all(table.sockets.map((_, seat) => table.query(seat, "history", { limit: 30 })));
    await table.#showForms();
    return table;
  }

  hello(token) {
    return { ...super.hello(token), presence: true, language: "en" };
  }

  /** A player changes one choice on their form before each roll. Any update may change what a form shows. */
  async play(intent = this.next()) {
    await this.#showForms();
    await super.play(intent);
    await this.#showForms();
  }

  answered(result) {
    if (!this.#waiting.has(result.id)) return super.answered(result);
    // A preview of Seize the Moment is refused while there is no point to spend.
    if (!result.ok && result.error.code !== "no_points") throw new Error(result.error.message);
    this.#waiting.get(result.id)(result.data);
    this.#waiting.delete(result.id);
  }

  #showForms() {
    const { table, rolls } = this.view;
    const game = GAMES[table.game];
    const open = Object.values(rolls).filter((roll) => roll.open);
    const forecasts = this.variants.flatMap((variant, seat) => {
      if (seat === 0) return [];
      const roll = open.find(({ rollers }) => rollers.includes(`c${seat}`));
      const previews = roll ? game.cardPreviews(roll) : game.previews(`c${seat}`, variant);
      return previews.map((args, slot) => this.#forecast(seat, roll?.id ?? `form:${slot}`, args));
    });
    return Promise.all(forecasts);
  }

  heard(update, seat) {
    if (!update.includes('"stale":')) return;
    for (const watch of JSON.parse(update).stale) this.#questions.delete(`${seat} ${watch}`);
  }

  async #forecast(seat, watch, args) {
    const preview = await this.#ask(seat, watch, "preview", { ...args, watch });
    // A page keeps the odds of every pool, so each has a slot of its own.
    if (preview?.odds) await this.#ask(seat, JSON.stringify(preview.odds), "odds", preview.odds);
  }

  /** As `Answers` does, it asks again only when the args have changed, or an update says that the answer is stale. */
  #ask(seat, slot, name, args) {
    const [place, key] = [`${seat} ${slot}`, JSON.stringify(args)];
    if (this.#questions.get(place)?.key !== key) this.#questions.set(place, { key, answer: this.query(seat, name, args) });
    return this.#questions.get(place).answer;
  }

  query(seat, name, args) {
    const id = newId();
    this.asked?.[seat].push({ name, args });
    this.sockets[seat].send(JSON.stringify({ type: "query", name, args, id }));
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }
}
