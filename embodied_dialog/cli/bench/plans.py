"""The `plans` suite of `bench`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from embodied_dialog.cli import model_options as models
from embodied_dialog.cli.bench.progress import DomainName, Limit, Out, check_apart, record
from embodied_dialog.core.domain import Domain


def plans(
    data: Annotated[Path, Argument(help="A case file of ALFRED or TEACh.")],
    out: Out,
    limit: Limit = None,
    domain: DomainName = "household",
    t5: models.T5 = None,
    stepwise: models.Stepwise = False,
    llm_url: models.LlmUrl = "",
    llm_model: models.LlmModel = "",
    llm_timeout: models.LlmTimeout = 30.0,
) -> None:
    """Match the subgoals of the default path, the T5 planner or an LLM with each case's plan."""
    from embodied_dialog.tools.bench.planning.plan_cases import read_cases
    from embodied_dialog.tools.bench.planning.plans import load_planner, score

    check_apart(data, out)
    known = Domain.load(domain)
    cases = read_cases(data, known)[:limit]
    chosen = models.chosen_models(None, llm_url, llm_model, llm_timeout, t5, stepwise)
    lines = record(score(cases, load_planner(known, domain, chosen), known), len(cases), out, {})
    scored = [line for line in lines if line["exact"] is not None]
    for key, title in (("exact", "exactly"), ("exact_without_walks", "but for the walks")):
        if scored:
            right = sum(line[key] for line in scored)
            print(f"{right} of {len(scored)} plans match {title} ({right / len(scored):.1%}).")
    if len(scored) < len(lines):
        print(f"{len(lines) - len(scored)} predicted, with no plan to score them by.")
    passed = sum(bool(line["prediction"]) and not line["reason"] for line in lines)
    print(f"{passed} of {len(lines)} pass the check with an empty map.")


SUITES = (plans,)
