import { named } from "../../ui/text.mjs";

/** @import { Table } from "../../client/types.js" */

/** A character whom the players have yet to hear of. */
export const PREPARED = { hidden: true, in_scene: false };

/** What the table's game calls a kind of character. @param {Table} table @param {string} kind */
export const kindName = ({ game }, kind) => named(`${game.replaceAll("-", "_")}.kinds`, kind);
