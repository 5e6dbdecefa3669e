// The same play from Foundry: pages that also take on duties. The GM's is the scribe, and confirms each new chat card.
import { PageTable } from "./pages.mjs";

export class FoundryTable extends PageTable {
  hello(token) {
    return { ...super.hello(token), foundry: true };
  }

  carded(card, seat) {
    if (card.fresh) void this.query(seat, "scribe.posted", { seq: card.seq });
  }
}
