// ESLint rules that bar what Safari on iOS 16.4 lacks.

import { createRequire } from "node:module";

const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const FLOOR = "16.4";
const message = `iOS ${FLOOR} lacks this.`;
// The code asks whether these are there before it uses them.
const CHECKED_FOR = ["Notification"];

/** Whether MDN's data says that a feature came later, or never. */
function isTooNew(feature) {
  const [support] = [feature.__compat?.support.safari_ios ?? []].flat();
  const since = support?.version_added;
  if (since === undefined) return false;
  return !since || Boolean(support.prefix) || since.replace("≤", "").localeCompare(FLOOR, "en", { numeric: true }) > 0;
}

const tooNewIn = (features) => Object.keys(features).filter((name) => isTooNew(features[name]));
const membersOf = (object, names) => names.map((name) => ({ object, property: name.replace(/_static$/, ""), message }));
const isStatic = (name) => name.endsWith("_static");

export const TOO_NEW_GLOBALS = [...tooNewIn(api), ...tooNewIn(api.Window), ...tooNewIn(javascript.builtins)]
  .filter((name) => !CHECKED_FOR.includes(name))
  .map((name) => ({ name, message }));

// Methods of arrays, sets and the like are held to the same floor by `lib` in tsconfig.json.
export const TOO_NEW_PROPERTIES = [
  ...Object.entries(javascript.builtins).flatMap(([name, members]) => membersOf(name, tooNewIn(members))),
  ...Object.entries(api).flatMap(([name, members]) => membersOf(name, tooNewIn(members).filter(isStatic))),
  ...membersOf("document", tooNewIn(api.Document)),
  ...membersOf("navigator", tooNewIn(api.Navigator)),
  // An element may be in any variable, so its members are known by name alone. One plain word could be anything's.
  ...[...new Set([api.Element, api.HTMLElement].flatMap(tooNewIn))]
    .filter((name) => /[a-z][A-Z]/.test(name))
    .map((property) => ({ property, message })),
];

// All of Baseline 2022 is there. So are these, which other browsers got later or still lack.
const BASELINE = {
  available: 2022,
  allowAtRules: ["container"],
  allowFunctions: ["color-mix", "oklch"],
  allowProperties: ["accent-color", "container", "container-type", "outline"],
  allowPropertyValues: { "font-family": ["ui-monospace"] },
  allowSelectors: ["has"],
};
// Without these, nothing looks wrong there.
const HARMLESS_PROPERTIES = ["forced-color-adjust"];

// The Baseline rule does not look inside custom properties, which is where the colours are.
const NEWER_COLOURS = {
  selector: "Raw[value=/light-dark\\(|\\(from /]",
  message: `${message} For two themes, write var(--cr-light, A) var(--cr-dark, B).`,
};

export const CSS_RULES = {
  "css/use-baseline": ["error", { ...BASELINE, allowProperties: [...BASELINE.allowProperties, ...HARMLESS_PROPERTIES] }],
  "no-restricted-syntax": ["error", NEWER_COLOURS],
};
