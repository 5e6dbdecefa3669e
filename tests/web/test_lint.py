"""The linter holds what ships to iOS 16.4, and to what the bundler can join."""

import json
import subprocess
from pathlib import Path

LINT = """
import { ESLint } from "eslint";
const linter = new ESLint();
const complaints = [];
for (const [suffix, source] of JSON.parse(process.argv[1])) {
  const [{ messages }] = await linter.lintText(source, { filePath: `service/croupier/web/ui/sample.${suffix}` });
  complaints.push(messages.map(({ message }) => message).join(" "));
}
console.log(JSON.stringify(complaints));
"""
REFUSED = [
    ("mjs", "export const a = 1, b = 2;", "cannot be bundled"),
    ("mjs", "export const a = `one\n// two\n`;", "cannot be bundled"),
    ("mjs", 'export const a = "see import(x)";', "cannot be bundled"),
    ("mjs", "export const a = `see import.meta.url`;", "cannot be bundled"),
    ("mjs", "export const a = /[a--b]/v;", "Invalid regular expression flag"),
    ("mjs", "export const a = Object.groupBy([], String);", "iOS 16.4"),
    ("mjs", "export const a = URL.canParse('');", "iOS 16.4"),
    ("mjs", "export const a = (element) => element.showPopover();", "iOS 16.4"),
    ("mjs", "requestIdleCallback(String);", "iOS 16.4"),
    ("css", "p { color: light-dark(red, blue); }", "light-dark"),
    ("css", "p { --ink: light-dark(red, blue); }", "iOS 16.4"),
    ("css", "p { & b { top: 0; } }", "nesting"),
    ("css", "p { text-wrap: balance; }", "text-wrap"),
]


def test_the_linter_refuses_each_of_these():
    command = ["node", "--input-type=module", "-e", LINT, json.dumps(REFUSED)]
    complaints = json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[2]))
    missed = [(source, said) for (_, source, why), said in zip(REFUSED, complaints, strict=True) if why not in said]
    assert missed == []
