"""A forecast's arrival chart."""

from math import ceil
from typing import cast

from service.planning.forecast.forecast import Forecast
from service.render.svg import draw
from service.words import count, percent, spoken

_WIDTH, _HEIGHT = 400, 180


def arrival_chart(forecast: Forecast, for_players: bool) -> str:
    """The chance of having arrived, day by day, over bars for each day's arrivals."""
    forecast = cast(Forecast, forecast.for_players()) if for_players else forecast
    days = forecast.arrived_by
    total = days[-1].chance if days else 0
    if total:  # leave out the long stretches in which next to nothing happens
        first = next(index for index, day in enumerate(days) if day.chance)
        last = next(index for index, day in enumerate(days) if day.chance >= 0.999 * total)
        days = days[max(0, first - 2) : last + 2]
    width, chances = _WIDTH / max(1, len(days)), [day.chance for day in days]
    bars = [
        (index * width, _HEIGHT * chance, _HEIGHT * (chance - before))
        for index, (before, chance) in enumerate(zip([0, *chances], chances, strict=False))
    ]
    ticks = [((index + 0.5) * width, day.day) for index, day in enumerate(days)][:: max(1, ceil(len(days) / 12))]
    others = [f"{spoken(name)} {percent(share)}" for name, share in vars(forecast.outcomes).items() if share]
    return draw(
        "chart",
        summary=forecast.summary,
        heading=f"Chance of having arrived, from {count(forecast.trials, 'trial')}",
        outcomes=[" · ".join(others[:3]), " · ".join(others[3:])],
        bars=bars,
        bar_width=width * 0.86,
        inset=width * 0.07,
        ticks=ticks,
        width=_WIDTH,
        height=_HEIGHT,
    )
