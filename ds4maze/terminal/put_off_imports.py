"""Lets a library be imported without the modules that it imports only for features that we never use."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType


class _StandIn(ModuleType):
    """Takes a module's place, and imports the real one as soon as anything in it is asked for."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):  # the import system asks for some of these
            raise AttributeError(name)
        _withdraw_stand_ins()
        # Imported late, which is this class's purpose.
        return getattr(import_module(self.__name__), name)


@contextmanager
def imports_put_off(*names: str) -> Iterator[None]:
    """Within the block, importing one of these modules costs nothing until it is used. Name a package before its parts.

    A library that does use one loses only the time that was saved.
    """
    for name in names:
        package_name, _, part = name.rpartition(".")
        package = sys.modules.get(package_name)
        if name in sys.modules or (package_name and not isinstance(package, _StandIn)):
            continue
        sys.modules[name] = _StandIn(name)
        if package:
            setattr(package, part, sys.modules[name])
    try:
        yield
    finally:
        _withdraw_stand_ins()


def _withdraw_stand_ins() -> None:
    for name, module in list(sys.modules.items()):
        if type(module) is _StandIn:
            del sys.modules[name]
