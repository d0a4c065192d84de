"""Runs one check of `doctor`, and prints its verdict."""

from collections.abc import Callable

from embodied_dialog.core.files import InputError
from embodied_dialog.ros.parameters.file import ParameterFile

FAILED = "FAILED"


class Unavailable(Exception):
    """An optional part is absent, which fails nothing. The message says how to get it."""


Check = Callable[[ParameterFile], str]
"""Named after what it checks, and given the parameter file.

It says what it found, or raises InputError or Unavailable.
"""


def run_check(name: str, check: Callable[[], str]) -> str:
    """Prints its line, and returns its problem if it has one."""
    try:
        show_verdict("ok", name, check())
    except Unavailable as absence:
        show_verdict("off", name, str(absence))
    except (InputError, ImportError, OSError) as error:
        problem = " ".join(str(error).split()) or type(error).__name__
        show_verdict(FAILED, name, problem)
        return problem
    return ""


def show_verdict(verdict: str, name: str, found: str) -> None:
    print(f"{verdict:7}{name}: {found}", flush=True)
