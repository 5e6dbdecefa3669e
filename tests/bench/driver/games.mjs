// What the bots play. Each game gives its sheet and its intents as [name, args]. Every other roll is a `variant`.
// `previews` are what the roll form asks about for that roll, and `cardPreviews` what its card does.

const moveOf = (roll, name) => roll.moves.find((move) => move.name === name);
const named = (entries, details) =>
  Object.fromEntries(entries.map(([id, ...values]) => [id, { name: `The ${id}`, ...details(...values) }]));

const suggestedKeep = (roll) => ({ roll: roll.id, dice: moveOf(roll, "check.keep").suggested });
const skillOf = (variant) => (variant ? "tactics" : "melee");
const poolOf = (variant) => ["team", "skill", "asteroid", ...(variant ? [] : ["gunner"])].map((trait) => ({ trait }));

export const GAMES = {
  l5r: {
    sheet: {
      rings: { air: 2, earth: 2, fire: 3, water: 2, void: 3 },
      skills: { fitness: 1, melee: 2, courtesy: 1, tactics: 1 },
      traits: named([["grace", "distinction"], ["scar", "adversity"]], (kind) => ({ kind })),
      weapons: { katana: { name: "Katana", readied: true, qualities: ["razor_edged"], damage: 4, deadliness: 5 } },
    },
    open: (character, variant) => [
      "check.roll",
      { character, ring: "fire", skill: skillOf(variant), action: "other", seize: true, reason: "For the clan" },
    ],
    previews(character, variant) {
      const blank = { assist: [], traits: [], exploit: [], secret: false, action: "other" };
      const args = { ...blank, character, ring: "fire", skill: skillOf(variant) };
      return [false, true].map((seize) => ({ name: "check.roll", args: { ...args, seize } }));
    },
    cardPreviews: (roll) => [{ name: "check.keep", args: suggestedKeep(roll) }],
    proceed: (roll) => ["check.keep", suggestedKeep(roll)],
  },
  "world-trigger": {
    sheet: {
      traits: named(
        [["team", "support", 10], ["skill", "parameter", 8], ["asteroid", "trigger", 8], ["gunner", "role", 6]],
        (category, die) => ({ category, die }),
      ),
    },
    open: (character, variant) => ["test.roll", { character, against: "trouble", traits: poolOf(variant) }],
    previews(character, variant) {
      const blank = { attack: false, aspects: [], mode: "trigger_on" };
      return [{ name: "test.roll", args: { ...blank, character, against: "trouble", traits: poolOf(variant) } }];
    },
    cardPreviews: () => [],
    proceed(roll) {
      const keep = roll.sides[0].keep === 2 && moveOf(roll, "plot.keep");
      return keep ? ["plot.keep", { ...keep.args, reason: "For the squad" }] : ["test.pass", moveOf(roll, "test.pass").args];
    },
  },
};
