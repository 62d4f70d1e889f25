"""Working the screen as a game master does, and a small campaign to work it on."""

import json

from playwright.sync_api import expect

from tests.browsers import downloaded, until
from tests.random_maps import LEGEND
from tests.support import CALM, ask

HOME, FOREST, PORT, SPRING = [2, 2], [3, 2], [8, 3], [1, 5]
VALE = {
    "rows": ["oofhmooo~~~", "ooffhooo~~~", "oooooooo~~~", "oofooooo~~~", "oooooooo~~~"],
    "legend": LEGEND,
    "rivers": [[[column, 5] for column in range(1, 10)]],
    "labels": {"Home": HOME, "Port": PORT},
    "secrets": {"Dragon's lair": FOREST},
}
CANOE = {"name": "Heron", "vessel": "canoe", "rowers": 4, "cargo_cn": 2000}
SHIP = {"name": "Gull", "vessel": "small_sailing_ship", "sailors": 10}


def vale(overrides=(CALM,), state=None, **fields):
    """An exported campaign. Left alone, its days are fair and nothing stirs."""
    party = [{"name": "Rolf", "speed_inches": 12}]
    return {
        "version": 2,
        "name": "The vale",
        "seed": "vale-seed",
        "map": VALE,
        "weather": {"climate": "temperate", "overrides": list(overrides)},
        "encounters": {"checks": 0},
        "stop_at": ["encounter"],
        "state": {"day": 120, "hex": HOME, "party": party, "boats": [], "rations": 20} | (state or {}),
    } | fields


WIRE = """(() => {
    if (window.wire) return;
    const [wire, send] = [window.wire = { delayMs: 0, down: false, open: 0, sent: [] }, fetch];
    window.fetch = async (url, options) => {
        wire.open += 1;
        try {
            if (wire.down) throw new TypeError("Failed to fetch");
            wire.sent.push([new URL(url, location).pathname, typeof options?.body === "string" ? options.body : null]);
            if (wire.delayMs) await new Promise((done) => setTimeout(done, wire.delayMs));
            const reply = await send(url, options);
            await reply.clone().arrayBuffer();
            return reply;
        } finally {
            wire.open -= 1;
        }
    };
})()"""
"""Lies between the page and the service, to count its calls, and to slow or cut them."""
IMPORT_FIRST = """(text) => {
    const stored = new Promise((done) => addEventListener("DOMContentLoaded", done))
        .then(() => modules["campaign-file.js"].campaignIn(new Blob([text])))
        .then((campaign) => modules["store.js"].addCampaign(campaign));
    const send = fetch;
    window.fetch = async (url, options) => {
        if (options?.method === "GET") await stored;
        return send(url, options);
    };
}"""
"""Imports a campaign while the page waits for its catalogues, so that it has no example to make and draw first."""
IDLE = """async () => {
    const isBusy = () => wire.open || Number(document.querySelector("main").dataset.turns ?? 0);
    for (let quiet = 0, waits = 0; quiet < 3 && !document.querySelector("dialog[open]"); waits += 1) {
        if (waits > 5000) throw new Error("The page never fell idle.");
        await new Promise((done) => setTimeout(done, 5));
        quiet = isBusy() ? 0 : quiet + 1;
    }
}"""


class Screen:
    def __init__(self, page, url):
        self.page, self.url = page, url
        page.add_init_script(WIRE)

    def idle(self):
        """Waits until every edit and action has had its turn, or asks a question, and nothing is being fetched."""
        self.page.evaluate(IDLE)
        return self

    def connection(self, delay_ms=0, down=False):
        change = "([delayMs, down]) => { Object.assign(wire, { delayMs, down }); dispatchEvent(new Event('online')); }"
        self.page.evaluate(change, [delay_ms, down])

    def visit(self, section):
        """Goes to a page as its link does, with no reload."""
        self.page.evaluate("(section) => (location.hash = section)", section)
        return self._showing(section)

    def open(self, section="table"):
        self.page.goto(f"{self.url}/#{section}")
        return self._showing(section)

    def _showing(self, section):
        selector = f"[data-page={section}]"
        until(self.page, "(selector) => document.querySelector(selector)?.hidden === false", selector)
        self.sees(selector).to_be_visible()
        return self

    def another_tab(self, section="table"):
        return Screen(self.page.context.new_page(), self.url).open(section)

    def choose_file(self, contents, name="vale.json"):
        contents = contents if isinstance(contents, bytes) else json.dumps(contents).encode()
        self.open("campaign").field("Import").set_input_files({"name": name, "mimeType": "", "buffer": contents})

    def start(self, section="table", **fields):
        """Imports the vale, with these changes. Unless the screen was opened before, it is the only campaign."""
        campaign = vale(**fields)
        if self.page.url.startswith(self.url):
            self.choose_file(campaign)
            self.holds("c.seed", campaign["seed"])
            return self.open(section)
        with self.page.add_init_script(f"({IMPORT_FIRST})({json.dumps(json.dumps(campaign))})"):
            self.open(section)
        self.holds("c.seed", campaign["seed"])
        return self.idle()

    def campaign(self):
        self.holds("c.version", 2)
        return self.page.evaluate("store.campaign()")

    def holds(self, expression, value):
        """Waits until this expression of the stored campaign, `c`, has this value. Scripts then have `store`."""
        test = f"""(wanted) => {{
            window.store = modules["store.js"];
            const c = store.campaign();
            return c && modules["values.js"].alike({expression}, JSON.parse(wanted));
        }}"""
        until(self.page, test, json.dumps(value))

    def service(self, path="expeditions", **more):
        """What the service says of the stored campaign."""
        self.campaign()
        request = "() => modules['campaign.js'].travelRequest(store.campaign())"
        return ask(path, **self.page.evaluate(request) | more)

    def point_of(self, hex):
        canvas = self.page.locator("#board canvas")
        expect(canvas).to_be_visible()
        find = (
            "(canvas, hex) => { const { board } = canvas.parentElement; board.reveal(hex); return board.pointOf(hex); }"
        )
        box, (x, y) = canvas.bounding_box(), canvas.evaluate(find, hex)
        return box["x"] + x, box["y"] + y

    def tap(self, hex):
        expect(self.page.locator(".playing[aria-busy=false]")).to_be_attached()
        self.page.mouse.click(*self.point_of(hex))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def field(self, caption):
        """The control under a caption, on the page that is showing."""
        label = self.page.locator("section:not([hidden]) label", has=self.page.get_by_text(caption, exact=True))
        whole = self.page.locator("section:not([hidden]) label").and_(self.page.get_by_text(caption, exact=True))
        return label.or_(whole).locator("input, select, textarea").first

    def enter(self, caption, text):
        """By keys, since Playwright's `fill` and `blur` make no change event in Firefox."""
        self.page.bring_to_front()
        self.field(caption).click()
        for key in ("ControlOrMeta+a", "Backspace"):
            self.page.keyboard.press(key)
        self.page.keyboard.type(str(text))
        self.page.keyboard.press("Tab")

    def reason(self, caption):
        return expect(self.page.locator(f"#{self.field(caption).get_attribute('aria-describedby')}"))

    def sees(self, selector):
        return expect(self.page.locator(selector))

    def verdict(self, name):
        return self.sees(f"#{name}-result .verdict")

    def saved(self, name):
        """The file that a button saves."""
        return downloaded(self.page, lambda: self.press(name))
