"""Reports the errors of a user's own body or detector."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from embodied_dialog.core.files import InputError
from embodied_dialog.core.script_results import RobotError

_OURS = Path(__file__).parents[1]


@contextmanager
def blaming(what: str) -> Iterator[None]:
    """Turns whatever somebody else's code raises into one line, with where it was raised."""
    try:
        yield
    except (InputError, RobotError) as error:
        raise InputError(f"{what}: {error}") from None
    except (Exception, SystemExit) as error:
        raise InputError(f"{what}: {described(error)}") from None


def described(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    own = [
        f for f in frames if "importlib" not in f.filename and _OURS not in Path(f.filename).parents
    ]
    where = f" ({own[-1].filename}, line {own[-1].lineno})" if own else ""
    where = "" if isinstance(error, SyntaxError) else where
    return f"{type(error).__name__}: {' '.join(str(error).split())}{where}"
