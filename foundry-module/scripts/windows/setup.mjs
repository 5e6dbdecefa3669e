// The connection window: this browser's status, "Test connection", and for a GM, pairing.

import { button, form, line } from "../../web/ui/actions.mjs";
import { h } from "../../web/ui/dom.mjs";
import { choiceField, textField } from "../../web/ui/fields.mjs";
import { Live } from "../../web/ui/live.mjs";
import { Task } from "../../web/ui/task.mjs";
import { t } from "../../web/ui/text.mjs";
import { serviceUrl } from "../connection/address.mjs";
import { client } from "../connection/client.mjs";
import { addressWarnings, diagnose, finding, installedFrom } from "../connection/diagnosis.mjs";
import { pair, takeOver, Unreachable } from "../connection/pairing.mjs";
import { updateAdvice } from "../connection/versions.mjs";
import { canVouch } from "../connection/vouching.mjs";
import { WidgetWindow } from "./widget-window.mjs";

/** @import { Widget } from "../../web/client/types.js" */
/** @import { Finding } from "../connection/diagnosis.mjs" */

const ID = "croupier-setup";

export class SetupWindow extends WidgetWindow {
  /** @override */
  static DEFAULT_OPTIONS = {
    id: ID,
    window: { title: "CROUPIER.foundry.setup.title" },
    position: { width: 500 },
  };

  /** @override */
  makeWidget() {
    return new Setup();
  }
}

export async function openSetup() {
  // Foundry's settings menu makes instances too.
  const open = foundry.applications.instances.get(ID);
  await (open instanceof SetupWindow ? open : new SetupWindow()).show();
}

/** The GM of a copied world is told why it is not paired. */
export function followCopies() {
  let isTold = false;
  client.on("connection", () => {
    if (!client.isCopy || !game.user.isGM || isTold) return;
    isTold = true;
    void openSetup();
  });
}

class Setup {
  #values = { url: client.service?.url ?? installedFrom() ?? "", code: "", adopt: true };
  /** @type {Finding[]} */
  #findings = [];
  /** @type {Widget | undefined} */
  #corrections;
  /** @type {Live} */
  #live = new Live(() => this.#describe());
  #task = new Task(this.#live.redraw);
  #stop = client.on("status", this.#live.redraw);
  element = this.#live.element;

  destroy() {
    this.#stop();
    this.#live.destroy();
    this.#corrections?.destroy();
  }

  #describe() {
    if (client.isGm) this.#corrections ??= client.system?.setup?.();
    const [{ isGM }, advice] = [game.user, updateAdvice()];
    const busy = { "aria-disabled": this.#task.isBusy };
    return [
      h("p.cr-notice", { class: client.view ? "cr-good" : "" }, standing()),
      advice && h("p.cr-notice.cr-warn", { key: "update" }, advice),
      isGM && client.isCopy && button(t("foundry.copy.take_over"), () => this.#pair(takeOver), busy),
      form(
        t("foundry.setup.title"),
        () => this.#pair((url) => pair(url, this.#values.code.trim(), this.#values.adopt)),
        isGM && this.#pairingFields(),
        h(
          "div.cr-row",
          null,
          isGM && h("button.cr-primary", busy, t("foundry.setup.pair")),
          (isGM || client.service) && button(t("foundry.setup.test"), () => this.#attempt(diagnose), busy),
          client.status === "refused" && button(t("foundry.setup.sign_in_again"), () => client.signInAgain()),
        ),
      ),
      h(
        "div.cr-stack.cr-findings",
        { role: "status" },
        this.#task.status(),
        this.#findings.map(({ tone, text }) => h("p.cr-notice", { class: `cr-${tone}` }, text)),
      ),
      this.#corrections?.element,
    ];
  }

  #pairingFields() {
    const code = { spellcheck: "false", required: true, placeholder: t("foundry.setup.code_hint") };
    return [
      line(textField(t("foundry.setup.url"), this.#values, "url", { spellcheck: "false" })),
      line(textField(t("foundry.setup.code"), this.#values, "code", code)),
      game.actors.some((actor) => actor.hasPlayerOwner) &&
        choiceField(t("foundry.setup.points"), this.#values, "adopt", [
          [true, t("foundry.setup.keep_points")],
          [false, t("foundry.setup.starting_points")],
        ]),
    ];
  }

  /** @param {(url: string) => Promise<Finding[]>} work */
  #attempt(work) {
    const url = serviceUrl(game.user.isGM ? this.#values.url : (client.service?.url ?? ""));
    return this.#task.run(async () => {
      this.#findings = [];
      this.#findings = url ? await work(url) : [finding("bad", "not_a_url")];
    }, t("foundry.setup.working"));
  }

  /** @param {(url: string) => Promise<void>} work */
  #pair(work) {
    return this.#attempt(async (url) => {
      try {
        await work(url);
      } catch (error) {
        if (error instanceof Unreachable) return [finding("bad", "not_paired"), ...(await diagnose(url))];
        throw error;
      }
      Object.assign(this.#values, { url, code: "" });
      return [finding("good", "paired"), ...addressWarnings(url)];
    });
  }
}

function standing() {
  const { view, connection, enrolment, service } = client;
  const status = client.isCopy ? "copy" : client.status;
  const params = {
    table: view?.table.name ?? "",
    code: enrolment?.code ?? "",
    reason: connection?.problem?.reason ?? "",
    url: service?.url ?? "",
  };
  const hasGmText = game.user.isGM && (["unpaired", "copy", "waiting"].includes(status) || canVouch());
  return hasGmText ? t(`foundry.standing_gm.${status}`, params) : t(`foundry.standing.${status}`, params);
}
