import json
from pathlib import Path

ACTORS = Path(__file__).parents[1] / "foundry/actors"
SAMURAI = ACTORS / "l5r5e-character.json"
MINION = ACTORS / "l5r5e-old-minion.json"
AGENT = ACTORS / "cortexprime-agent.json"


def test_a_dry_run_needs_no_service_and_prints_what_character_put_takes(shell, l5r, border, tmp_path):
    samurai, agent = shell.json("import", SAMURAI, AGENT, "--dry-run", "--data-dir", tmp_path)
    for table, args, file in ((l5r, samurai, SAMURAI), (border, agent, AGENT)):
        table.gm.do("character.put", **args)
        assert table.gm.character(args["id"])["name"] == json.loads(file.read_bytes())["name"]


def test_files_go_into_a_table_whatever_their_size_and_encoding(shell, l5r, tmp_path):
    with_portrait = json.loads(SAMURAI.read_bytes()) | {"img": "data:image/png;base64," + "A" * 600_000}
    (tmp_path / "large.json").write_text(json.dumps(with_portrait), encoding="utf-16")
    imported = shell.json("import", "large.json", MINION, "--table", l5r.id)
    assert imported == shell.json("import", SAMURAI, MINION, "--dry-run")
    assert set(l5r.join(l5r.gm.token).view["sheets"]) == {"aki", "bo", *(each["id"] for each in imported)}


def test_one_bad_file_is_named_and_nothing_is_imported(shell, l5r):
    assert AGENT.name in shell.fails("import", SAMURAI, AGENT, "--token", l5r.gm.token)
    assert "Cannot read absent.json" in shell.fails("import", SAMURAI, "absent.json", "--token", l5r.gm.token)
    assert set(l5r.join(l5r.gm.token).view["sheets"]) == {"aki", "bo"}


def test_two_versions_of_one_actor_are_both_named(shell, tmp_path):
    for name in ("Before", "After"):
        actor = json.loads(SAMURAI.read_bytes()) | {"_id": "0123456789abcdef", "name": name}
        (tmp_path / f"{name}.json").write_text(json.dumps(actor))
    assert "Before.json and After.json" in shell.fails("import", "Before.json", "After.json", "--dry-run")


def test_new_npcs_can_arrive_prepared_and_a_file_with_no_id_counts_once(shell, l5r, tmp_path):
    minion = json.loads(MINION.read_bytes())
    del minion["_id"]
    (tmp_path / "minion.json").write_text(json.dumps(minion))
    samurai, npc = shell.json("import", SAMURAI, "minion.json", "minion.json", "--prepared", "--table", l5r.id)
    assert set(l5r.join(l5r.ana.token).view["characters"]) == {"aki", "bo", samurai["id"]}
    l5r.gm.do("character.arrange", characters=[npc["id"]], hidden=False)
    shell.json("import", "minion.json", "--prepared", "--table", l5r.id)
    assert set(l5r.join(l5r.ana.token).view["characters"]) == {"aki", "bo", samurai["id"], npc["id"]}
