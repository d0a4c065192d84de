"""Finds a user's body by FILE.py:NAME, module:NAME or an entry point's name, and makes it.

Run as a program, it checks one without making it.
"""

import inspect
import os
import shlex
import subprocess
import sys
from contextlib import redirect_stdout
from functools import reduce
from importlib import import_module
from importlib.metadata import entry_points
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

from pydantic import TypeAdapter

from embodied_dialog.bodies.python import REQUIRED
from embodied_dialog.core.files import InputError, user_path
from embodied_dialog.core.plugin_errors import blaming

ENTRY_POINTS = "embodied_dialog.bodies"
FORMS = "FILE.py:NAME or module:NAME"


def installed_bodies() -> list[str]:
    return sorted(entry_points(group=ENTRY_POINTS).names)


def check_apart(spec: str, arguments: str = "") -> None:
    """In a process of its own, as importing a body may take hold of its hardware."""
    program = [sys.executable, "-P", "-m", "embodied_dialog.bodies.loading", spec, arguments]
    ended = subprocess.run(
        program, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
    )
    if ended.returncode:
        last = (ended.stdout or ended.stderr).strip().rpartition("\n")[2]
        raise InputError(last or f"the body {spec} ended Python while it was imported")


def make_body(spec: str, arguments: str = "") -> Any:
    """`arguments` are KEY=VALUE, with spaces between, for a class or a function."""
    body, given = _checked(spec, arguments)
    if _is_factory(body):
        with blaming(f"the body {spec} could not be made"):
            body = body(**given)
        _check_methods(spec, body)
    return body


def _checked(spec: str, arguments: str) -> tuple[Any, dict[str, Any]]:
    found = _find(spec)
    if not _is_factory(found):
        _check_methods(spec, found)
        if arguments:
            raise InputError(f"the body {spec} is made already, so it takes no arguments")
        return found, {}
    return found, _keywords(spec, found, arguments)


def _is_factory(found: object) -> bool:
    return inspect.isclass(found) or (callable(found) and not hasattr(found, REQUIRED[0]))


def _check_methods(spec: str, body: object) -> None:
    if missing := [name for name in REQUIRED if not callable(getattr(body, name, None))]:
        kind = type(body).__name__
        raise InputError(f"the body {spec} is a {kind}, with no method {', '.join(missing)}")
    for name in dir(type(body)):
        if name in REQUIRED and inspect.iscoroutinefunction(getattr(body, name)):
            raise InputError(f"the body {spec}: {name} is async, and must be a plain method")


def _find(spec: str) -> Any:
    source, colon, name = spec.rpartition(":")
    if not colon:
        if spec.endswith(".py"):
            raise InputError(f"{spec}: say which object in it is the body, as {spec}:NAME")
        if not (entries := entry_points(group=ENTRY_POINTS, name=spec)):
            known = ", ".join(installed_bodies())
            raise InputError(f"no body '{spec}' is installed: choose from {known}, or give {FORMS}")
        if len(values := {entry.value for entry in entries}) > 1:
            raise InputError(f"several packages have a body '{spec}': give {' or '.join(values)}")
        with blaming(f"the body {spec} cannot be loaded"):
            return entries[spec].load()
    if not (source and name):
        raise InputError(f"'{spec}' does not name a body: give {FORMS}")
    with blaming(f"the body {spec} cannot be loaded"):
        module = _from_file(user_path(source)) if source.endswith(".py") else _from_path(source)
    try:
        return reduce(getattr, name.split("."), module)
    except AttributeError:
        bodies = [key for key, each in vars(module).items() if hasattr(each, REQUIRED[0])]
        hint = f": did you mean {' or '.join(bodies)}?" if bodies else ""
        raise InputError(f"{source} has no {name}{hint}") from None


def _from_path(name: str) -> ModuleType:
    sys.path.append(str(Path.cwd()))
    return import_module(name)


def _from_file(path: Path) -> ModuleType:
    """As a script would, it can import the files beside it."""
    if not path.is_file():
        raise InputError("no such file")
    sys.path.insert(0, str(path.absolute().parent))
    name = f"{path.stem}_body" if path.stem in sys.modules else path.stem
    found = spec_from_file_location(name, path)
    assert found and found.loader
    module = sys.modules[name] = module_from_spec(found)
    found.loader.exec_module(module)
    return module


def _keywords(spec: str, factory: Any, arguments: str) -> dict[str, Any]:
    """A value is text, unless the argument's default is a number or a truth value."""
    given: dict[str, Any] = {}
    try:
        signature = inspect.signature(factory)
        for key, equals, value in (word.partition("=") for word in shlex.split(arguments)):
            if not equals:
                raise ValueError(f"'{key}' is not KEY=VALUE")
            kind = type(getattr(signature.parameters.get(key), "default", None))
            given[key] = _converted(key, value, kind) if kind in (bool, int, float) else value
        signature.bind(**given)
    except (TypeError, ValueError) as error:
        raise InputError(f"the body {spec}: {error}: set its arguments with --body-arg") from None
    return given


def _converted(key: str, value: str, kind: type) -> object:
    try:
        return TypeAdapter(kind).validate_python(value)
    except ValueError:
        raise ValueError(f"{key} must be of type {kind.__name__}, not '{value}'") from None


def main() -> None:
    problem = ""
    try:
        with redirect_stdout(sys.stderr):
            found, _ = _checked(*sys.argv[1:])
        lacking = [name for name in REQUIRED if not hasattr(found, name)]
        # With __getattr__, it may hand them on to another object once it is made.
        if inspect.isclass(found) and lacking and not hasattr(found, "__getattr__"):
            problem = f"the body {sys.argv[1]} has no method {', '.join(lacking)}"
    except InputError as error:
        problem = " ".join(str(error).splitlines())
    print(f"\n{problem}", flush=True)
    os._exit(bool(problem))  # The body's module may have started threads.


if __name__ == "__main__":
    main()
