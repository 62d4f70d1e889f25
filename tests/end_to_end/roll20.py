"""Working the userscript on a stand-in Roll20 chat. The browser's clock is moved by hand."""

import html
import json
import re

import requests
from playwright.sync_api import expect

CARD = ".message:has(.sheet-rolltemplate-default)"


class Chat:
    def __init__(self, page, site, server):
        self.page, self.site, self.server = page, site, server
        self.alert, self.panel, self.cards = page.get_by_role("alert"), page.get_by_role("status"), page.locator(CARD)

    def open(self, query="", wait_ms=2_000):
        self.page.goto(f"{self.site}/roll20.html?{query}")
        self.page.add_script_tag(content=requests.get(f"{self.server.url}/roll20/hexfarer.user.js").text)
        self.page.clock.run_for(200)
        self.page.evaluate("replayHistory()")
        self.page.clock.run_for(wait_ms)
        return self

    def another_tab(self):
        return Chat(self.page.context.new_page(), self.site, self.server).open()

    def arrive(self, *messages, wait_ms=1_000):
        self.page.evaluate("messages => messages.forEach(arrive)", messages)
        self.page.clock.run_for(wait_ms)

    def click(self, macro, click_count=1):
        self.page.clock.run_for(200)
        self.page.locator("#macro").evaluate("(button, text) => { button.value = text }", macro)
        self.page.locator("#macro").click(click_count=click_count)
        self.page.clock.run_for(1_000)

    def history(self):
        return self.page.evaluate("JSON.parse(localStorage.getItem(`history.${game}`)) ?? []")

    def posted(self):
        """Every card so far, as it was sent."""
        return [message["text"] for message in self.history() if "&{template" in message["text"]]

    def public(self):
        return html.unescape("\n".join(sent["text"] for sent in self.history() if not sent["text"].startswith("/w gm")))

    def answer(self, macro, click_count=1):
        """The cards that a macro brings."""
        before, shown = len(self.posted()), self.cards.count()
        self.page.evaluate("document.querySelector('[role=alert]')?.remove()")
        self.click(macro, click_count)
        expect(self.cards.nth(shown).or_(self.alert.filter(has_not_text="twice")).first).to_be_visible()
        assert self.cards.count() > shown, self.alert.inner_text()
        return self.posted()[before:]

    def ask(self, words):
        return self.answer(f"/w gm hexfarer {words}")

    def refuses(self, words, reason):
        self.click(f"/w gm hexfarer {words}")
        expect(self.alert).to_contain_text(reason)

    def unasked(self):
        """The cards that nobody waited for. A last command is answered after anything that was under way."""
        lasts, before = self.cards.filter(has_text="0 checks"), sum("0 checks" in card for card in self.posted())
        self.click("/w gm hexfarer encounters checks=0 whisper")
        expect(lasts).to_have_count(before + 1)
        return [card for card in self.posted() if "0 checks" not in card]

    def menu(self, title, typed=None):
        if typed is not None:
            self.page.once("dialog", lambda dialog: dialog.accept(typed))
        self.page.evaluate("title => { menu[title]() }", title)

    def choose_file(self, contents):
        contents = contents if isinstance(contents, bytes) else json.dumps(contents).encode()
        self.menu("Load a campaign")
        self.page.get_by_label("The campaign's file").set_input_files(
            {"name": "c.json", "mimeType": "", "buffer": contents}
        )

    def load(self, campaign):
        self.choose_file(campaign)
        expect(self.panel).to_contain_text("is loaded")
        return self

    def campaign(self):
        return self.page.evaluate("GM_getValue(`campaign-${campaign_id}`).campaign")

    def state(self):
        return self.campaign()["state"]

    def macros(self):
        return requests.get(f"{self.server.url}/macros.json").json()["roll20"]

    def check(self):
        """The lines of "Check Hexfarer"."""
        self.menu("Check Hexfarer")
        while "The check is done" not in self.panel.inner_text():
            self.page.clock.run_for(1_000)
        return self.panel.locator("div").all_inner_texts()[:-1]


def answered(macro, end=0, **answers):
    """A macro as Roll20 sends it. A query whose prompt starts with a name in `answers` gets that; any other gets
    its default, or the choice at this `end` of its list."""

    def answer(query):
        prompt, *choices = query[1].split("|")
        typed = answers.get(re.match(r"\w+", prompt)[0])
        return choices[end].split(",")[-1] if typed is None else str(typed)

    return re.sub(r"\?\{([^}]*)\}", answer, macro)
