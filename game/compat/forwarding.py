"""Makes the old paths in an app's `OLD_PATHS` lead to where things are now, when they are used.

| Key | Value |
|---|---|
| `old.module` | The module that has its names now, or "" if each has a line of its own |
| `old.module:name` | `new.module:name` |
| `module:Class.old`, by the class's present path | Its new name, or a `module:function` to bind |
"""

import sys
from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

# For each module, its old names and where they lead. The name "" is for the module as a whole.
_moved: dict[str, dict[str, str]] = {}


def forward(old_paths: Mapping[str, str]) -> None:
    for old, new in old_paths.items():
        module, _, name = old.partition(":")
        _moved.setdefault(module, {})[name] = new
    if not any(isinstance(finder, _Finder) for finder in sys.meta_path):
        sys.meta_path.insert(0, _Finder())


class _Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in _moved:
            return None
        if "" in _moved[name]:
            return ModuleSpec(name, _GoneLoader(), is_package=True)
        if (spec := PathFinder.find_spec(name, path)) and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _ChangedLoader(name, spec.loader.path)
        return spec


class _GoneLoader(Loader):
    def exec_module(self, module: ModuleType) -> None:
        _add_old_names(module)


class _ChangedLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _add_old_names(module)


def _add_old_names(module: ModuleType) -> None:
    moved = _moved[module.__name__]

    def look_up(name: str) -> Any:
        if name in moved:
            return resolve_name(moved[name])
        if name == "__all__":
            whole = vars(import_module(moved[""])) if moved.get("") else vars(module)
            return [each for each in (*whole, *moved) if each.isidentifier() and each[0] != "_"]
        if "" in _moved.get(inner := f"{module.__name__}.{name}", ()):
            return import_module(inner)
        if moved.get("") and not name.startswith("__"):
            return getattr(import_module(moved[""]), name)
        raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

    vars(module)["__getattr__"] = look_up
    for old, new in moved.items():
        if "." in old:
            owner, member = old.split(".")
            setattr(getattr(module, owner), member, _old_member(new))


def _old_member(new: str) -> Any:
    if ":" in new:
        return lambda self, *args, **kwargs: resolve_name(new)(self, *args, **kwargs)
    return property(lambda self: getattr(self, new), lambda self, value: setattr(self, new, value))
