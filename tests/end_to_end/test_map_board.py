"""What the board draws of ways, notes and terrains, and what it keeps from the players."""

import json

import pytest

from tests.end_to_end.screen import CANOE, FOREST, HOME, VALE

# Draws scenes on a board of their own, and gives each one's pixels and texts.
DRAW = """async (scenes) => {
    const { Board } = modules["map/board.js"];
    const frames = [];
    for (const scene of scenes) {
        const box = document.body.appendChild(document.createElement("div"));
        box.style = "position: fixed; inset: 0";
        const board = new Board(box);
        const drawn = new Promise((done) => box.addEventListener("drawn", done));
        board.draw(scene);
        await drawn;
        frames.push({ pixels: board.canvas.toDataURL(), texts: board.written.map(({ text }) => text) });
        board.destroy();
        box.remove();
    }
    return frames;
}"""
PLAYERS_SCENE = """async () => {
    const { playersScene } = modules["table/scene.js"];
    const { standing } = modules["changes.js"];
    return JSON.stringify(playersScene(store.campaign(), await standing(store.campaign())));
}"""
KEY = {"foot": "walking", "boat": "by boat", "carrying": "carrying boats", "adrift": "adrift"}
PLAN = [[column, 5] for column in range(2, 6)]
FOG = {"seen": [HOME, FOREST, [9, 2]], "revealed": []}


@pytest.fixture
def draw(screen):
    page = screen.open().page
    return lambda *scenes: page.evaluate(DRAW, [{"map": VALE} | scene for scene in scenes])


def test_each_way_of_going_has_its_own_look_and_a_line_in_the_key(draw):
    def going(how):
        return {"party": {"hex": [1, 5]}, "plan": PLAN, "how": how}

    *plain, mixed = draw(*(going([how] * 4) for how in KEY), going(["foot", "carrying", "boat", "boat"]))
    keys = [[text for text in frame["texts"] if text in KEY.values()] for frame in (*plain, mixed)]
    assert keys == [[], ["by boat"], ["carrying boats"], ["adrift"], ["walking", "by boat", "carrying boats"]]
    assert len({frame["pixels"] for frame in plain}) == len(KEY)


def test_a_note_is_marked_for_the_game_master_alone(draw):
    noted = {"map": VALE | {"notes": [{"hex": FOREST, "text": "Wights", "players": "A chill"}]}}
    bare, marked, players_bare, players_noted = draw({}, noted, {"fog": FOG}, noted | {"fog": FOG})
    assert marked != bare
    assert players_noted == players_bare


def test_a_current_is_drawn_by_its_direction_at_sea_and_nowhere_else(draw):
    def flowing(toward, hex):
        return {"map": VALE | {"currents": [{"toward": toward, "miles_per_day": 12, "hexes": [hex]}]}}

    still, ashore, west, degrees, north = draw(
        {}, flowing("W", HOME), flowing("W", [10, 2]), flowing(270, [10, 2]), flowing("N", [10, 2])
    )
    assert still == ashore
    assert west == degrees
    assert len({frame["pixels"] for frame in (still, west, north)}) == 3


def test_lost_players_see_what_they_saw_and_nothing_else_of_the_map_there(draw):
    def lost(hexmap, terrain):
        return {"map": hexmap, "fog": FOG | {"sights": [{"hex": FOREST, "terrain": terrain}], "revealed": ["Mill"]}}

    other = {"rows": ["oomhmooo~~~", "oomfhooo~~~", *VALE["rows"][2:]], "roads": [[FOREST]], "labels": {"Mill": FOREST}}
    truly, believing, whatever_is_there, in_hills = draw(
        {"fog": FOG}, lost(VALE, "forest"), lost(VALE | other, "forest"), lost(VALE, "hills")
    )
    assert truly == believing == whatever_is_there != in_hills


def test_the_game_master_sees_both_ways_and_the_players_only_the_believed_one(screen):
    lost = {"believed": [3, 3], "way": [HOME, [3, 2], [4, 2]], "believed_way": [HOME, [2, 3], [3, 3]]}
    state = {"hex": [4, 2], "trail": [[1, 2], HOME], "lost": lost, "boats": [CANOE | {"hex": [3, 2]}]}
    players = screen.start(state=state).page.context.new_page()
    screen.idle()
    players.goto(f"{screen.url}/screen/players.html")
    shown = "() => [document.querySelector('#board')?.board.scene].find((scene) => scene?.trail)"
    ours, theirs = (page.wait_for_function(shown).json_value() for page in (screen.page, players))
    assert ours["party"]["hex"] == [4, 2]
    assert ours["believed"]["way"] == lost["believed_way"]
    assert ours["trail"] == [[1, 2], *lost["way"]]
    assert theirs["party"]["hex"] == [3, 3]
    assert theirs["boats"][0]["hex"] == [2, 3]
    assert theirs["trail"] == [[1, 2], *lost["believed_way"]]


def test_a_name_revealed_to_lost_players_lies_where_they_believe_they_found_it(screen, draw):
    def seen_by_players(truly):
        lost = {"believed": [2, 3], "way": [HOME, truly], "believed_way": [HOME, [2, 3]]}
        hexmap = {"rows": ["ooooo"] * 5, "legend": {"o": "open"}, "secrets": {"Troll Hole": truly}}
        state = {"hex": truly, "trail": [HOME], "lost": lost, "revealed": ["Troll Hole"]}
        screen.start(map=hexmap, state=state, seed=str(truly))
        return draw(json.loads(screen.page.evaluate(PLAYERS_SCENE)))[0]

    veered_left, veered_right = seen_by_players([3, 3]), seen_by_players([1, 3])
    assert "Troll Hole" in veered_left["texts"]
    assert veered_left == veered_right
