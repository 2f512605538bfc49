import json
from argparse import Namespace

from game.cli.pool import in_order, usable_cores, with_progress
from game.jobs.reports import STUDIED, Study
from game.rules.deals import Deal
from game.solver.analysis.study import StudyFigures, Totals

_USUAL_DEALS = range(1, 3001)
_ROWS = {
    "Face-up cards with a move": "{0.movable_cards:.2f}",
    "Orphans": "{0.orphans:.2f}",
    "Baseline moves": "{0.baseline_moves:.2f}",
    "Baseline cards home": "{0.baseline_home:.2f}",
    "Baseline wins": "{0.baseline_wins}",
    "Winnable": "{0.winnable}",
    "Unknown": "{0.unknown}",
    "Winnable, 95% interval": "{0.interval[0]:.1%}-{0.interval[1]:.1%}",
}


def run(options: Namespace) -> int:
    deals, positions = options.deals or _USUAL_DEALS, options.yukon_positions
    jobs = min(len(deals), options.jobs or usable_cores())
    results = in_order((Study(Deal(number), positions) for number in deals), jobs, batch=10)
    totals = {rules.name: Totals() for rules in STUDIED}
    for samples in with_progress(results, len(deals), shown=True):
        for total, sample in zip(totals.values(), samples, strict=True):
            total.add(sample)
    summaries = {name: total.summary() for name, total in totals.items()}
    if options.json:
        print(json.dumps({name: summary._asdict() for name, summary in summaries.items()}))
    else:
        print(_table(f"Deals {deals[0]}-{deals[-1]}", summaries))
        print(f"\nRussian is searched in full, and Yukon to {positions:,} positions a deal.")
        print("The interval counts unknown deals as lost at its low end, and as won at its high.")
    return 0


def _table(heading: str, summaries: dict[str, StudyFigures]) -> str:
    rows = {heading: [name.title() for name in summaries]}
    rows |= {label: [form.format(s) for s in summaries.values()] for label, form in _ROWS.items()}
    return "\n".join(f"{label:28}{left:>14}{right:>14}" for label, (left, right) in rows.items())
