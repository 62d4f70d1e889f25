import numpy as np
from scipy.stats import chisquare

from service.dice import Dice
from service.rules.house import BY_THE_BOOK

SIDES = BY_THE_BOOK.die_sides()


def test_trial_0_of_many_is_the_single_roll():
    dice = Dice("a", SIDES, {})
    faces = [dice.roll("sink", 77) for _ in range(20)]
    for first, stop in ((0, 1), (3, 4), (2, 11), (0, 20)):
        assert dice.faces(dice.trial_keys(0, 5), "sink", 77, range(first, stop))[:, 0].tolist() == faces[first:stop]


def test_faces_are_fair_and_neighbouring_rolls_are_independent():
    dice = Dice("fair", SIDES, {})
    keys = dice.trial_keys(0, 100_000)
    rolls = ((1, 0), (1, 1), (1, 3), (1, 4), (2, 0))
    first, *others = (dice.faces(keys, "stability", day, range(index, index + 1))[0] - 1 for day, index in rolls)
    for other in (*others, np.roll(first, 1)):
        assert chisquare(np.bincount(12 * first + other, minlength=144)).pvalue > 0.001


def test_table_faces_come_first_and_leave_the_rest_as_they_were():
    plain, helped = Dice("a", SIDES, {}), Dice("a", SIDES, {"save": [20, 1]})
    assert [helped.roll("save") for _ in range(5)] == [20, 1, *[plain.roll("save") for _ in range(5)][2:]]
