import json
import subprocess

import pytest

from croupier.web.bundle import BundleError, bundle_scripts, bundle_styles

SOURCES = {
    "app/main.mjs": """// A comment.
import { count, twice as double } from "../lib/numbers.mjs";
import * as words from "../lib/words.mjs";

/**
 * import { nothing } from "./nowhere.mjs";
 */
export async function run(game) {
  const [lazy, { chosen }] = await Promise.all([import("./screens/lazy.mjs"), import(`../${game}/index.mjs`)]);
  return [double(2), words.hello, words.tally(), lazy.default(), chosen(), count(), words.home.split("/").slice(-2)];
}
""",
    "lib/numbers.mjs": "let calls = 0;\nexport const count = () => ++calls;\n"
    "function twice(n) {\n  return 2 * n;\n}\nexport { twice };\n",
    "lib/words.mjs": 'export { count as tally } from "./numbers.mjs";\nexport const hello = "//hello";\n'
    "export const home = import.meta.url;\n",
    "lib/both.mjs": 'import {\n  count,\n} from "./numbers.mjs";\nexport const both = () => `both ${count()}`;\n',
    "app/screens/lazy.mjs": 'import { both } from "../../lib/both.mjs";\nexport default both;\n',
    "game/index.mjs": 'import { both } from "../lib/both.mjs";\nexport function chosen() {\n  return both();\n}\n',
}


def run_in_node(folder, files):
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)
    script = 'import("./app/main.mjs").then(({ run }) => run("game")).then((all) => console.log(JSON.stringify(all)))'
    return json.loads(subprocess.check_output(["node", "-e", script], cwd=folder))


def test_bundles_behave_as_their_sources_and_hold_each_module_once(tmp_path):
    bundles = bundle_scripts(SOURCES, "app/main.mjs", ["game/index.mjs"])
    assert bundles.keys() == {"app/main.mjs", "app/screens/lazy.mjs", "game/index.mjs", "shared/first.mjs"}
    expected = [4, "//hello", 1, "both 2", "both 3", 4, ["lib", "words.mjs"]]
    assert run_in_node(tmp_path / "bundled", bundles) == run_in_node(tmp_path / "plain", SOURCES) == expected


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("export let changing = 1;\n", "export let changing"),
        ('import one from "./one.mjs";\n', "import one"),
        ("await ready;\n", "await ready"),
        ('import { a } from "./main.mjs";\n', "main.mjs > main.mjs"),
        ('import { a } from "./gone.mjs";\n', "gone.mjs, which is missing"),
    ],
)
def test_what_cannot_be_bundled_is_refused_by_name(source, complaint):
    with pytest.raises(BundleError, match=complaint):
        bundle_scripts({"main.mjs": source}, "main.mjs", [])


def test_a_style_sheet_takes_in_its_imports():
    sources = {"a/all.css": '/* All. */\n@import url("../b/one.css");\np { margin: 0; }', "b/one.css": "b { top: 0; }"}
    assert bundle_styles(sources, "a/all.css") == "b { top: 0; }\np { margin: 0; }"
