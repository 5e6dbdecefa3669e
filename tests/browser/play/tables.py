"""Full tables: twelve characters with long names, in groups."""

from tests.support import Table, agent, samurai

SAMURAI = {
    "The party": ["Kakita Ryōko, Heir of the Seven Cranes", "Hida Sugi", "Isawa Aki", "Bayushi Kyō", "Shinjo Takuya"],
    "Red Hand bandits": ["Gorō the Unforgiven, Chief of the Red Hand", *(f"Bandit {number}" for number in (2, 3, 4))],
    "Magistrates": ["Matsu Tsuko-no-Akodo Magistrate", "Yasuki Oguri", "鈴木 太郎"],
}
AGENTS = {
    "Hoshino Squad": ["Mio Hoshino-Vandenberghe the Younger", "Ren Takahashi", "Sōma Kirishima"],
    "Kurogane Squad": ["Daichi Kurogane", "Анастасия Воронцова", "Yui Minamoto"],
    "Shirakawa Squad": ["Kaede Shirakawa", "Haruto Fujiwara-Montgomery", "黒田 葵"],
    "Neighbours": ["Armoured Trion Soldier, Second Wave", "Scout 2", "Scout 3"],
}
SKILLS = "aesthetics composition command courtesy games performance culture government medicine sentiment theology "
SKILLS += "fitness melee ranged unarmed meditation tactics survival"
TRIGGERS = ["Kogetsu", "Scorpion", "Hound", "Viper", "Shield", "Bagworm", "Grasshopper", "Chameleon"]


def veteran(game):
    """A sheet as large as those of a long campaign."""
    if game != "l5r":
        sheet = agent()
        sheet["traits"] |= {name.lower(): {"name": name, "category": "trigger", "die": 6} for name in TRIGGERS}
        for name in ("Attack", "Defense", "Range", "Command"):
            sheet["traits"][name.lower()] = {"name": name, "category": "parameter", "die": 6}
        return sheet
    sheet = samurai(skills={skill: 1 + place % 3 for place, skill in enumerate(SKILLS.split())})
    sheet["weapons"] |= {name.lower(): {"name": name} for name in ("Wakizashi", "Yumi", "Knife")}
    sheet["abilities"] |= {f"t{number}": {"name": f"Technique {number}", "cost": 0} for number in range(1, 15)}
    return sheet


def full_table(service, game, sheet=None):
    """The ids are `c1` to `c12`. Ana plays the first and Ben the second."""
    table = Table(service, game)
    groups, small, other_kind = (SAMURAI, samurai(), "adversary") if game == "l5r" else (AGENTS, agent(), "npc")
    members = [(name, group) for group, names in groups.items() for name in names]
    for number, (name, group) in enumerate(members, 1):
        kind = "pc" if group == next(iter(groups)) else other_kind
        table.put(f"c{number}", sheet or small, {1: "ana", 2: "ben"}.get(number), kind, name=name, group=group)
    return table
