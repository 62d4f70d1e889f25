"""Working the module on a stand-in Foundry, at an origin of its own."""

import io
import json
import zipfile

import requests
from playwright.sync_api import expect

from service.api.linking import linked
from tests.browsers import until

DAY, HOUR = 86_400, 3_600


def as_file(contents, name="c.json"):
    contents = contents if isinstance(contents, bytes) else json.dumps(contents).encode()
    return {"name": name, "mimeType": "", "buffer": contents}


def on_scene(hex):
    """The vale lies one row lower on the scene than its own numbers say."""
    return [hex[0], hex[1] + 1]


class World:
    def __init__(self, page, folder, site):
        self.page, self.folder, self.site, self.query = page, folder, site, ""
        self.public, self.whispers = page.locator("#chat > .public"), page.locator("#chat > .whisper")
        self.notices, self.errors = page.locator("#notices"), page.locator("#notices > .error")
        self.dialog = page.locator("dialog")

    def install(self, server):
        manifest = requests.get(f"{server.url}/foundry/module.json").json()
        zipfile.ZipFile(io.BytesIO(requests.get(manifest["download"]).content)).extractall(self.folder)
        return self

    def link(self):
        """Makes one script of the stand-in and one of the module, to save a request for each of their files."""
        for entry in (self.folder / "foundry/game.js", self.folder / "hexfarer/hexfarer.js"):
            entry.write_text(linked(entry), "utf-8")
        return self

    def open(self, query=None):
        """With no query it is a reload."""
        self.query = self.query if query is None else query
        self.page.goto(f"{self.site}/foundry.html?{self.query}")
        until(self.page, "() => document.body.dataset.ready")
        return self

    def another_tab(self, more=""):
        return World(self.page.context.new_page(), self.folder, self.site).open(f"{self.query}&{more}")

    def set(self, **settings):
        store = "all => Promise.all(Object.entries(all).map(pair => game.settings.set('hexfarer', ...pair)))"
        self.page.evaluate(store, settings)

    def enlist(self, *actors):
        """Each is a name, feet a turn, coins carried, the encumbrance variant, and perhaps a type."""
        self.page.evaluate("all => game.actors.push(...all.map(actor => new Actor(...actor)))", actors)
        return self

    def api(self, name, *values):
        """What it gives, which is null if it has shown an error."""
        call = "([name, values]) => game.modules.get('hexfarer').api[name](...values)"
        return self.page.evaluate(call, [name, values])

    def button(self, title):
        return self.page.get_by_role("button", name=f"Hexfarer: {title}", exact=True)

    def macro(self, title, *dialogs):
        """Clicks a ready macro, answers each of its dialogs, and waits for it to end."""
        self.button(title).click()
        for answers in dialogs:
            self.answer(answers)
        return self.finished()

    def finished(self):
        try:
            expect(self.page.locator("[aria-busy=true]")).to_have_count(0)
        except AssertionError:
            raise AssertionError(f"Still open: {self.dialog.all_inner_texts()}") from None
        return self

    def answer(self, answers=(), button=None):
        """Fills in the dialog, and presses a button: by default the first."""
        for name, value in dict(answers).items():
            field = self.dialog.locator(f"[name='{name}']")
            if field.evaluate("field => field.tagName") == "SELECT":
                field.select_option(value)
            else:
                {bool: field.set_checked, dict: field.set_input_files, str: field.fill}[type(value)](value)
        self.dialog.locator("footer").get_by_role("button", name=button, exact=True).first.click()

    def drag(self, *hexes, method="dragging"):
        self.page.evaluate("([hexes, method]) => drag(hexes, method)", [hexes, method])
        return self

    def travel(self, *hexes, button="Go"):
        """Drags the token, agrees to the price, and waits for the log."""
        pages = len(self.log())
        self.drag(*hexes).answer(button=button)
        until(self.page, "pages => game.journal.contents[0]?.pages.size > pages", pages)
        return self

    def play(self, campaign, anchor=None):
        """Imports a campaign, and lays its map with the party's hex under the token."""
        self.macro("Import a campaign", {"file": as_file(campaign)}, {"anchor": anchor} if anchor else {})
        expect(self.notices).to_contain_text("the map is laid")
        return self

    def campaign(self):
        return self.page.evaluate("game.settings.get('hexfarer', `campaign-${game.world.id}`)")

    def token(self):
        """The scene's column and row."""
        offset = self.page.evaluate("canvas.grid.getOffset(canvas.tokens.controlled[0].center)")
        return [offset["j"], offset["i"]]

    def clock(self):
        return self.page.evaluate("game.time.worldTime")

    def advance(self, seconds):
        self.page.evaluate("seconds => game.time.advance(seconds)", seconds)

    def log(self):
        return self.page.evaluate("game.journal.contents[0]?.pages.contents.map(page => page.text.content) ?? []")

    def stored(self):
        """All that the world stores, and so sends to every browser."""
        return dict(self.page.evaluate("Object.entries(localStorage).filter(([key]) => key.startsWith('world.'))"))

    def seen_by_players(self):
        """All that the world stores, but for whispers."""
        stored = self.stored()
        messages = json.loads(stored.pop("world.vale.messages", "[]"))
        return json.dumps([stored, [message for message in messages if not message["whisper"]]])
