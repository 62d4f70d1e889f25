"""The calendar on the screen: from a file, and typed."""

import json

from tests.weather.test_calendar_files import OBSIDIAN, SIMPLE

OWN = {
    "months": [{"name": "Frost", "days": 100}, {"name": "Thaw", "days": 100}],
    "weekdays": ["One", "Two"],
    "known_weekday": {"date": "2 Thaw", "weekday": "One"},
    "moons": [{"name": "Luna", "days": 28, "full_on": "15 tha"}],
}
DROP = """(page, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "data.json"));
    page.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def drop(screen, file):
    screen.page.get_by_text("The calendar", exact=True).evaluate(DROP, json.dumps(file))
    screen.idle()


def test_a_dropped_file_sets_the_calendar_and_today_and_offers_its_others(screen):
    screen.start("campaign")
    drop(screen, {"static_data": {}})
    screen.sees("section:not([hidden]) .error").to_contain_text("Import it into Calendarium")
    drop(screen, {"calendars": [OBSIDIAN, OBSIDIAN | {"name": "Later", "current": {"year": 2100, "day": 5}}]})
    screen.holds("c.state.day", 88)
    screen.field("Which calendar?").select_option("Later")
    screen.holds("[c.calendar.first_year, c.state.day]", [2100, 5])
    screen.visit("table").sees("#date").to_have_text("Tuesday, 5 January, year 2100")


def test_a_file_takes_a_campaign_under_way_forward_to_its_date(screen):
    screen.start("campaign", state={"day": 500}, log=[{"day": 499, "date": "day 499", "summary": "Rain."}])
    drop(screen, {"calendar": SIMPLE})
    screen.holds("[c.calendar.first_year, c.state.day]", [1997, 818])
    screen.visit("table").sees("#date").to_have_text("Monday, 29 March, year 1999")


def test_the_menu_asks_before_it_discards_ones_own_months(screen):
    screen.start("campaign", calendar=OWN)
    screen.field("Calendar").select_option("earth")
    screen.sees("dialog").to_contain_text("your own calendar: 2 months, 2 weekdays, 1 moon")
    screen.press("Leave things as they are")
    screen.idle().holds("c.calendar", OWN)
    screen.field("Calendar").select_option("earth")
    screen.press("Go ahead")
    screen.holds("c.calendar", "earth")


def test_dates_follow_a_renamed_month_and_a_lost_one_is_asked_about(screen):
    screen.start("campaign", calendar=OWN)
    screen.enter("Months and their days", "Frost - 100; Yarthmont - 28")
    screen.holds("[c.calendar.months[1].name, c.calendar.moons[0].full_on]", ["Yarthmont", "15 Yarthmont"])
    screen.enter("Weekdays", "Lunadain Gromdain Fire Day")
    screen.holds("c.calendar.known_weekday", {"date": "2 Yarthmont", "weekday": "Lunadain"})
    screen.enter("Months and their days", "Frost 100")
    screen.sees("dialog").to_contain_text("the night that Luna is dated by")
    screen.press("Go ahead")
    screen.holds("c.calendar.moons", [{"name": "Luna", "days": 28}])


def month(name, days, **more):
    return {"name": name, "days": days, **more}


TYPED = [
    ("months", "1. Yarthmont – 28 days\n- Ash (2): 3\nOak (30 days), Elm 4\n9 Fir", [
        month("Yarthmont", 28), month("Ash (2)", 3), month("Oak", 30), month("Elm", 4), month("Fir", 9)]),
    ("months", "Feb 28/29\nLeap 0, 1 in leap years, outside the week\nYear 9, begins on Two, numbered from 2", [
        month("Feb", 28, leap_days=29), month("Leap", 0, leap_days=1, outside_week=True),
        month("Year", 9, first_weekday="Two", numbered_from=2)]),
    ("weekdays", "Lunadain Gromdain Fire Day", ["Lunadain", "Gromdain", "Fire Day"]),
    ("weekdays", "Day of Ash, High Sun", ["Day of Ash", "High Sun"]),
    ("moons", "Luna, 29.5 days, full on 1", [{"name": "Luna", "days": 29.5, "full_on": 1}]),
    ("moons", "Red - 9,5, new on 1 Ash, year 800", [{"name": "Red", "days": 9.5, "new_on": "1 Ash, year 800"}]),
    ("moons", "Moon 2, 28 days, full on 3", [{"name": "Moon 2", "days": 28, "full_on": 3}]),
    ("knownWeekday", "two, 4 Thaw 1776", {"date": "4 Thaw 1776", "weekday": "Two"}),
    ("seasons", "Spring 1 Thaw, summer: 20; Fall begins on 9 Ash\nwinter - Midwinter", {
        "spring": "1 Thaw", "summer": 20, "autumn": "9 Ash", "winter": "Midwinter"}),
]  # fmt: skip
READ_AND_READ_AGAIN = """([kind, text, calendar]) => {
    const { parse, format } = modules["pages/calendar-text.js"][kind];
    const value = parse(text, { calendar });
    return [value, parse(format(value), { calendar })];
}"""


def test_each_part_is_read_as_people_type_it_and_as_it_is_shown(screen):
    screen.start("campaign", calendar=OWN)
    for kind, text, value in TYPED:
        assert screen.page.evaluate(READ_AND_READ_AGAIN, [kind, text, OWN]) == [value, value]
    screen.enter("Moons", "Luna, 29.5 days")
    screen.holds("c.calendar.moons", [{"name": "Luna", "days": 29.5}])
