// The self-test's window. Its code is loaded only when it opens, and by the one player whom it asks for help.

import { onBroadcast } from "../connection/messages.mjs";
import { WidgetWindow } from "./widget-window.mjs";

export class SelfTestWindow extends WidgetWindow {
  /** @override */
  static DEFAULT_OPTIONS = {
    id: "croupier-self-test",
    window: { title: "CROUPIER.foundry.self_test.title" },
    position: { width: 560 },
  };

  /** @override */
  async makeWidget() {
    return (await import("../../self-test/self-test.mjs")).selfTest();
  }
}

export function followSelfTest() {
  onBroadcast("self-test", async (content, sender) => {
    if (content.user === game.user.id) await (await import("../../self-test/player.mjs")).answerGm(content, sender);
  });
}
