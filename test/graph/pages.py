"""Opens the console of a running graph."""

import json

from console.browsing import shows, type_in
from graph.scenario import listen, until

from embodied_dialog.ros import topics


def visit(page, client, nodes):
    addresses = listen(client, topics.CONSOLE_ADDRESS)
    client.wait_until_ready(nodes.names)
    until(client, lambda: addresses)
    page.goto(addresses[0].data)
    shows(page, "#status", "Ready")


def order(page, text, status="Done"):
    """Returns once the page shows that order as it has ended."""
    type_in(page, text)
    shows(page, f"#lines .user:has-text({json.dumps(text)}) ~ .robot")
    page.locator("#status:not(:has-text('Working'))").wait_for()
    shows(page, "#plan-status", status)


def held(client, worlds):
    def ids():
        return [b.id for b in worlds[-1].beliefs if "holding" in (f.predicate for f in b.facts)]

    until(client, lambda: worlds and ids())
    return ids()
