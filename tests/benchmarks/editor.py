"""The map editor in a browser, with 16 rivers, 16 roads and a name in every 250th hex, in milliseconds

A frame is the work from a pointer's move to the board's having drawn it. A move that draws nothing is not counted.
A stroke's end runs from the pointer's release until the map is stored and drawn.
"""

import random

from tests.benchmarks.timing import Figure, goal, heading, row
from tests.browsers import launched
from tests.end_to_end.editor import BOARD, Editor
from tests.random_maps import random_map
from tests.support import running

MOVES, STROKES = 8, 3
SMOOTH_MS = 1000 / 30
CLOCK = """async (canvas) => {
  const { inTurn } = modules["changes.js"];
  const nextFrame = requestAnimationFrame;
  const afterFrame = () => new Promise((done) => nextFrame(() => setTimeout(done)));
  let [spent, drawn] = [0, false];
  const timed = (act) => (event) => {
    const began = performance.now();
    act(event);
    spent += performance.now() - began;
  };
  canvas.onpointermove = timed(canvas.onpointermove);
  window.requestAnimationFrame = (draw) => nextFrame(timed(() => {
    draw();
    // Reading a pixel makes the canvas carry out what it was told to draw.
    drawn = canvas.getContext("2d").getImageData(0, 0, 1, 1);
  }));
  window.frameTime = () => afterFrame().then(() => drawn && spent).finally(() => ([spent, drawn] = [0, false]));
  addEventListener("pointerup", ({ timeStamp }) => {
    window.endTime = inTurn(afterFrame).then(() => performance.now() - timeStamp);
  });
}"""
LOOK = """({ parentElement: { board } }, [hex, scale]) => (
  scale ? board.lookAt(board.grid.centre(hex), scale) : board.fit()
)"""


def land(side):
    dice = random.Random(side)
    names = {f"Place {n}": [dice.randint(1, side), dice.randint(1, side)] for n in range(side * side // 250)}
    return random_map(1, side, side, paths=16) | {"labels": names}


def drags(page, button):
    """The time of each frame of a few drags, to and fro, and of each one's end."""
    frames, ends = [], []
    for stroke in range(STROKES):
        points = [(200 + 50 * move, 200 + 150 * stroke + 5 * move) for move in range(MOVES + 1)]
        first, *rest = points[:: -1 if stroke % 2 else 1]
        page.mouse.move(*first)
        page.mouse.down(button=button)
        page.evaluate("frameTime()")
        for point in rest:
            page.mouse.move(*point)
            frames.append(page.evaluate("frameTime()"))
        page.mouse.up(button=button)
        ends.append(page.evaluate("endTime"))
    return list(filter(None, frames)), ends


def main():
    heading("Hexes", "View", "A frame of painting", "Slowest", "A stroke's end", "A frame of panning", "Slowest")
    medians = []
    with running() as server, launched() as browser:
        for side in (158, 500):
            editor = Editor(browser.new_page(viewport={"width": 1280, "height": 760}), server.url)
            editor.begin(map=land(side), state={"hex": [side // 2, side // 2]}).use("Paint", "7 hexes").press("lake")
            canvas = editor.page.locator(f"{BOARD} canvas")
            canvas.evaluate(CLOCK)
            for view, scale in (("60 pixels a hex", 60), ("12 pixels a hex", 12), ("the whole map", None)):
                canvas.evaluate(LOOK, [[side // 3, side // 3], scale])
                (painting, ends), (panning, _) = drags(editor.page, "left"), drags(editor.page, "right")
                paint, end, pan = map(Figure.of, (painting, ends, panning))
                row(f"{side * side:,}", view, paint, float(max(painting)), end, pan, float(max(panning)))
                medians += [paint, pan]
            assert editor.page.get_attribute("#undo", "title") == "Paint lake"
            editor.page.close()
    print()
    goal("the slowest median frame, ms", max(medians), most=round(SMOOTH_MS))
