// The table's users: their roles, their devices, and shutting them out.

import { line } from "../../ui/actions.mjs";
import { ask } from "../../ui/dialog.mjs";
import { h } from "../../ui/dom.mjs";
import { nameField, selectField } from "../../ui/fields.mjs";
import { Task } from "../../ui/task.mjs";
import { t } from "../../ui/text.mjs";
import { byName, facts, roleName, roleOptions, toldApart } from "../format.mjs";
import { badge, card, row, rowButton, workButton } from "../widgets/layout.mjs";
import { viewOf } from "../widgets/screen.mjs";
import { deviceName } from "./devices.mjs";

/** @import { Connection } from "../../client/connection.mjs" */
/** @import { User } from "../../client/types.js" */
/** @import { NewLinks } from "./links.mjs" */

/**
 * @param {Connection} connection
 * @param {() => void} redraw
 * @param {NewLinks} links
 */
export function peopleCard(connection, redraw, links) {
  const tasks = new Task(redraw);
  const isYou = (/** @type {User} */ user) => user.id === connection.you?.user;
  /** The list marks namesakes, and that mark is no part of their name. @param {User} user */
  const stored = ({ id }) => viewOf(connection).users[id];

  /** @param {User[]} users */
  function makeLinks(users) {
    const makeAll = async () => {
      for (const user of users) await links.make(stored(user));
    };
    return tasks.run(makeAll, "", users.map(({ id }) => id).join());
  }

  /** @param {User} user */
  function change(user) {
    const before = stored(user);
    const draft = { name: before.name, role: before.role };
    async function run() {
      // What another GM has changed meanwhile stands.
      const name = draft.name.trim() === before.name ? undefined : draft.name.trim();
      const role = draft.role === before.role ? undefined : draft.role;
      if (name || role) await connection.intent("user.set", { user: user.id, name, role });
    }
    ask({
      title: t("console.people.change_title", { name: user.name }),
      body: () => [
        line(
          nameField({ connection }, t("console.access.name"), draft),
          selectField(t("console.access.role"), draft, "role", roleOptions()),
        ),
        h("p.cr-muted", null, t("console.people.change_effect")),
      ],
      confirm: t("save"),
      run,
    });
  }

  /**
   * @param {User} user
   * @param {string} [device] Without one, all of the user's access goes.
   */
  function revoke(user, device) {
    const { name } = user;
    ask({
      title: device ? t("console.people.revoke_device_title", { name }) : t("console.people.revoke_title", { name }),
      body: [
        h("p", null, device ? t("console.people.revoke_device_effect") : t("console.people.revoke_effect")),
        isYou(user) && h("p.cr-notice.cr-warn", null, t("console.people.revoke_own")),
      ],
      confirm: t("console.people.revoke"),
      danger: true,
      run: () => connection.intent(device ? "device.revoke" : "user.revoke", { user: user.id, device }),
    });
  }

  /** @param {User} user */
  function buttons(user) {
    const readmit = () => tasks.run(() => connection.intent("user.readmit", { user: user.id }), "", `readmit ${user.id}`);
    if (user.revoked) return rowButton(t("console.people.readmit"), user.name, readmit);
    return [
      rowButton(t("console.people.new_link"), user.name, () => makeLinks([user])),
      rowButton(t("console.people.change"), user.name, () => change(user)),
      !isYou(user) && rowButton(t("console.people.revoke"), user.name, () => revoke(user), { danger: true }),
    ];
  }

  /** @param {User} user */
  function deviceList(user) {
    const { devices = [] } = user;
    if (user.revoked) return null;
    if (!devices.length) return h("p.cr-muted", null, t("console.people.no_devices"));
    const rows = devices.map((device) => {
      const [title, detail] = [deviceName(device), t("console.people.made", { at: new Date(device.created) })];
      const end = () => revoke(user, device.id);
      const actions = rowButton(t("console.people.revoke"), facts(title, detail), end, { danger: true });
      return row(device.id, { title, detail, actions });
    });
    const summary = t("console.people.devices", { count: devices.length });
    return h("details.devices", null, h("summary", null, summary), h("ul.rows", null, rows));
  }

  /** @param {User} user */
  function person(user) {
    const played = byName(viewOf(connection).characters).filter(({ owners }) => owners?.includes(user.id));
    const part = played.length
      ? t("console.people.plays", { names: played.map(({ name }) => name) })
      : t("console.people.no_character");
    return row(user.id, {
      title: [
        user.name,
        isYou(user) && badge(t("console.people.you")),
        user.revoked && badge(t("console.people.revoked"), "bad"),
        connection.presence.online.includes(user.id) && badge(t("console.people.online"), "good"),
      ],
      detail: facts(roleName(user.role), user.role === "player" && part),
      actions: buttons(user),
      below: deviceList(user),
    });
  }

  return () => {
    const users = toldApart(byName(viewOf(connection).users));
    const players = users.filter(({ role, revoked }) => role === "player" && !revoked);
    const renewAll = workButton(t("console.people.new_links"), () => makeLinks(players));
    return card(
      t("console.people.title"),
      null,
      tasks.status(),
      h("ul.rows", null, users.map(person)),
      players.length > 1 && h("div", null, renewAll),
    );
  };
}
