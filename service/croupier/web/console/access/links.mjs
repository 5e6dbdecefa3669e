// The links made on this page. Each stays until it is revoked, so a group can be sent theirs at once.

import { copyButton } from "../../ui/copy.mjs";
import { h } from "../../ui/dom.mjs";
import { t } from "../../ui/text.mjs";
import { keepPage } from "../upgrade.mjs";
import { linkAdvice, linkField } from "../widgets/copy.mjs";
import { viewOf } from "../widgets/screen.mjs";

/** @import { Connection } from "../../client/connection.mjs" */
/** @import { Role } from "../../client/types.js" */
/** @typedef {{link: string, device: string}} Invitation */

/**
 * By table. They outlive the screen, which is made afresh on switching tables.
 * @type {Map<string, Map<string, Invitation>>}
 */
const made = new Map();

export class NewLinks {
  /** Each user's latest. */
  #links;
  #connection;

  /** @param {Connection} connection */
  constructor(connection) {
    const { id } = viewOf(connection).table;
    this.#connection = connection;
    this.#links = made.get(id) ?? new Map();
    made.set(id, this.#links);
  }

  /** @param {{id: string, name: string, role: Role}} user A new or a known one. */
  async make({ id, name, role }) {
    const { data } = await this.#connection.intent("invite.create", { user: id, name, role });
    this.#links.set(id, /** @type {Invitation} */ (data));
    keepPage();
  }

  render() {
    const { users } = viewOf(this.#connection);
    const working = [...this.#links]
      .filter(([user, { device }]) => users[user]?.devices?.some(({ id }) => id === device))
      .map(([user, { link }]) => ({ name: users[user].name, link }));
    const newest = working.at(-1);
    if (!newest) return null;
    const all = working.map((each) => t("console.access.link_line", each)).join("\n");
    const mounted = (/** @type {HTMLElement} */ box) => box.scrollIntoView({ block: "nearest" });
    return h(
      "section.cr-card.cr-stack.fresh",
      { key: working.map(({ link }) => link).join(), "aria-label": t("console.access.new_links"), mounted },
      h(
        "div.cr-row.cr-spread",
        null,
        h("h2", null, t("console.access.new_links")),
        working.length > 1 && copyButton(t("console.access.copy_all"), all),
      ),
      working.map(({ name, link }) => linkField(this.#connection, t("console.access.link_for", { name }), link)),
      linkAdvice(newest.link),
    );
  }
}
