from itertools import product
from types import SimpleNamespace

from croupier.engine.rules.dice import RandomDice


def test_every_fall_of_the_dice_comes_from_exactly_one_number():
    sizes = (4, 6, 12)
    asked = set()

    def fall(number):
        source = SimpleNamespace(randrange=lambda stop: asked.add(stop) or number)
        return tuple(RandomDice(source).roll(sizes))

    assert sorted(map(fall, range(4 * 6 * 12))) == list(product(*(range(1, size + 1) for size in sizes)))
    assert asked == {4 * 6 * 12}
