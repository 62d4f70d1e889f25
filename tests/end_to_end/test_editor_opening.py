"""Bringing in a map: blank, from a file or from a picture. The campaign's own is kept until the new one is taken."""

import io
import math

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.end_to_end.editor import BOARD, PAINTS, WIDTH, painting, png
from tests.end_to_end.screen import HOME, VALE
from tests.random_maps import neighbours, terrain_by_hex
from tests.support import ROOT

KEY = "hex,terrain\n0101,bay\n0201,zorg\n0102,forest\n0202,hills\n"
# WebKit 2.50 does both of these, the second in a private window.
IGNORE_PNG_TAGS = """() => {
    const decode = createImageBitmap;
    window.createImageBitmap = async (blob) => {
        const tag = new TextDecoder("latin1").decode(await blob.arrayBuffer()).indexOf("eXIf");
        if (tag < 0) return decode(blob);
        const length = new DataView(await blob.arrayBuffer()).getUint32(tag - 4);
        return decode(new Blob([blob.slice(0, tag - 4), blob.slice(tag + length + 8)]));
    };
}"""
REFUSE_FILES = """const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (value, key) {
    JSON.stringify(value, (_, part) => {
        if (part instanceof Blob) throw new Error("Error preparing Blob/File data to be stored in object store");
        return part;
    });
    return put.call(this, value, key);
};"""
TO_PIXEL = """async (canvas, [x, y]) => {
    const { board } = canvas.parentElement;
    const { pointAt } = modules["map/picture.js"];
    const [across, down] = board.view.toScreen(pointAt(board.grid, board.scene.picture, [x, y]));
    return { x: across, y: down };
}"""


def test_a_blank_map_has_the_size_asked_for_within_the_limit(editor):
    editor.begin("Open").press("Start blank")
    editor.enter("Columns", 100_000)
    editor.sees(".editor [role=alert]").to_contain_text("a map can have 250,000")
    for caption, value in (("Columns", 4), ("Rows", 3), ("Miles a hex", 6)):
        editor.enter(caption, value)
    editor.field("Tops").select_option(label="pointed")
    editor.field("All of it is").select_option("sea")
    editor.take()
    assert editor.terrain() == {(column, row): "sea" for column in range(1, 5) for row in range(1, 4)}
    assert editor.map()["layout"] == "even-r"
    assert editor.map()["hex_miles"] == 6
    assert [editor.campaign()["state"].get(name) for name in ("hex", "rations")] == [None, 20]
    editor.press("Undo")
    editor.holds("[c.map, c.state.hex]", [VALE, HOME])


@pytest.mark.parametrize(
    ("name", "contents", "reason"),
    [
        ("saved.json", {"rows": [1, 2], "legend": {"o": "open"}}, "text"),
        ("cut.png", painting()[0][:300], "picture"),
        ("<img src=x onerror=hit=1>.txt", "", "empty"),
    ],
    ids=["json", "picture", "empty"],
)
def test_a_bad_file_is_refused_in_view_and_changes_nothing(editor, name, contents, reason):
    editor.begin().give(name, contents)
    said = editor.sees(".editor [role=alert]")
    said.to_contain_text(f"{name} was not opened")
    said.to_contain_text(reason, ignore_case=True)
    said.to_be_in_viewport(ratio=1)
    assert editor.settled()["map"] == VALE


def test_a_refusals_choices_are_asked_with_their_suggestions(editor):
    editor.begin().give("key.csv", "0101,forest,hills\n0102,swamp,hills\n")
    editor.sees(".editor [role=alert]").to_contain_text("no header row")
    editor.sees(".editor").not_to_contain_text("columns=")
    editor.press("Read it so")
    editor.sees(".editor").to_contain_text("Read 2 hexes")
    editor.sees(".editor").not_to_contain_text("Which column")
    editor.page.get_by_text("What each column holds").click()
    editor.field("Column 3 ('hills') holds").select_option("terrain")
    expect(editor.field("Column 2 ('forest') holds")).to_have_value("notes")
    editor.take()
    assert editor.terrain() == {(1, 1): "hills", (1, 2): "hills"}


def test_corrections_to_words_outlast_a_reload_and_go_to_the_next_file(editor):
    editor.begin().give("key.csv", KEY)
    editor.field("What terrain is 'zorg'?").focus()
    editor.field("What terrain is 'zorg'?").select_option("swamp")
    editor.sees(".editor").not_to_contain_text("No terrain is known")
    editor.sees("select:focus").to_have_value("swamp")
    editor.page.get_by_text("How each word was read").click()
    editor.field("bay").select_option("open")
    editor.field("How far is it across a hex?").select_option("6")
    editor.take()
    read = {(1, 1): "open", (2, 1): "swamp", (1, 2): "forest", (2, 2): "hills"}
    assert editor.terrain() == read
    assert editor.map()["hex_miles"] == 6
    editor.page.reload()
    editor.use("Open", "Read key.csv again")
    editor.sees(".editor").to_contain_text("A hex is 6 miles")
    editor.press("Cancel")
    editor.give("other.csv", "hex,terrain\n0101,zorg\n0201,desert\n")
    editor.take()
    assert editor.terrain() == {(1, 1): "swamp", (2, 1): "desert"}


def test_a_files_summary_has_none_of_the_apis_words(editor):
    editor.begin().give("key.csv", KEY)
    editor.sees(".editor").to_contain_text("assumed to be 12 miles.")
    for word in ("_", "terrain words", "hex miles"):
        editor.sees(".editor .tray").not_to_contain_text(word)


def test_a_saved_map_opens_as_it_was(editor):
    saved = editor.begin("Open").saved("As JSON")
    editor.use("Paint").touch([6, 1])
    editor.give("vale.json", saved)
    editor.take()
    assert editor.terrain() == terrain_by_hex(VALE | {"origin": [1, 1]})
    assert editor.map()["secrets"] == VALE["secrets"]


def test_a_picture_is_named_group_by_group_and_stays_beneath(editor):
    picture, hexes = painting()
    editor.begin().give("land.png", picture)
    editor.enter("Miles a hex", 6)
    editor.take("Use this grid")
    editor.use("Paint").press("forest")
    editor.touch([5, 5])
    editor.settled()
    editor.page.reload()
    editor.name_groups()
    assert editor.terrain() == {hex: terrain for hex, (_, terrain) in hexes.items()} | {(5, 5): "forest"}
    assert editor.map()["hex_miles"] == 6
    assert math.dist(editor.colour_at([3, 2]), PAINTS["hills"]) < 40
    editor.page.locator(".wash input").fill("1")
    assert math.dist(editor.colour_at([3, 2]), PAINTS["hills"]) > 80


def test_the_picture_stays_under_its_hexes_when_they_are_renumbered_or_cut(editor):
    picture, hexes = painting()
    editor.begin().give("land.png", picture)
    editor.take("Use this grid")
    editor.name_groups()
    editor.press("Match the picture's numbers")
    editor.enter("Outlined hex", "0010")
    editor.holds("[c.map.origin, c.map.layout]", [[0, 10], "odd-q"])
    editor.field("Stagger").select_option("even-q")
    editor.holds("c.map.layout", "even-q")
    editor.enter("First column", 1)
    editor.holds("c.map.origin", [1, 10])
    # What was 0201 is now 0111, so the map's first hex is the blank one above it.
    (x, y), _ = hexes[2, 1]
    assert editor.campaign()["source"]["grid"]["centre"] == pytest.approx([x, y - WIDTH], abs=1.5)
    assert [(1, row) in editor.terrain() for row in (10, 11)] == [False, True]


def test_quick_keys_answer_one_group_each_and_the_party_sets_out_on_the_picture(editor):
    editor.page.set_viewport_size({"width": 375, "height": 667})
    editor.begin().give("land.png", painting()[0])
    editor.take("Use this grid")
    editor.change("({ source: { ...c.source, groups: c.source.groups.map((one) => ({ ...one, unsure: false })) } })")
    guesses, keys = editor.map()["legend"], [group["key"] for group in editor.campaign()["source"]["groups"]]
    press = "(key) => document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }))"
    editor.page.evaluate(f"(keys) => keys.forEach({press})", ["4"] + ["k"] * (len(keys) - 1))
    assert len(set(guesses.values())) > 1
    assert editor.map()["legend"] == guesses | {keys[0]: "hills"}
    editor.sees(".question").to_contain_text("Every group has its terrain")
    editor.use("Paint", "37 hexes").press("open")
    editor.touch([5, 4])
    editor.open("table").tap([5, 4])
    editor.holds("c.state.hex", [5, 4])
    assert editor.page.locator("#board").evaluate("({ board }) => board.view.scale") >= 46
    editor.tap([5, 2])
    editor.press("Travel a day")
    editor.holds("c.state.hex", [5, 2])


@pytest.mark.parametrize(("flat", "tilt_degrees"), [(True, 0), (False, 1.5)])
def test_where_no_grid_is_found_a_few_rough_taps_lay_one(editor, flat, tilt_degrees):
    _, hexes = painting(flat, tilt_degrees)
    editor.begin().give("plain.png", png(Image.new("RGB", (415, 385) if flat else (385, 415), "tan")))
    editor.sees(".editor").to_contain_text("No grid was found")
    canvas = editor.page.locator(f"{BOARD} canvas")
    for slip, hex in zip([1, -1, 1, 0, -1], [(2, 2), (2, 3), (5, 4), (7, 7), (1, 7)], strict=True):
        x, y = hexes[hex][0]
        canvas.click(position=canvas.evaluate(TO_PIXEL, [x + slip, y - slip]))
    editor.take("Use this grid")
    grid = editor.settled()["source"]["grid"]
    assert editor.map()["layout"] == ("even-q" if flat else "even-r")
    assert grid["centre"] == pytest.approx(hexes[1, 1][0], abs=3)
    assert sorted(grid["pitch"]) == pytest.approx([WIDTH * math.sqrt(3) / 2, WIDTH], abs=0.7)
    assert grid["tilt_degrees"] == pytest.approx(tilt_degrees, abs=0.6)


def test_a_picture_goes_beneath_a_map_and_is_aligned_again_by_its_numbers(editor):
    editor.begin().give("land.png", painting()[0])
    editor.page.get_by_text("Keep the map that I have").click()
    editor.take("Put it beneath my map")
    editor.page.get_by_text("The picture", exact=True).click()
    editor.press("Slide the picture up")
    assert editor.settled()["source"]["grid"]["centre"] == pytest.approx([34, 30 + WIDTH], abs=1.5)
    editor.press("Align the grid again")
    editor.page.get_by_text("The grid in pixels").click()
    editor.enter("Row to row", 0)
    editor.reason("Row to row").to_contain_text("from 4")
    editor.enter("Row to row", 52)
    editor.take("Use this grid")
    stored = editor.settled()
    assert stored["map"] == VALE
    assert stored["state"]["hex"] == HOME
    assert stored["source"]["grid"]["pitch"][1] == 52
    assert stored["source"]["grid"]["centre"] == pytest.approx([34, 30 + WIDTH], abs=1.5)


def test_on_a_small_phone_each_drafts_button_is_in_view(editor):
    editor.page.set_viewport_size({"width": 320, "height": 568})
    editor.begin()
    for name, contents, button in (("key.csv", KEY, "Use this map"), ("land.png", painting()[0], "Use this grid")):
        editor.give(name, contents)
        expect(editor.button(button)).to_be_in_viewport(ratio=1)
        editor.press("Cancel")
    editor.press("Start blank")
    expect(editor.button("Use this map")).to_be_in_viewport(ratio=1)


def test_a_group_with_nothing_to_go_on_is_still_asked_when_the_guesses_are_kept(editor):
    editor.begin().give("land.png", painting()[0])
    editor.take("Use this grid")
    editor.change(
        "({ source: { ...c.source, groups: c.source.groups.map((one, n) => ({ ...one, unsure: n === 1 })) } })"
    )
    editor.press("Keep all the guesses")
    editor.sees(".question").to_contain_text("nothing to go on")
    editor.page.keyboard.press("k")
    named = [bool(group.get("named")) for group in editor.settled()["source"]["groups"]]
    assert named == [index != 1 for index in range(len(named))]
    editor.use("Paint").sees(".editor .panel").to_contain_text("1 group of hexes still needs a terrain")
    editor.use("Groups").press("hills")
    editor.sees(".question").to_contain_text("Every group has its terrain")


def test_a_key_numbered_row_first_is_turned_round(editor):
    editor.begin().give("key.csv", "hex,terrain\n0101,open\n0102,forest\n0103,hills\n")
    editor.field("How are the hexes numbered?").select_option("row-first")
    editor.sees(".editor").to_contain_text("3 by 1")
    editor.take()
    assert editor.terrain() == {(1, 1): "open", (2, 1): "forest", (3, 1): "hills"}


def test_q_and_r_are_asked_about(editor):
    editor.begin().give("key.csv", "q,r,terrain\n0,0,open\n1,0,forest\n2,-1,hills\n2,0,swamp\n")
    expect(editor.field("How are the hexes numbered?")).to_have_value("axial")
    editor.press("Read it so")
    editor.take()
    hexes = {terrain: hex for hex, terrain in editor.terrain().items()}
    assert hexes["hills"] in neighbours(editor.map()["layout"], *hexes["forest"])


def test_a_key_is_added_to_the_map_and_added_again_replaces_what_it_gave(editor):
    editor.begin()
    for prose in ("Owls.", "No owls."):
        editor.give("key.csv", f"hex,terrain,name,notes\n0401,open,Owl Wood,{prose}\n")
        editor.take("Only add its 1 name and 1 note to my map")
    hexmap = editor.map()
    assert hexmap["rows"] == VALE["rows"]
    assert hexmap["labels"] == VALE["labels"] | {"Owl Wood": [4, 1]}
    assert [(note["hex"], note["text"]) for note in hexmap["notes"]] == [([4, 1], "No owls.")]


def test_a_key_says_which_of_its_hexes_the_map_lacks(editor):
    editor.begin().give("key.csv", "hex,terrain,name\n0401,open,Owl Wood\n1509,open,Far Tower\n")
    editor.sees(".editor").to_contain_text("Your map lacks 1 hex of this key: 1509.")


def test_the_other_of_two_grids_can_be_chosen(editor):
    editor.begin().give("two.png", (ROOT / "tests/maps/picture/files/two-grids-a.png").read_bytes())
    grids = editor.page.get_by_label("Which are the map's?")
    grids.select_option("large")
    editor.page.wait_for_function(f"() => document.querySelector('{BOARD}').board.grid.size[0] < 15")
    editor.take("Use this grid")
    assert min(editor.settled()["source"]["grid"]["pitch"]) > 60


@pytest.mark.parametrize(("kind", "obeys_tags"), [("JPEG", True), ("WEBP", True), ("PNG", True), ("PNG", False)])
def test_a_picture_with_a_rotation_tag_lies_under_its_own_terrain(editor, kind, obeys_tags):
    turned = Image.Exif()
    turned[274] = 6
    Image.open(io.BytesIO(painting()[0])).save(saved := io.BytesIO(), kind, exif=turned, quality=95)
    editor.begin()
    if not obeys_tags:
        editor.page.evaluate(IGNORE_PNG_TAGS)
    editor.give("photo", saved.getvalue())
    editor.take("Use this grid")
    editor.name_groups()
    editor.press("Show the whole map")
    terrain = editor.terrain()
    assert len(terrain) == 63
    for hex in list(terrain)[::8]:
        assert math.dist(editor.colour_at(list(hex)), PAINTS[terrain[hex]]) < 60


def test_a_picture_is_kept_by_a_browser_that_cannot_store_files(editor):
    editor.page.add_init_script(REFUSE_FILES)
    editor.begin().give("land.png", picture := painting()[0])
    editor.take("Use this grid")
    editor.press("Undo")
    editor.holds("c.picture", None)
    editor.page.reload()
    editor.press("Redo")
    editor.holds("[c.picture?.name, c.picture?.size]", ["land.png", len(picture)])
