// What the bots play. Each game gives its sheet, and the next intent for a character as [name, args, byGm].

const moveOf = (roll, name) => roll.moves.find((move) => move.name === name);
const named = (entries, details) =>
  Object.fromEntries(entries.map(([id, ...values]) => [id, { name: `The ${id}`, ...details(...values) }]));

export const GAMES = {
  l5r: {
    sheet: {
      rings: { air: 2, earth: 2, fire: 3, water: 2, void: 3 },
      skills: { fitness: 1, melee: 2, courtesy: 1, tactics: 1 },
      traits: named([["grace", "distinction"], ["scar", "adversity"]], (kind) => ({ kind })),
      weapons: { katana: { name: "Katana", readied: true, qualities: ["razor_edged"], damage: 4, deadliness: 5 } },
    },
    open: (character) => ["check.roll", { character, ring: "fire", skill: "melee", seize: true, reason: "For the clan" }],
    proceed: (roll) => ["check.keep", { roll: roll.id, dice: moveOf(roll, "check.keep").suggested }],
  },
  "world-trigger": {
    sheet: {
      traits: named(
        [["team", "support", 10], ["skill", "parameter", 8], ["asteroid", "trigger", 8], ["gunner", "role", 6]],
        (category, die) => ({ category, die }),
      ),
    },
    open: (character) => [
      "test.roll",
      { character, against: "trouble", traits: ["team", "skill", "asteroid", "gunner"].map((trait) => ({ trait })) },
    ],
    proceed(roll) {
      const keep = roll.sides[0].keep === 2 && moveOf(roll, "plot.keep");
      return keep ? ["plot.keep", { ...keep.args, reason: "For the squad" }] : ["test.pass", moveOf(roll, "test.pass").args];
    },
  },
};
