"""Finds what the source imports, however each import is spelt."""

import ast
from typing import NamedTuple

from tests.support import ROOT

IMPORT_FUNCTIONS = ("import_module", "__import__")


class Import(NamedTuple):
    importer: str
    module: str
    name: str | None  # what is taken from the module, unless the module itself is
    line: int
    late: bool  # it is inside a function


def source_modules():
    """The text of each module of both packages, by its name. A package's name ends in `.__init__`."""
    found = {}
    for folder, package in ((ROOT, "ds4maze"), (ROOT / "drivers", "ds4input")):
        for path in (folder / package).rglob("*.py"):
            found[".".join(path.relative_to(folder).with_suffix("").parts)] = path.read_text(encoding="utf-8")
    return found


def is_within(module, package):
    return module == package or module.startswith(package + ".")


def imports_of(importer, text, modules):
    """Every import in one module's text. `modules` holds the names of ours, as `source_modules` gives them."""
    known = {name.removesuffix(".__init__") for name in modules}
    tree = ast.parse(text)
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef | ast.Lambda)]
    in_functions = {node for function in functions for node in ast.walk(function)}
    return [
        Import(importer.removesuffix(".__init__"), module, name, node.lineno, node in in_functions)
        for node in ast.walk(tree)
        for module, name in _targets(node, importer, known)
    ]


def _targets(node, importer, known):
    if isinstance(node, ast.Import):
        yield from ((alias.name, None) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        base = _absolute(node.module, node.level, importer)
        for alias in node.names:
            submodule = f"{base}.{alias.name}"
            yield (submodule, None) if submodule in known else (base, alias.name)
    elif isinstance(node, ast.Call) and ast.unparse(node.func).endswith(IMPORT_FUNCTIONS):
        yield _named_module(node.args[0], importer), None
    elif isinstance(node, ast.Attribute) and ast.unparse(node) in known:  # `import ds4maze`, then `ds4maze.screens`
        yield ast.unparse(node), None


def _absolute(module, level, importer):
    if not level:
        return module
    package = importer.split(".")[:-level]
    return ".".join([*package, module] if module else package)


def _named_module(argument, importer):
    """The module that a call imports. Where its name is computed, the package that is written out, and then `*`."""
    if isinstance(argument, ast.Constant):
        name = argument.value.lstrip(".")
        return _absolute(name, len(argument.value) - len(name), importer)
    if isinstance(argument, ast.JoinedStr) and isinstance(argument.values[0], ast.Constant):
        return argument.values[0].value.rpartition(".")[0] + ".*"
    return "*"
