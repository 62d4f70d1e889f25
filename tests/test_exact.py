"""quicktions 1.24 corrupts the interpreter when it parses text, which it does only for a call with one argument."""

import ast

import pytest

from service.exact import Fraction, read_fraction
from tests.support import ROOT


def _is_fraction(node):
    return "Fraction" in (getattr(node, "id", None), getattr(node, "attr", None))


def might_parse(node):
    """Whether this calls the class with anything but two arguments or a whole number, or hands it on to be called."""
    if isinstance(node, ast.alias):
        return node.name == "Fraction" and bool(node.asname)
    if not isinstance(node, ast.Call):
        return False
    if not _is_fraction(node.func):
        is_a_type_check = getattr(node.func, "id", None) in ("isinstance", "TypeVar")
        return not is_a_type_check and any(map(_is_fraction, [*node.args, *(each.value for each in node.keywords)]))
    match node.args:
        case [ast.Constant(value=int())]:
            return False
        case [top, bottom]:
            return ast.Starred in (type(top), type(bottom))
    return True


def lines_that_might_parse(source):
    return [node.lineno for node in ast.walk(ast.parse(source)) if might_parse(node)]


@pytest.mark.parametrize(
    "code",
    ["Fraction(text)", "Fraction('1')", "exact.Fraction(*both)", "map(Fraction, texts)", "from a import Fraction as F"],
)
def test_the_check_sees_each_way_to_the_parser(code):
    assert lines_that_might_parse(f"Fraction(1)\nFraction(a, b)\n{code}") == [3]


def test_nothing_can_give_text_to_the_parser():
    sources = [path for path in (ROOT / "service").rglob("*.py") if path.name != "exact.py"]
    sources.append(ROOT / "tests/quickest.py")
    found = [f"{path}:{line}" for path in sources for line in lines_that_might_parse(path.read_text("utf-8"))]
    assert found == [], "Write Fraction(number, 1), or read_fraction(value) for text or a float."


def test_text_is_read_safely_and_two_arguments_are_never_parsed():
    assert read_fraction("7") == 7
    assert bytes(1)[0] == 0
    with pytest.raises(TypeError):
        Fraction("7", 1)
