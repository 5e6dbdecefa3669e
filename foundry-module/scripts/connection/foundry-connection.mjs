// The shared connection, as the module needs it.

import { Connection, Refusal } from "../../web/client/connection.mjs";
import { t } from "../../web/ui/text.mjs";
import { systemAdapter } from "../adapters/registry.mjs";

export class FoundryConnection extends Connection {
  /**
   * An intent is refused while offline. People then use the system's own roller, and must not be charged later.
   * @override @type {Connection["intent"]}
   */
  async intent(name, args = {}, options = undefined) {
    if (this.status !== "online") throw notConnected();
    const diverted = systemAdapter(this.view)?.divertIntent?.(name, args);
    return diverted ? diverted.then(() => ({ data: /** @type {any} */ ({}) })) : super.intent(name, args, options);
  }
}

export function notConnected() {
  return new Refusal({ code: "offline", message: t("foundry.status.not_sent") });
}
