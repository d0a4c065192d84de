"""The checks of what every agent needs."""

import os
from contextlib import closing
from functools import partial
from pathlib import Path

from embodied_dialog.cli.doctor.checks import Unavailable
from embodied_dialog.cli.running_agent import import_client
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.home.domain_merge import load_domain
from embodied_dialog.perception.backends import (
    BackendName,
    exports_for,
    make_segmenter,
    read_backend,
)
from embodied_dialog.perception.hub_models.cache import existing_folder
from embodied_dialog.ros import graph
from embodied_dialog.ros.parameters.check import check_domains
from embodied_dialog.ros.parameters.file import ParameterFile
from embodied_dialog.ros.startup import dds


def ros() -> str:
    import_client()
    origin = os.environ.get("ROS_DISTRO") or "the wheels"
    return f"rclpy from {origin}, the package's messages, and domain {dds.chosen_domain() or 0}"


def domain(file: ParameterFile) -> str:
    domains = check_domains(file, map(graph.NodeSpec, graph.VITAL))
    return "; ".join(f"{each.folder}, with {len(each.categories)} categories" for each in domains)


def language(file: ParameterFile) -> str:
    from embodied_dialog.language.parser import UtteranceParser

    UtteranceParser(_domain(file, "nlu")).read("look around")
    return "the model runs"


def perception(file: ParameterFile) -> str:
    backend = read_backend(partial(file.value, "perception"))
    if backend.name in (BackendName.ORACLE, BackendName.EXTERNAL):
        return f"the backend {backend.name} needs no model"
    exports = exports_for(backend).items()
    if absent := [kind for kind, name in exports if not existing_folder(name, kind)]:
        raise Unavailable(f"not on this machine yet: {', '.join(absent)}; run `export-models`")
    make_segmenter(backend, _domain(file, "perception"))
    return f"the model of {backend.name} loads"


def database(file: ParameterFile) -> str:
    from embodied_dialog.storage.address import database_url, shown
    from embodied_dialog.storage.archive import Archive, Search

    url = database_url(file.value("dialog_manager", "database", ""))
    if url is None:
        raise Unavailable("it is 'none', so no conversations are kept")
    if url.drivername == "sqlite" and not Path(url.database or "").exists():
        return f"{shown(url)} will be made on first use"
    with closing(Archive(url)) as archive:
        return f"{shown(url)} has {archive.count(Search())} conversations"


def _domain(file: ParameterFile, node: str) -> Domain:
    return load_domain(file.value(node, "domain", "arena"))


CHECKS = (language, perception, database)
"""Those that rest on the parameters and the domain."""
