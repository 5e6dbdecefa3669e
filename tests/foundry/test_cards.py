from tests.support import has, samurai


def scribe_of(table, token):
    """Returns once the service has noted where this table's chat begins."""
    seat = table.join(token, foundry=True)
    seat.until("duties", scribe=True)
    table.gm.do("gm.points", character="bo", add=0)
    seat.ask("scribe.posted", seq=seat.until("card", seq=table.head)["seq"])
    return seat


def test_a_roll_has_one_card_which_follows_it_to_its_undoing(l5r):
    scribe = scribe_of(l5r, l5r.gm.token)
    rolled = l5r.ana.attempt("check.roll", character="aki", ring="air", seize=True, reason="Duty", faces=[5, 5, 1])
    card = scribe.until("card", seq=rolled["seq"])
    has(card, id=rolled["action"], fresh=True, user="ana", undone=False)
    has(card["events"][0], cause="seize", reason="Duty")
    scribe.ask("scribe.posted", seq=card["seq"])
    kept = scribe.until("card", seq=l5r.ana.do("check.keep", roll=card["roll_id"], dice=[0, 1])["seq"])
    assert (kept["id"], kept["fresh"], kept["roll"]["outcome"]["success"]) == (card["id"], False, True)
    has(scribe.until("card", seq=l5r.gm.do("gm.undo", roll=card["roll_id"])["seq"]), id=card["id"], undone=True)


def test_a_gm_scribe_gets_cards_without_secrets(l5r):
    scribe = scribe_of(l5r, l5r.gm.token)
    l5r.put("spy", samurai(), kind="adversary", hidden=True)
    l5r.gm.do("points.spend", character="spy")
    l5r.ben.do("check.roll", character="bo", ring="air", seize=True, secret=True)
    call = l5r.gm.do("check.call", character="aki", tn=7, concealed=True)["roll"]
    l5r.ana.do("check.roll", character="aki", ring="air", roll=call)
    card = scribe.until("card")
    assert (card["roll_id"], card["roll"]["tn"]) == (call, None)
    assert "TN 7" not in str(card)


def test_harm_and_healing_outside_a_roll_get_a_card_and_a_correction_by_hand_does_not(l5r):
    scribe = scribe_of(l5r, l5r.gm.token)
    l5r.gm.do("fatigue.adjust", character="aki", set=9)
    l5r.gm.do("condition.set", character="aki", condition="prone", on=True)
    for name, args, event in [
        ("harm.deal", {"characters": ["bo"], "damage": 2}, "blow"),
        ("harm.heal", {"characters": ["bo"], "amount": 1}, "healing"),
        ("void.ability", {"character": "aki", "ability": "common.calming_breath"}, "ability"),
    ]:
        seq = l5r.gm.do(name, **args)["seq"]
        card = scribe.until("card")
        assert card["seq"] == seq
        assert event in {each["type"] for each in card["events"]}


def test_a_bail_out_gets_a_card(border):
    scribe = border.join(border.gm.token, foundry=True)
    scribe.until("duties", scribe=True)
    seq = border.gm.do("agent.bail_out", character="aya")["seq"]
    assert "bail_out" in {each["type"] for each in scribe.until("card", seq=seq)["events"]}


def test_a_tally_gets_a_card_unless_it_is_hidden(l5r):
    scribe = scribe_of(l5r, l5r.gm.token)
    l5r.gm.do("tally.put", id="plot", name="The plot", hidden=True)
    l5r.gm.do("tally.add", tally="plot", add=1)
    seq = l5r.gm.do("tally.put", id="momentum", name="Momentum", goal=4)["seq"]
    has(scribe.until("card"), seq=seq)


def test_a_gm_takes_over_as_scribe_and_mirror_and_hands_back(l5r):
    player = scribe_of(l5r, l5r.ana.token)
    gm = l5r.join(l5r.gm.token, foundry=True)
    gm.until("duties", scribe=True, mirror=["aki", "bo"])
    player.until("duties", scribe=False, mirror=[])
    gm.close()
    player.until("duties", scribe=True, mirror=["aki"])


def test_a_new_scribe_catches_up_on_the_last_twenty_cards(l5r):
    scribe_of(l5r, l5r.ana.token).close()
    made = [l5r.gm.do("gm.points", character="aki", set=turn % 2)["seq"] for turn in range(25)]
    scribe = l5r.join(l5r.gm.token, foundry=True)
    cards = [scribe.until("card") for _ in range(20)]
    assert [(card["seq"], card["fresh"]) for card in cards] == [(seq, True) for seq in made[-20:]]
