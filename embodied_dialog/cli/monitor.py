"""`monitor`: the console's monitor alone, for when no robot is running."""

import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

from typer import Option

from embodied_dialog.cli.bench.progress import DomainName
from embodied_dialog.cli.stopping import Stopped, stop_requests
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.files import InputError
from embodied_dialog.ros import graph


def monitor(
    database: Annotated[str, Option(help="An SQLite file or a URL, in place of the usual.")] = "",
    domain: DomainName = "arena",
    host: Annotated[str, Option(help="The address to listen on.")] = graph.LOOPBACK,
    port: Annotated[int, Option(min=0, max=65535, help="0 takes the first that is free.")] = 0,
) -> None:
    """Serve the page of past conversations until interrupted, with no robot."""
    from embodied_dialog.console.access import Access
    from embodied_dialog.console.captions import Captions
    from embodied_dialog.console.live import GraphStatus, LiveView
    from embodied_dialog.console.monitor import Monitor
    from embodied_dialog.console.server import ConsoleServer
    from embodied_dialog.storage.address import database_url, shown
    from embodied_dialog.storage.archive import Archive, Search

    url, access = database_url(database), Access(host)
    if url is None or (url.drivername == "sqlite" and not Path(url.database or "").is_file()):
        where = shown(url) if url else "the database 'none'"
        raise InputError(f"{where} holds no conversations: have one, or give --database")
    captions = Captions(Domain.load(domain))
    view = LiveView(captions)
    view.handle(GraphStatus(problems=("No robot is running: only the monitor works.",)))
    with closing(Monitor(captions)) as pages, suppress(Stopped), stop_requests() as stop:
        pages.archive = Archive(url)
        count = pages.archive.count(Search())
        with ConsoleServer(access, port, pages, lambda said: None) as server:
            server.show(view.changes())
            print(f"{count} conversations: {server.address}monitor", flush=True)
            while True:
                stop.check()
                time.sleep(0.2)
