// Skill ranks: one by one, or by group as an NPC's stat block gives them.

import { button, line } from "../../../../web/ui/actions.mjs";
import { h } from "../../../../web/ui/dom.mjs";
import { textField } from "../../../../web/ui/fields.mjs";
import { idFrom, sheetPart } from "../../../../web/ui/sheet-lists.mjs";
import { list, t } from "../../../../web/ui/text.mjs";
import { SKILL_GROUPS, skillName, SKILLS, term } from "../names.mjs";
import { countField, folded, HIGHEST } from "./parts.mjs";

/** @import { Seat } from "../types.js" */
/** @typedef {Record<string, number>} Skills */

const RANK = { min: 0, max: HIGHEST };

/** @param {Seat} seat @param {Skills} skills @param {boolean} isByGroup */
export function skillFields(seat, skills, isByGroup) {
  const singly = () => [singleSkills(skills), ownSkill(seat, skills)];
  if (!isByGroup) return sheetPart(t("l5r.sheet.skills"), singly());
  const groups = Object.entries(SKILL_GROUPS);
  const usualRank = (/** @type {string} */ id) =>
    groupRank(skills, groups.find(([, ids]) => ids.some((each) => each === id))?.[1] ?? [""]);
  const better = Object.keys(skills).filter((id) => skills[id] > usualRank(id));
  return sheetPart(
    t("l5r.sheet.skills"),
    line(groups.map(([name, ids]) => groupField(skills, term(name), ids))),
    folded(
      seat,
      skills,
      t("l5r.sheet.single_skills"),
      list(better.map((id) => `${skillName(id)} ${skills[id]}`)),
      singly,
    ),
  );
}

/** @param {Skills} skills @param {readonly string[]} ids */
function groupRank(skills, ids) {
  return Math.min(...ids.map((id) => skills[id] ?? 0));
}

/** A skill that is above its group's rank keeps its own, until the group passes it. @param {Skills} skills @param {string} label @param {readonly string[]} ids */
function groupField(skills, label, ids) {
  const before = groupRank(skills, ids);
  const set = (/** @type {number} */ rank) => {
    for (const id of ids) setRank(skills, id, skills[id] > before ? Math.max(skills[id], rank) : rank);
  };
  return countField(label, before, set, RANK);
}

/** Rank 0 takes one of the book's skills off the sheet, so that typing and deleting changes nothing. @param {Skills} skills @param {string} id @param {number} rank */
function setRank(skills, id, rank) {
  if (rank || !SKILLS.includes(id)) skills[id] = rank;
  else delete skills[id];
}

/** @param {Skills} skills */
function singleSkills(skills) {
  const groups = { ...SKILL_GROUPS, other: Object.keys(skills).filter((id) => !SKILLS.includes(id)) };
  const rankField = (/** @type {string} */ id) =>
    countField(skillName(id), skills[id], (rank) => setRank(skills, id, rank), { ...RANK, arg: id });
  const columns = Object.entries(groups).map(
    ([name, ids]) => ids.length > 0 && h("div", { key: name }, h("b", null, term(name)), ids.map(rankField)),
  );
  return h("div.l5r-ranks", null, columns);
}

/** @param {Seat} seat @param {Skills} skills */
function ownSkill(seat, skills) {
  const entry = seat.draft("custom-skill", () => ({ name: "" }));
  const add = () => {
    if (idFrom(entry.name)) skills[idFrom(entry.name)] ||= 1;
    entry.name = "";
    seat.redraw();
  };
  // Enter would otherwise save the sheet without the skill.
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    add();
  };
  return line(
    textField(t("l5r.sheet.custom_skill"), entry, "name", { arg: "skills", onkeydown }),
    button(t("l5r.sheet.add_skill"), add, { disabled: !idFrom(entry.name) }),
  );
}
