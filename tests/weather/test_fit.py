import json
from datetime import date, timedelta

import pytest
from click.testing import CliRunner

from service.cli import main
from tests.support import ask
from tests.weather.figures import TOLERANCES, figures, generated

DAYS = ask("weather", seed="station", climate="continental", days=1095)["days"]


def sheet(header="date,precipitation_mm,high_c,low_c", day="%Y-%m-%d", separator=",", point=".", days=DAYS):
    rows = [
        [(date(2013, 1, 1) + timedelta(one["day"] - 1)).strftime(day)]
        + [str(one[name]).replace(".", point) for name in ("precipitation_mm", "high_c", "low_c")]
        for one in days
    ]
    return "\n".join([header, *map(separator.join, rows)]) + "\n"


def fit(data, *options):
    return CliRunner().invoke(
        main, ["fit-climate", "-", *options], input=data if isinstance(data, bytes) else data.encode()
    )


CLEAN = fit(sheet()).output


def test_a_fitted_climate_can_be_sent_and_behaves_like_its_station():
    station, made = figures(DAYS), figures(generated(json.loads(CLEAN), "a"))
    for name, tolerance in TOLERANCES.items():
        assert made[name] == pytest.approx(station[name], abs=tolerance)


@pytest.mark.parametrize(
    "data",
    [
        sheet("Date;Precipitation (mm);High (°C);Low (°C)", "%d.%m.%Y", ";", ",").encode("cp1252"),
        sheet("DATE\tPRECIPITATION_MM\tHIGH_C\tLOW_C", "%m/%d/%y", "\t").encode("utf-16"),
        "\ufeffMy station,,,\n\n" + sheet(day="%d %b %Y").replace("\n", "\r\n,,,\r\n") + "Total,1,2,3\n",
    ],
    ids=["european", "unicode text", "title, gaps and total"],
)
def test_a_file_as_a_spreadsheet_saves_it_gives_the_same_climate(data):
    assert fit(data).output == CLEAN


def test_fahrenheit_and_inches_are_converted():
    imperial = [
        day
        | {"precipitation_mm": day["precipitation_mm"] / 25.4}
        | {end: day[end] * 1.8 + 32 for end in ("high_c", "low_c")}
        for day in DAYS
    ]
    climate = json.loads(fit(sheet("date,precipitation_in,high_f,low_f", days=imperial)).output)
    assert climate["high_c"] == pytest.approx(json.loads(CLEAN)["high_c"], abs=0.11)


def test_a_southern_station_keeps_its_own_seasons_in_the_south():
    climate = json.loads(fit(sheet(), "--hemisphere", "south").output)
    year = ask("weather", climate=climate, hemisphere="south", days=365, seed="a")["days"]
    assert year[15]["high_c"] + 10 < year[195]["high_c"]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (sheet(days=DAYS[:200]), "Too few in: August"),
        (sheet("date,precipitation_mm,high_c"), "one low_c column"),
        (sheet().replace("2013-01-03", "2013-13-03"), "Line 4"),
        (sheet() + "2020-01-01,wet,3,1\n", "Line 1097: 'wet' is not a number"),
        (sheet() + "2020-01-01,0,1,3\n", "low is above the high"),
        (sheet() + "2020-01-01,0,95,70\n", "Check the unit"),
        (sheet() + "2013-01-01,99,3,1\n", "appears twice"),
        (sheet(day="%d/%m/%Y", days=DAYS[:12]), "day first or month first"),
        (b"", "No header"),
    ],
    ids=lambda value: value if len(value) < 40 else "",
)
def test_a_file_that_cannot_be_used_is_refused_with_the_cause(data, message):
    result = fit(data)
    assert (result.exit_code, message in result.output) == (1, True), result.output
