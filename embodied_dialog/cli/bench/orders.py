"""The `orders` suite of `bench`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from embodied_dialog.cli.bench.progress import Out, check_apart, record
from embodied_dialog.cli.options import ModelFolder


def orders(
    data: Annotated[Path, Argument(help="Buildings, and orders with reference programs.")],
    out: Out,
    model: ModelFolder = None,
) -> None:
    """Give orders in simulated buildings, and compare what is done with what should be."""
    from embodied_dialog.tools.bench.language.order_cases import read_cases
    from embodied_dialog.tools.bench.language.orders import Verdict, parser, score

    check_apart(data, out)
    cases = read_cases(data)
    lines = record(score(cases, parser(model)), len(cases.cases), out, {})
    for verdict in Verdict:
        count = sum(line["verdict"] == verdict for line in lines)
        print(f"{count} of {len(lines)} {verdict} ({count / len(lines):.1%}).")


SUITES = (orders,)
