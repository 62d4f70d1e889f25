"""Working the Map page as a game master does."""

import cmath
import io
import json
import math

from PIL import Image, ImageDraw

from tests.browsers import until
from tests.end_to_end.screen import Screen
from tests.random_maps import terrain_by_hex

BOARD = "#editor-board"
PAINTS = {"sea": (40, 90, 200), "hills": (230, 120, 200), "swamp": (250, 240, 90)}
WIDTH = 50
PLACES = """(canvas, hexes) => {
    const { left, top } = canvas.getBoundingClientRect();
    return hexes.map((hex) => canvas.parentElement.board.pointOf(hex)).map(([x, y]) => [x + left, y + top]);
}"""


def painting(flat=True, tilt_degrees=0):
    """A picture of nine lanes of seven hexes, each hex's middle in pixels, and its terrain."""
    image = Image.new("RGB", (415, 385) if flat else (385, 415), "white")
    turn, hexes = cmath.rect(1, math.radians(tilt_degrees)), {}
    for lane in range(9):
        for place in range(7):
            across, along = 34 + lane * WIDTH * math.sqrt(3) / 2, 30 + (place + lane % 2 / 2) * WIDTH
            middle = (complex(across, along) if flat else complex(along, across)) - complex(200, 200)
            middle, terrain = middle * turn + complex(200, 200), list(PAINTS)[(lane // 2 + place // 3) % 3]
            corners = [
                middle + turn * cmath.rect(WIDTH / 3**0.5, (side + (not flat) / 2) * math.pi / 3) for side in range(6)
            ]
            ImageDraw.Draw(image).polygon([(at.real, at.imag) for at in corners], PAINTS[terrain], "black", 2)
            hexes[(lane + 1, place + 1) if flat else (place + 1, lane + 1)] = (middle.real, middle.imag), terrain
    return png(image), hexes


def png(image):
    image.save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()


class Editor(Screen):
    def begin(self, tool=None, **fields):
        self.start("map", **fields).press("Show the whole map")
        return self.use(tool) if tool else self

    def use(self, tool, way=None):
        self.page.get_by_role("group", name="Tools").get_by_role("button", name=tool).click()
        if way:
            self.press(way)
        return self

    def points(self, *hexes):
        return self.page.locator(f"{BOARD} canvas").evaluate(PLACES, list(hexes))

    def touch(self, *hexes):
        for point in self.points(*hexes):
            self.page.mouse.click(*point)

    def drag(self, *hexes):
        first, *rest = self.points(*hexes)
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for point in rest:
            self.page.mouse.move(*point, steps=3)
        self.page.mouse.up()

    def give(self, name, contents):
        contents = json.dumps(contents) if isinstance(contents, dict) else contents
        file = {"name": name, "mimeType": "", "buffer": contents.encode() if isinstance(contents, str) else contents}
        self.use("Open").page.locator(".editor [type=file]").set_input_files(file)

    def take(self, button="Use this map"):
        """Takes a draft, whatever that discards."""
        self.press(button)
        ended = ".editor .error[role=alert]:not(:empty), .editor .tabs:visible"
        self.sees(f"dialog, {ended}").to_be_visible()
        if self.page.locator("dialog").count():
            self.press("Go ahead")
        self.sees(ended).to_have_class("tabs")

    def name_groups(self):
        """Answers each question by the colour of the hex that is shown beside it."""
        middle = "[...document.querySelector('.question canvas').getContext('2d').getImageData(100, 100, 1, 1).data]"
        for _ in self.settled()["source"]["groups"]:
            until(self.page, f"() => document.querySelector('.question canvas') && {middle}[3]")
            colour = self.page.evaluate(middle)[:3]
            self.press(next((name for name, paint in PAINTS.items() if math.dist(paint, colour) < 20), "off map"))
            self.settled()
        self.sees(".question").to_contain_text("Every group has its terrain")

    def change(self, fields):
        """Stores the fields that this expression of the campaign, `c`, gives."""
        self.settled()
        self.page.evaluate(f"store.change('Set up', (c) => {fields})")

    def settled(self):
        """The campaign, once every change that was asked for is stored."""
        self.page.evaluate("modules['changes.js'].inTurn(() => {})")
        return self.campaign()

    def map(self):
        return {"origin": [1, 1], "layout": "even-q"} | self.settled()["map"]

    def terrain(self):
        return terrain_by_hex(self.map())

    def colour_at(self, hex):
        """What the board shows near a hex's lower edge, clear of its symbol and number."""
        read = """async (canvas, hex) => {
            await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
            const { board } = canvas.parentElement;
            const [x, y] = board.pointOf(hex).map((n, axis) => (n + axis * 0.38 * board.view.scale) * board.view.ratio);
            return [...board.pen.getImageData(x, y, 1, 1).data.slice(0, 3)];
        }"""
        return self.page.locator(f"{BOARD} canvas").evaluate(read, hex)
