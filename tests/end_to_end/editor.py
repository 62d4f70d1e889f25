"""Working the Map page as a game master does."""

import json

from tests.end_to_end.screen import Screen
from tests.random_maps import terrain_by_hex

BOARD = "#editor-board"
PLACES = """(canvas, hexes) => {
    const { left, top } = canvas.getBoundingClientRect();
    return hexes.map((hex) => canvas.parentElement.board.pointOf(hex)).map(([x, y]) => [x + left, y + top]);
}"""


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
        self.press(button)
        self.sees(".editor .error[role=alert]:not(:empty), .editor .tabs:visible").to_have_class("tabs")

    def settled(self):
        """The campaign, once every change that was asked for is stored."""
        self.page.evaluate("import('/screen/changes.js').then(({ inTurn }) => inTurn(() => {}))")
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
