"""Finds misspelt or unreachable entries in a parameter file, which ROS would silently ignore."""

import pkgutil
from collections.abc import Iterable, Iterator

from rapidfuzz.distance import DamerauLevenshtein

from embodied_dialog.ros import nodes
from embodied_dialog.ros.parameters.file import ParameterBlock, ParameterFile
from embodied_dialog.ros.parameters.names import COMMONPLACE, OF_ROS, OPEN_ENDED, PARAMETERS, SHARED

_WILDCARDS = ("*", "**")
_ALL = dict.fromkeys(name for names in PARAMETERS.values() for name in names)
_NAMED_BY_USERS = [node for node in PARAMETERS if node != "replay"]
"""`replay` is set up by its launch file, and is one slip away from topic_tools' `relay`."""
_SHORTEST_DOUBTED = 6
"""Under a wildcard, a shorter name that is nearly ours may well be another node's."""
_TWO_SLIPS_FROM = 10


def misspellings(file: ParameterFile) -> Iterator[str]:
    """A message for each misspelt node or parameter. These are mistakes in any namespace."""
    programs = {module.name for module in pkgutil.iter_modules(nodes.__path__)}
    for block in file.blocks:
        if block.node in PARAMETERS:
            if _holds_ours(block) or block.reaches(file.namespace, block.node):
                yield from _in_own_block(block)
        elif block.node in _WILDCARDS:
            for name in _names(block):
                doubted = name not in _ALL and len(name) >= _SHORTEST_DOUBTED
                if doubted and (meant := _nearest(name, _ALL) or _without_prefix(name)):
                    yield f"{block.name}: no node reads {name}: did you mean {meant}?"
        elif block.node not in programs:
            yield from _in_other_block(block)


def out_of_reach(file: ParameterFile) -> Iterator[str]:
    """A message for each of the agent's blocks that matches no node in this namespace.

    A block for another robot is in order, if this robot has such a block of its own.
    """

    def reaches(block: ParameterBlock, namespace: str) -> bool:
        return any(block.reaches(namespace, node) for node in PARAMETERS)

    here = [block for block in file.blocks if reaches(block, file.namespace)]
    served = {block.node for block in here if "*" not in block.name.removesuffix(block.node)}
    for block in file.blocks:
        wild = block.node in _WILDCARDS
        ours = _is_mostly_ours(block) if wild else block.node in PARAMETERS and _holds_ours(block)
        if ours and block not in here and block.node not in served:
            meant = "/**" if wild else f"/**/{block.node}"
            where = f"the namespace /{file.namespace.strip('/')}"
            yield f"{block.name} matches no node in {where}: write {meant}, which matches in any"


def _in_own_block(block: ParameterBlock) -> Iterator[str]:
    known = PARAMETERS[block.node]
    for name in _names(block):
        if name in known:
            continue
        if owners := [node for node, names in PARAMETERS.items() if name in names]:
            hint = f"it belongs under {' or '.join(owners)}"
        elif meant := _nearest(name, [*known, *OF_ROS]):
            hint = f"did you mean {meant}?"
        else:
            hint = f"it has {', '.join(known)}"
        yield f"{block.name} has no parameter {name}: {hint}"


def _in_other_block(block: ParameterBlock) -> Iterator[str]:
    problem, space = f"{block.name} is not a node of the agent", block.name.removesuffix(block.node)
    if block.node.lower() in PARAMETERS:
        yield f"{block.name}: a node's name is in lower case, as {block.node.lower()}"
    elif meant := _nearest(block.node, _NAMED_BY_USERS):
        yield f"{problem}: did you mean {space}{meant}?"
    elif _is_mostly_ours(block):
        names = set(_names(block)) - SHARED.keys()
        owner = max(PARAMETERS, key=lambda node: len(names & PARAMETERS[node].keys()))
        meant = f"/**/{owner}" if names & _ALL.keys() else "/**"
        yield f"{problem}, but holds the agent's parameters: did you mean {meant}?"


def _names(block: ParameterBlock) -> list[str]:
    """As the table of parameters has them, and without ROS's own."""
    names = (name.lower() for name in block.values)
    heads = (head if (head := name.partition(".")[0]) in OPEN_ENDED else name for name in names)
    return [name for name in dict.fromkeys(heads) if name not in OF_ROS]


def _holds_ours(block: ParameterBlock) -> bool:
    return any(_nearest(name, _ALL) for name in _names(block))


def _is_mostly_ours(block: ParameterBlock) -> bool:
    names = _names(block)
    ours = _ALL.keys() & names
    return bool(ours - COMMONPLACE) and 2 * len(ours) >= len(names)


def _without_prefix(name: str) -> str | None:
    """For a node's name that was indented under a wildcard's parameters."""
    node, _, rest = name.partition(".")
    rest = rest.removeprefix("ros__parameters.")
    return f"{rest} under /**/{node}" if rest in PARAMETERS.get(node, ()) else None


def _nearest(name: str, known: Iterable[str]) -> str | None:
    def slips(meant: str) -> int:
        return DamerauLevenshtein.distance(*(n.lower().replace("_", "") for n in (name, meant)))

    near = (meant for meant in known if slips(meant) <= 1 + (len(meant) >= _TWO_SLIPS_FROM))
    return min(near, key=slips, default=None)
