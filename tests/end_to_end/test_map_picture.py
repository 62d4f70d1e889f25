import random
from itertools import combinations

import pytest

from service.maps.hexmap import Atlas, HexMap
from service.render.map_picture import map_picture
from service.render.scene import Scene, Spot
from tests.random_maps import random_map

WORDS = ["WWWWWWWWWWWWWWWWWWWWWWWW", "Elm", "the", "Forgotten", "Temple", "of", "Ill", "从抵可鹅", "Żółć", "Крепость"]
BOXES = """found => found.map(each => {
    const box = each.getBoundingClientRect();
    return [each.textContent, box.left, box.top, box.right, box.bottom];
})"""


@pytest.mark.parametrize(("width", "height", "names"), [(2, 2, 8), (14, 10, 25), (12, 12, 150), (200, 150, 250)])
def test_no_words_overlap_or_run_off_the_picture_in_a_browser(page, width, height, names):
    dice = random.Random(names)
    hexes = [(dice.choice([1, width, dice.randint(1, width)]), dice.randint(1, height)) for _ in range(names)]
    labels = {f"{' '.join(dice.choices(WORDS, k=dice.randint(1, 6)))} #{i}#": at for i, at in enumerate(hexes)}
    atlas = Atlas(HexMap(**random_map(1, width, height), labels=labels))
    camps = [(night, Spot(at)) for night, at in enumerate(hexes[:5], 1)]
    page.set_content(map_picture(Scene(atlas, " ".join(WORDS * 3), frame=[(1, 1), (width, height)], camps=camps)))
    ((_, *whole),), boxes = page.eval_on_selector_all("svg", BOXES), page.eval_on_selector_all("text", BOXES)

    assert "".join(text for text, *_ in boxes).count("#") >= 2 * min(names, 100)
    for text, left, top, right, bottom in boxes:
        assert whole[0] <= left < right <= whole[2], text
        assert whole[1] <= top < bottom <= whole[3], text
    for one, other in combinations(boxes, 2):
        shared = [min(one[side + 2], other[side + 2]) - max(one[side], other[side]) for side in (1, 2)]
        assert min(shared) < 1, (one, other)
