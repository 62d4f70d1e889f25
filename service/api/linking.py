"""Joins JavaScript modules into one script as they are served, so that there is no build step."""

import posixpath
import re
from pathlib import Path

_IMPORT = re.compile(r'^import (?:\* as (\w+)|(\{\s*\w+(?:,\s*\w+)*,?\s*\})) from "(.+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|class|function\*?|async function) (\w+))", re.MULTILINE)


def linked(entry: Path, is_global: bool = True) -> str:
    """A module and all that it imports as one script, since a request for each is most of a page's time to open.

    Each is a block, run in the order that a browser would run it. It leaves its exports in `modules`, under its path
    from the entry's folder. `import.meta` is the entry's. A circle of imports is refused, and so is any form of import
    or export that the two patterns miss.
    """
    exports: dict[str, list[str]] = {}
    blocks = ["const modules = (globalThis.modules = {});\n" if is_global else "const modules = {};\n"]

    def add(path: str, importers: list[str]) -> None:
        def taken(statement: re.Match[str]) -> str:
            whole, names, relative = statement.groups()
            other = posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))
            if other not in exports:
                add(other, [*importers, path])
            if missing := set(re.findall(r"\w+", names or "")) - set(exports[other]):
                raise ImportError(f"{path} imports {min(missing)}, which {other} does not export.")
            return f'const {whole or names} = modules["{other}"];'

        if path in importers:
            raise ImportError(f"These import each other in a circle: {', '.join([*importers, path])}.")
        source = _IMPORT.sub(taken, (entry.parent / path).read_text("utf-8"))
        exports[path] = sorted(name for _, name in _EXPORT.findall(source))
        source = _EXPORT.sub(r"\1", source)
        if other_form := re.search(r"^(import|export) .*", source, re.MULTILINE):
            raise ImportError(f"{path} has a form that cannot be linked: {other_form[0]}")
        blocks.append(f'{{ // {path}\n{source}\nmodules["{path}"] = {{ {", ".join(exports[path])} }};\n}}\n')

    add(entry.name, [])
    return "\n".join(blocks)
