"""The Foundry and Roll20 clients, served with this service's address written into them."""

import io
import re
import zipfile
from functools import partial
from string import Template
from typing import get_args
from urllib.parse import urlsplit

import orjson
from flask import Flask, Response

from service import __version__
from service.api.linking import linked
from service.api.pages import WEB, public_address
from service.hosting.settings import Settings
from service.rules.overland import TERRAINS
from service.rules.rivers import Condition
from service.rules.rule_sets import RULE_SETS
from service.rules.vessels import VESSELS
from service.rules.wind import DIRECTIONS, STORM, WINDS
from service.weather.climate import CLIMATES

_SERVICE_URL = "http://hexfarer.invalid"
"""Stands for the service's address in the clients' files."""
_PASTED_MACROS = {
    "hex-cost": ("movement/cost", '{ party: [{ speed_inches: 9 }], legs: [{ terrain: "forest" }] }'),
    "stability": ("boats/stability", '{ boat: { vessel: "canoe", rowers: 3 }, conditions: ["heavy_rain"] }'),
}
"""Each is the weather macro, with this path and request in the place of the weather's."""
_WEATHER_REQUEST = re.compile(r"^// Each day.*?^const request = .*?$", re.MULTILINE | re.DOTALL)
_SHARED_SCRIPTS = [WEB / "screen/client.js", WEB / "tabletop.js"]
_USERSCRIPT = WEB / "roll20/hexfarer.user.js"
_ROLL20_QUERIES = {
    "climates": "|".join([*CLIMATES, "none"]),
    "conditions": "|".join(get_args(Condition)),
    "directions": "|".join(DIRECTIONS),
    "paces": "|".join(dict.fromkeys(pace for rules in RULE_SETS.values() for pace in rules.paces)),
    "terrains": "|".join(TERRAINS),
    "winds": "|".join(f"{wind.strength} {wind.name},{wind.strength}" for wind in WINDS),
    "storms": "|".join(f"{wind.name},{wind.strength}" for wind in WINDS[STORM:]),
    "load": f"vessel=?{{Vessel|The party's boat,|{'|'.join(VESSELS)}}} rowers=?{{Rowers|}} sailors=?{{Sailors|}} "
    'passengers=?{Passengers|} cargo_cn=?{Cargo in cn|} animals="?{Animals as in 2 riding horses|}"',
    "more": "?{Any new load or dice of your own as in cargo_cn=9000 dice.stability=7|}",
}
"""What stands for each $name in the Roll20 macros. A choice is `value` or `label,value`."""


def _filled(text: str, address: str) -> str:
    host = urlsplit(address).hostname or ""
    marks = {_SERVICE_URL: address, "hexfarer.invalid": host, "0.0.0-version": __version__}
    return re.sub("|".join(map(re.escape, marks)), lambda mark: marks[mark[0]], text)


def _for_this_service(body: str | bytes, media_type: str) -> Response:
    """Never cached, so that one caller's Host cannot reach another."""
    return Response(body, headers={"Cache-Control": "no-store"}, content_type=media_type)


def _foundry_manifest(settings: Settings) -> Response:
    manifest = _filled((WEB / "foundry/module.json").read_text("utf-8"), public_address(settings))
    return _for_this_service(manifest, "application/json; charset=utf-8")


def _foundry_zip(settings: Settings) -> Response:
    address, archive = public_address(settings), io.BytesIO()
    with zipfile.ZipFile(archive, "w") as module:
        for path in [*sorted((WEB / "foundry").iterdir()), *_SHARED_SCRIPTS]:
            entry = zipfile.ZipInfo(f"hexfarer/{path.name}")
            entry.external_attr = 0o644 << 16
            module.writestr(entry, _filled(path.read_text("utf-8"), address))
    return _for_this_service(archive.getvalue(), "application/zip")


def _userscript(settings: Settings) -> Response:
    """A userscript is one file, which begins with its header and leaves nothing in Roll20's page."""
    header = _USERSCRIPT.read_text("utf-8").partition("\n\n")[0]
    body = linked(_USERSCRIPT, is_global=False).replace(f"{header}\n\n", "")
    script = f'{header}\n\n(() => {{\n"use strict";\n\n{body}}})();\n'
    return _for_this_service(_filled(script, public_address(settings)), "text/javascript; charset=utf-8")


def _macros(settings: Settings) -> Response:
    address = public_address(settings)
    weather = _filled((WEB / "foundry-macro.js").read_text("utf-8"), address)
    pasted = {"weather": weather} | {
        name: _WEATHER_REQUEST.sub(f"const request = {fields};", weather).replace("v1/weather", f"v1/{path}")
        for name, (path, fields) in _PASTED_MACROS.items()
    }
    lines = Template((WEB / "roll20/macros.txt").read_text("utf-8")).substitute(_ROLL20_QUERIES).splitlines()
    macros = {"address": address, "foundry": pasted, "roll20": dict(line.split(": ", 1) for line in lines)}
    return _for_this_service(orjson.dumps(macros), "application/json")


def register(app: Flask, settings: Settings) -> None:
    views = {
        "/macros.json": partial(_macros, settings),
        "/foundry/module.json": partial(_foundry_manifest, settings),
        "/foundry/module.zip": partial(_foundry_zip, settings),
        "/roll20/hexfarer.user.js": partial(_userscript, settings),
    }
    for path, view in views.items():
        app.add_url_rule(path, path, view)
