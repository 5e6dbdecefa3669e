import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

const FOUNDRY_GLOBALS = [
  "foundry",
  "game",
  "ui",
  "canvas",
  "Hooks",
  "CONFIG",
  "CONST",
  "Actor",
  "Item",
  "ChatMessage",
  "Macro",
  "Roll",
  "fromUuid",
  "fromUuidSync",
];

// Many groups play on plain http, where these are missing.
const SECURE_CONTEXT_ONLY = [
  ["crypto", "randomUUID"],
  ["crypto", "subtle"],
  ["navigator", "clipboard"],
  ["navigator", "locks"],
].map(([object, property]) => ({ object, property, message: "Missing on plain http." }));

const PARSES_MARKUP = {
  selector:
    "AssignmentExpression[left.property.name=/^(inner|outer)HTML$/], CallExpression[callee.property.name='insertAdjacentHTML']",
  message: "Users' text must stay text: build elements with dom.mjs.",
};

// web/bundle.py works on lines and patterns, and would change the meaning of these.
const CANNOT_BE_BUNDLED = [
  ["ExportNamedDeclaration > VariableDeclaration[declarations.length>1]", "Export one name in each statement."],
  ["TemplateElement[value.raw=/\\n/]", "Keep a template's text on one line, and write \\n."],
  [":matches(Literal[raw=/import(\\(|\\.meta)/], TemplateElement[value.raw=/import(\\(|\\.meta)/])", "Split this text."],
].map(([selector, advice]) => ({ selector, message: `This cannot be bundled. ${advice}` }));

const OLDEST_PHONE = "iOS 16.4";

// All of Baseline 2022 is in the oldest phone. So are these, which other browsers got later or still lack.
const BASELINE = {
  available: 2022,
  allowAtRules: ["container"],
  allowFunctions: ["color-mix", "oklch"],
  allowProperties: ["accent-color", "container", "container-type", "forced-color-adjust", "outline", "overflow-anchor"],
  allowSelectors: ["has"],
};

// The Baseline rule does not look inside custom properties, which is where the colours are.
const NEWER_COLOURS = {
  selector: "Raw[value=/light-dark\\(|\\(from /]",
  message: `${OLDEST_PHONE} lacks this. For two themes, write var(--cr-light, A) var(--cr-dark, B).`,
};

const SHIPPED_SCRIPTS = ["foundry-module/**/*.mjs", "service/**/*.mjs"];

export default [
  { ignores: [".venv/", "build/", "dist/"] },
  {
    files: ["**/*.{js,mjs}"],
    languageOptions: { globals: globals.browser },
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: "error",
      "prefer-const": "error",
      "no-var": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    // tsconfig.json's `lib` holds methods, which this plugin cannot see, to the same floor.
    files: SHIPPED_SCRIPTS,
    plugins: { compat },
    languageOptions: { ecmaVersion: 2023 },
    settings: { browsers: [OLDEST_PHONE], lintAllEsApis: true },
    rules: { "compat/compat": "error", "no-restricted-syntax": ["error", PARSES_MARKUP, ...CANNOT_BE_BUNDLED] },
  },
  {
    files: ["foundry-module/**/*.css", "service/**/*.css"],
    plugins: { css },
    language: "css/css",
    rules: { "css/use-baseline": ["error", BASELINE], "no-restricted-syntax": ["error", NEWER_COLOURS] },
  },
  { files: ["tests/bench/**/*.mjs"], languageOptions: { globals: globals.node } },
  {
    files: SHIPPED_SCRIPTS,
    ignores: ["service/croupier/web/console/**"],
    rules: { "no-restricted-properties": ["error", ...SECURE_CONTEXT_ONLY] },
  },
  {
    files: ["foundry-module/**/*.mjs", "tests/browser/foundry/**/*.{js,mjs}"],
    languageOptions: { globals: Object.fromEntries(FOUNDRY_GLOBALS.map((name) => [name, "readonly"])) },
  },
];
