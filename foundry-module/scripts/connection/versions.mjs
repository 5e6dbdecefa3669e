// Telling the GM which of the module and the service to update. No other code asks for a version.

import { t } from "../../web/ui/text.mjs";
import { warn } from "../notices.mjs";
import { client } from "./client.mjs";

/** What this GM should update, in words, or nothing. */
export function updateAdvice() {
  const versions = { module: game.modules.get("croupier").version, service: client.connection?.snapshot?.version };
  if (!client.isGm || !versions.service || versions.service === versions.module) return undefined;
  return foundry.utils.isNewerVersion(versions.service, versions.module)
    ? t("foundry.versions.update_module", versions)
    : t("foundry.versions.update_service", versions);
}

/** The notice comes once a login. The status mark goes on showing it. */
export function followVersions() {
  let told = "";
  client.on("snapshot", () => {
    const advice = updateAdvice() ?? "";
    if (advice && advice !== told) warn(advice);
    told = advice;
  });
}
