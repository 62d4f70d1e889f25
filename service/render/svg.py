"""Fills in the SVG templates. They use attributes alone, so that they show under a strict content policy."""

import re

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

_NOT_XML = re.compile("[\x00-\x1f\ufffe\uffff]")


def _written(value: object) -> object:
    if isinstance(value, float):
        return f"{value:.1f}".removesuffix(".0")
    return _NOT_XML.sub(" ", value) if isinstance(value, str) and not isinstance(value, Markup) else value


_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    finalize=_written,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.globals |= {"INK": "#2b2118", "PAPER": "#f7efdc", "RED": "#a82a1e", "BLUE": "#1f6394"}


def draw(template: str, **values: object) -> str:
    return _TEMPLATES.get_template(f"{template}.svg").render(values)
