"""The world's calendar, from Foundry and from each calendar module."""

import pytest
from playwright.sync_api import expect

from tests.end_to_end.foundry import DAY
from tests.end_to_end.screen import vale

SIMPLE = "calendar=foundryvtt-simple-calendar"
STARS = "calendar=seasons-and-stars"


def today(world):
    [day] = world.api("weather")["days"]
    return f"{day['date']}: {day['season']}"


WORLDS = {
    "calendar=gregorian": {
        365 * 7 + 59: "Thursday, 1 March, year 7: spring",
        365 * 8 + 59: "Friday, 29 February, year 8: winter",
    },
    "calendar=gregorian&build=351": {
        365 * 8 + 364: "Tuesday, 30 December, year 8: winter",
        365 * 9: "Wednesday, 1 January, year 9: winter",
    },
    "calendar=dnd5e": {
        30: "One, Candlenight, year 1501: spring",
        62: "Three, Moot, year 1501: autumn",
        93 + 62: "Three, 1 Gold, year 1502: autumn",
    },
    "calendar=calendaria-centuries": {
        20: "Oak, 21 Wax, year 1896: summer",
        4 * 42 + 1 + 20: "1 Revel, year 1900: summer",
        4 * 42 + 1 + 22: "Elm, 1 Wane, year 1900: summer",
    },
    "calendar=monthless": {299: "300 The Count, year 0: winter"},
    STARS: {
        0: "Sunday, 1 January, year 2023: autumn",
        181: "Highfeast, year 2023: winter",
        366 + 59: "Thursday, 29 February, year 2024: autumn",
        366 + 338: "Tuesday, 1 December, year 2024: summer",
    },
    SIMPLE: {
        0: "Oak, 1 Seed, year 701: spring",
        91: "Ash, 2 Snow, year 701: winter",
        3 * 121 + 61: "Truce, year 704: summer",
    },
}
"""By the days on the world's clock. Each is worked out from its stand-in's months."""


@pytest.mark.parametrize("query", WORLDS)
def test_the_date_the_weekday_and_the_season_are_the_world_s(world, query):
    world.open(query)
    for days, expected in WORLDS[query].items():
        world.advance(days * DAY + 7 - world.clock())
        assert today(world) == expected
    assert world.notices.locator(".warn, .error").all_inner_texts() == []


def test_a_year_may_begin_in_spring_and_a_day_have_another_length(world):
    world.open("calendar=calendaria").api("weather")
    assert today(world) == "Elm, 1 Frost, year 1000: spring"
    world.advance((200 * 3 + 49) * 100_000 + 7)
    [day] = world.api("nextDay")["days"]
    assert day["day"] == 651
    assert day["season"] == "summer"
    assert world.clock() == 650 * 100_000 + 7
    expect(world.public.last.locator("small")).to_have_text("1 Thaw, year 1003")


@pytest.mark.parametrize("integration", ["mixed", "none", "third-party"])
def test_travel_and_undo_move_simple_calendar_s_own_date(world, integration):
    shown = "(({ month, day, hour }) => [month, day, hour])(SimpleCalendar.api.currentDateTime())"
    world.open(f"{SIMPLE}-reborn&integration={integration}").api("rest", {"days": 31, "lodged": True})
    assert world.page.evaluate(shown) == [2, 0, 6]
    assert today(world) == "Ash, 1 Sun, year 701: summer"
    world.api("undo")
    assert world.page.evaluate(shown) == [0, 0, 0]


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        (f"{STARS}&created={400 * DAY}", "shows another date than its clock gives"),
        (f"{STARS}&extraDays=-1", "shorter in leap years"),
        (f"{SIMPLE}&broken", "Simple Calendar does not give its dates"),
    ],
)
def test_a_calendar_in_doubt_is_said_so_once_and_days_are_counted(world, query, reason):
    world.open(query).api("nextDay")
    assert today(world) == "day 121: spring"
    expect(world.notices.locator(".warn")).to_contain_text([reason])
    world.macro("The campaign", {"today": "200"})
    assert today(world) == "day 200: summer"
    assert world.clock() == DAY
    assert world.notices.locator(".warn, .error").count() == 1


def test_a_calendar_comes_back_with_its_weather_when_its_module_does(world):
    world.open(STARS).api("nextDay")
    before = world.api("forecast")["days"]
    world.open(f"{STARS}&broken").api("nextDay")
    assert world.open(STARS).api("weather")["days"] == before[1:2]


def test_a_campaign_begun_before_a_calendar_module_takes_its_dates_and_says_so(world):
    world.open().api("nextDay")
    assert today(world.open(SIMPLE)) == "Yew, 2 Seed, year 701: spring"
    expect(world.notices).to_contain_text("the dates are now those of Simple Calendar")


def test_an_imported_campaign_can_take_the_world_s_dates_and_another_midwinter(world):
    world.open("layout=even-q&calendar=calendaria").advance(60 * 100_000)
    assert today(world.play(vale())) == "day 120: spring"
    assert today(world.macro("The campaign", {"worldDates": True})) == "Elm, 11 Thaw, year 1000: summer"
    world.macro("The campaign", {"today": "3 Thaw", "midwinter": "1 Thaw"})
    assert today(world) == "Oak, 3 Thaw, year 1000: winter"
    assert world.clock() == 52 * 100_000
    assert today(world.macro("The campaign", {"midwinter": ""})) == "Oak, 3 Thaw, year 1000: summer"
