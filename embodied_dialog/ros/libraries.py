"""Says which Python libraries a workspace lacks, and the command that installs them.

It runs where they are missing, so it uses only the standard library.
"""

import os
import shlex
import sys
from importlib.util import find_spec

from embodied_dialog.ros.startup.restarts import EXPLAINED_EXIT

_CHECKOUT, _PYTHON = "EMBODIED_DIALOG_CHECKOUT", "EMBODIED_DIALOG_PYTHON"
_MODULES = {
    "base": "bs4 cv2 jellyfish onnxruntime pddlpy pydantic rapidfuzz ruamel scipy "
    "sqlalchemy tf2_msgs tokenizers vision_msgs",
    "nav2": "irobot_create_msgs nav2_msgs",
}


def require(group: str) -> None:
    if missing := ", ".join(name for name in _MODULES[group].split() if not find_spec(name)):
        run = shlex.join([f"{os.environ.get(_CHECKOUT) or '.'}/run", "install"])
        run = f"unset {_PYTHON}; {run}" if os.environ.get(_PYTHON) else run
        lack = f"{sys.executable} lacks {missing}"
        print(f"error: {lack}. Run this once, to install what is needed:\n  {run}", file=sys.stderr)
        sys.exit(EXPLAINED_EXIT)


if __name__ == "__main__":
    require("base")
