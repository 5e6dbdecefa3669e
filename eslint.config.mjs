import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";
import { CSS_RULES, TOO_NEW_GLOBALS, TOO_NEW_PROPERTIES } from "./tests/web/oldest-phone.mjs";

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

const READS_AS_CODE = /import\(|import\.meta|\*\* @/;

// web/bundle.py works on lines and patterns, and would change the meaning of these.
const CANNOT_BE_BUNDLED = [
  ["ExportNamedDeclaration > VariableDeclaration[declarations.length>1]", "Export one name in each statement."],
  ["TemplateElement[value.raw=/\\n/]", "Keep a template's text on one line, and write \\n."],
  [`:matches(Literal[raw=${READS_AS_CODE}], TemplateElement[value.raw=${READS_AS_CODE}])`, "Split this text."],
].map(([selector, advice]) => ({ selector, message: `This cannot be bundled. ${advice}` }));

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
    files: ["foundry-module/**/*.mjs", "service/**/*.mjs"],
    languageOptions: { ecmaVersion: 2023 },
    rules: {
      "no-restricted-globals": ["error", ...TOO_NEW_GLOBALS],
      "no-restricted-properties": ["error", ...TOO_NEW_PROPERTIES, ...SECURE_CONTEXT_ONLY],
      "no-restricted-syntax": ["error", PARSES_MARKUP, ...CANNOT_BE_BUNDLED],
    },
  },
  {
    files: ["foundry-module/**/*.css", "service/**/*.css"],
    plugins: { css },
    language: "css/css",
    rules: CSS_RULES,
  },
  { files: ["tests/bench/**/*.mjs"], languageOptions: { globals: globals.node } },
  {
    files: ["foundry-module/**/*.mjs", "tests/browser/foundry/**/*.{js,mjs}"],
    languageOptions: { globals: Object.fromEntries(FOUNDRY_GLOBALS.map((name) => [name, "readonly"])) },
  },
];
