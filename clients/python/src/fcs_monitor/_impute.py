"""Imputes a DataFrame in one call."""

import contextlib
import operator
import secrets
import warnings
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, cast

import numpy as np
import pandas as pd

from ._column import Column
from ._decision import Decision
from ._display import verdict
from ._errors import InputError, MonitorError, MonitorWarning
from ._functions import labels_of
from ._interrupts import interrupt_held
from ._monitor import Monitor, Path, Variables, unfilled_in
from ._progress import Progress
from ._samplers.base import Sampler, State
from ._samplers.chains import choose_sampler, iterate
from ._samplers.problem import Problem
from ._table import Cells, Table, by_name


@dataclass(frozen=True, repr=False, eq=False)
class Imputation:
    """What `impute` returns."""

    #: The completed tables, with the index, columns and dtypes of the data.
    frames: list[pd.DataFrame]
    decision: Decision
    #: Each term of the analyses, pooled over the retained run.
    results: pd.DataFrame
    #: The text for a methods section.
    methods: str
    #: The same seed gives the same run.
    seed: int
    #: The closed monitor, with its series, traces and report.
    monitor: Monitor

    @property
    def passed(self) -> bool:
        return self.decision["status"] == "passed"

    def __repr__(self) -> str:
        return f"{len(self.frames)} completed tables. {self.monitor!r}"

    def _repr_html_(self) -> str:
        return f"<p>{len(self.frames)} completed tables.</p>\n{self.monitor._repr_html_()}"


_cut_short: list[Imputation] = []


def last_run() -> Imputation | None:
    """The latest run of `impute` up to its last whole iteration, if Ctrl-C or an error ended it."""
    return _cut_short[0] if _cut_short else None


class _QuietMonitor(Monitor):
    def _warn(self, decision: Decision) -> None:
        """`impute` warns once, of how the run ended."""


def impute(
    data: Any,
    sampler: Any = "sklearn",
    *,
    chains: int = 5,
    imputations: int | None = None,
    analyses: Mapping[str, Any] | None = None,
    exclude: Collection[Any] = (),
    seed: int | None = None,
    n_jobs: int | None = None,
    variables: Variables | None = None,
    estimands: Mapping[str, Any] | None = None,
    relations: bool = True,
    rule: Mapping[str, Any] | None = None,
    pooled: bool | Mapping[str, int] | None = None,
    log: Path | None = None,
    report: Path | None = None,
    serve: bool | int = False,
    progress: bool | None = None,
) -> Imputation:
    """Imputes `data` by chained equations, until the monitor stops the run.

    `sampler` is "sklearn", "statsmodels", or an IterativeImputer or MICEData that you have set up.
    `imputations` is how many completed tables to return, by default one for each chain. `exclude`
    names columns that are neither imputed nor predictors, such as identifiers. `n_jobs` is
    joblib's, and changes no result. `progress` is on at a terminal and in a notebook. The other
    options are those of Monitor.

    Warns if the run ends without a pass. If it fails part-way, it raises MonitorError, whose
    `imputation` holds the run so far. So does `last_run()`, after Ctrl-C too.
    """
    table = Table(data)
    named = by_name(variables or {})
    excluded = [exclude] if isinstance(exclude, str) else list(map(str, exclude))
    problem = Problem(table, excluded, named)
    stepper = choose_sampler(sampler, problem)
    for text in stepper.cautions():
        warnings.warn(text, MonitorWarning, stacklevel=2)
    seed = _choose_seed(seed, getattr(sampler, "random_state", None))
    unfilled = {
        name: {"method": "", "unfilled": len(table.gaps[name]), "cause": cause}
        for name, cause in problem.left_out.items()
        if name in table.gaps
    }
    start = _as_cells(stepper.start(np.random.default_rng(seed)), table)
    record = {
        "software": stepper.software,
        "seed": seed if seed < 2**53 else str(seed),
        "analyses": labels_of(analyses, lambda: table.complete(start)),
    }
    monitor = _QuietMonitor(
        chains,
        table,
        variables={**named, **dict.fromkeys(problem.left_out, False)},
        estimands=estimands,
        relations=relations,
        analyses=analyses,
        imputations=imputations,
        model={**stepper.model(), **unfilled},
        sampler=record,
        rule={"giveUp": True, **(rule or {})},
        pooled=pooled,
        log=log,
        report=report,
        serve=serve,
    )
    run = _Run(monitor, table, seed, kept=imputations is not None)
    _cut_short.clear()
    try:
        with monitor:
            run.sample(stepper, operator.index(chains), n_jobs, Progress(progress))
    except BaseException as error:
        if not (run.stopped and isinstance(error, MonitorError)):
            if run.latest:
                _hand_over(run.result(), error)
            raise
        # Only the report is lost, and that must not cost the run.
        warnings.warn(str(error), MonitorWarning, stacklevel=2)
    result = run.result()
    texts = unfilled_in(result.decision)
    if len(result.frames) < (imputations or 0):
        texts.append(f"It gives only {len(result.frames)} of the {imputations} imputations.")
    if not result.passed:
        texts = ["The run ended without a pass.", *verdict(result.decision), *texts]
    if texts:
        warnings.warn("\n".join(texts), MonitorWarning, stacklevel=2)
    return result


def _hand_over(so_far: Imputation, error: BaseException) -> None:
    _cut_short[:] = [so_far]
    if isinstance(error, MonitorError):
        error.imputation = so_far
        error.args = (f"{error}\nThe run so far is this error's `imputation`.",)
    elif hasattr(error, "add_note"):
        error.add_note("fcs_monitor.last_run() has the run so far.")


def _choose_seed(seed: int | None, random_state: Any) -> int:
    if seed is not None:
        return operator.index(seed)
    if random_state is None:
        return secrets.randbits(32)
    if hasattr(random_state, "__index__"):
        return operator.index(random_state)
    raise InputError("Each chain needs a stream of its own; give seed, and no RandomState")


def _as_cells(state: State, table: Table) -> Cells:
    return {name: Column(numbers, table.columns[name].labels) for name, numbers in state.items()}


class _Run:
    def __init__(self, monitor: Monitor, table: Table, seed: int, kept: bool) -> None:
        self.monitor, self.table, self.seed, self.kept = monitor, table, seed, kept
        #: Each chain's cells at the last whole iteration.
        self.latest: list[Cells] = []
        self.iteration = 0
        self.stopped = False

    def sample(self, sampler: Sampler, chains: int, n_jobs: int | None, line: Progress) -> None:
        monitor = self.monitor
        if monitor.last_iterations:
            raise InputError("The log holds a run, and impute starts afresh; choose a new file")
        with contextlib.ExitStack() as stack:
            stack.callback(line.clear)
            run = stack.enter_context(
                contextlib.closing(iterate(sampler, chains, self.seed, n_jobs))
            )
            if monitor.url:
                line.say(f"The live page is at {monitor.url}")
            for iteration, states in enumerate(run, 1):
                cells = [_as_cells(state, self.table) for state in states]
                # Half an exchange would end the command, which has the results.
                with interrupt_held():
                    for chain, imputed in enumerate(cells, 1):
                        monitor.push(chain, iteration, imputed)
                    self.latest, self.iteration = cells, iteration
                line.show(cast(Decision, monitor.decision))
                if monitor.done:
                    self.stopped = True
                    return

    def result(self) -> Imputation:
        monitor = self.monitor
        decision = cast(Decision, monitor.decision)
        # A command that has died can tell nothing more.
        told = monitor._readable("report")
        # A second Ctrl-C can come between the command's taking an event and our keeping its cells.
        frames = monitor.imputations(allow_fewer=True) if self.kept and told else []
        # A run that ends within a fixed burn-in has retained nothing.
        if not frames:
            frames = [self.table.complete(cells) for cells in self.latest]
            for chain, frame in enumerate(frames, 1):
                frame.attrs.update({"chain": chain, "iteration": self.iteration})
        methods = (told and monitor.methods()) or ""
        results = monitor.results() if told else pd.DataFrame()
        return Imputation(frames, decision, results, methods, self.seed, monitor)
