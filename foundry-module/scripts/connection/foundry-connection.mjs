// The shared connection, as the module needs it.

import { Connection, Refusal } from "../../web/client/connection.mjs";
import { t } from "../../web/ui/text.mjs";

export class FoundryConnection extends Connection {
  /**
   * An intent is refused while offline. People then use the system's own roller, and must not be charged later.
   * @override @type {Connection["intent"]}
   */
  intent(name, args, options) {
    return this.status === "online" ? super.intent(name, args, options) : Promise.reject(notConnected());
  }
}

export function notConnected() {
  return new Refusal({ code: "offline", message: t("foundry.status.not_sent") });
}
