"""The monitor as a context manager."""

import contextlib
import os
import warnings
from collections.abc import Iterable, Mapping
from typing import Any, Literal, SupportsIndex

import pandas as pd

from . import _display, _frames
from ._decision import Decision
from ._errors import InputError, MonitorError, MonitorWarning
from ._fits import terms_of
from ._functions import Functions
from ._kept import Kept
from ._table import Table, by_name, read_columns
from ._watch import Watch, read_reply

Variables = Mapping[Any, Mapping[str, Any] | Literal[False]]
Path = str | os.PathLike[str]

#: What is asked for on closing, so that it stays readable.
_VIEWS = (
    *("methods", "series", "definitions", "variables", "results", "imputationPlan"),
    *("resultsText", "rankDiagnostics", "traces", "report"),
)


class Monitor:
    """Judges a running imputation, one event at a time.

    `data` is the incomplete table: a DataFrame, a mapping of columns or a 2-D array. The options
    from `variables` to `pooled` are the monitor's, in their JSON spelling; a summary, an estimand
    or an analysis may also be a function. `log` is appended to and resumed, `report` is written on
    closing, and `serve` is True or a port for the live page.

    Raises MonitorError if Node is missing or an option is wrong.
    """

    def __init__(
        self,
        chains: SupportsIndex,
        data: Any = None,
        *,
        variables: Variables | None = None,
        estimands: Mapping[str, Any] | None = None,
        relations: bool = True,
        analyses: Mapping[str, Any] | None = None,
        imputations: SupportsIndex | None = None,
        model: Mapping[Any, Mapping[str, Any]] | None = None,
        sampler: Mapping[str, Any] | None = None,
        rule: Mapping[str, Any] | None = None,
        step: SupportsIndex | None = None,
        keep_going: bool = False,
        pooled: bool | Mapping[str, int] | None = None,
        log: Path | None = None,
        report: Path | None = None,
        serve: bool | int = False,
    ) -> None:
        self._table = table = data if data is None or isinstance(data, Table) else Table(data)
        if table is None and imputations is not None:
            raise InputError("The imputations are completed tables, so they need data")
        self._functions = Functions(table, _with_levels(variables, table), estimands, analyses)
        options = {
            "chains": chains,
            **self._functions.options,
            "relations": relations,
            "imputations": imputations,
            "keepCells": None if imputations is None else False,
            "model": model and by_name(model),
            "sampler": sampler,
            "rule": rule,
            "step": step,
            "keepGoing": keep_going,
            "pooled": pooled,
        }
        self._watch = Watch(_flags(log, report, serve))
        try:
            for piece in table.pieces() if table else []:
                self._watch.ask({"data": piece})
            given = {name: value for name, value in options.items() if value is not None}
            ready = self._watch.ask({"options": given})["ready"]
            resumed = ready["lastIterations"] and self._watch.ask({"get": "decision"})["decision"]
        except BaseException:
            self._watch.abandon()
            raise
        self._kept = Kept(table, int(chains)) if table and imputations is not None else None
        self._views: dict[str, bytes] = {}
        self._warned: set[str] = set()
        self._last_reply = b""
        #: The latest decision, or None until all chains have reported.
        self.decision: Decision | None = resumed or None
        #: Whether a stop has been reached, or `close` has been called.
        self.done = False
        #: Where each chain ends in a resumed log, by the chain as text.
        self.last_iterations: dict[str, int] = ready["lastIterations"]
        #: The address of the live page.
        self.url: str | None = ready.get("url")

    def push(
        self,
        chain: SupportsIndex | str,
        iteration: SupportsIndex,
        imputed: Any = None,
        *,
        completed: Any = None,
        values: Any = None,
        analyses: Mapping[str, Any] | None = None,
    ) -> Decision | None:
        """Sends one chain's iteration, and returns the latest decision.

        `imputed` maps each variable to its imputed cells in row order; or give the `completed`
        table, from which they are taken. `values` maps series to numbers of your own, with None or
        NaN for undefined, and `analyses` maps names to fits of your own. A refused event raises
        MonitorError and changes nothing.
        """
        if self._watch.closed:
            raise MonitorError("The monitor is closed")
        if completed is None:
            cells = None if imputed is None else read_columns(imputed)
        elif self._table is None or imputed is not None:
            raise InputError("completed needs data, and takes the place of imputed")
        else:
            cells = self._table.cells_in(completed)
        own_values, own_terms = ([], []) if cells is None else self._functions.apply(cells)
        event: dict[str, Any] = {"chain": chain, "iteration": iteration}
        if cells is not None:
            event["imputed"] = cells
        if values is not None or own_values:
            event["values"] = _merged(own_values, by_name({} if values is None else values).items())
        if analyses or own_terms:
            fits = by_name(analyses or {}).items()
            event["analyses"] = _merged(own_terms, [(n, terms_of(n, fit)) for n, fit in fits])
        reply = self._watch.exchange(event)
        # Each chain's event gets the same decision, which can be large.
        if reply != self._last_reply:
            self.decision = read_reply(reply)["decision"]
            self._last_reply = reply
        if self._kept and cells is not None and self._kept.add(chain, iteration, cells):
            self._kept.prune(self._get("imputationPlan")["hold"])
        if self.decision:
            self.done = self.done or self.decision["action"] == "stop"
            self._warn(self.decision)
        return self.decision

    def methods(self) -> str | None:
        """The text for a methods section, or None before a decision."""
        text: str | None = self._get("methods")
        return text

    def results(self) -> pd.DataFrame:
        """Each term of the analyses, pooled by Rubin's rules over the retained run."""
        return _frames.results_frame(self._get("results"))

    def imputations(self, allow_fewer: bool = False) -> list[pd.DataFrame]:
        """The completed tables that the option `imputations` asks for.

        After a resume some may be from before it, and so lost. That raises MonitorError, unless
        `allow_fewer` is set.
        """
        if self._kept is None:
            raise MonitorError("No imputations were kept; give the monitor imputations=20, say")
        return self._kept.frames(self._get("imputationPlan")["chosen"], allow_fewer)

    def series_table(self) -> pd.DataFrame:
        """A row for each series: what it measures, its estimates, and the gates that block it."""
        return _frames.series_frame(self.decision, self.definitions())

    def variables(self) -> pd.DataFrame:
        """A row for each incomplete variable: its missing cells, its method, and how it mixes."""
        return _frames.variables_frame(self._get("variables"))

    def traces(self) -> pd.DataFrame:
        """A column for each series, and a row for each chain and iteration.

        A long run is thinned to the extremes of each stretch, and `attrs["thinned"]` says so.
        """
        return _frames.traces_frame(self._get("traces"))

    def rank_diagnostics(self) -> pd.DataFrame:
        """Each series' rank-normalized R-hat, and its bulk and tail ESS, over the retained run."""
        return _frames.by_series(self._get("rankDiagnostics"), ["rhat", "bulkEss", "tailEss"])

    def series(self) -> list[dict[str, Any]]:
        """Each series at the latest decision: its chains, its windows and every gate's answer."""
        return list(self._get("series"))

    def definitions(self) -> dict[str, dict[str, Any]]:
        """What each series measures. Empty until the first event."""
        return dict(self._get("definitions"))

    def html(self) -> str:
        """The report on the run so far, as one page."""
        return str(self._get("report"))

    def close(self) -> None:
        """Waits for the report and ends the command. All else stays readable."""
        self.done = True
        self._finish()

    def __enter__(self) -> "Monitor":
        return self

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        if error_type is None:
            # `done` stays as it is: after the block, it tells a stop from a loop that ran out.
            return self._finish()
        try:
            with contextlib.suppress(MonitorError):
                self._keep_views()
        finally:
            self._watch.abandon()

    def __getstate__(self) -> dict[str, Any]:
        """A closed monitor calls no function again, and a lambda could not be pickled."""
        return {name: value for name, value in vars(self).items() if name != "_functions"}

    def __repr__(self) -> str:
        return _display.as_text(self.decision, self._results_text())

    def _repr_html_(self) -> str:
        report = self.html() if self.decision and self._readable("report") else None
        return _display.as_html(self.decision, self._results_text(), report)

    def _finish(self) -> None:
        try:
            if not self._watch.closed:
                self._keep_views()
                self._watch.finish()
        finally:
            self._watch.abandon()

    def _results_text(self) -> str:
        return self._get("resultsText") if self._readable("resultsText") else ""

    def _readable(self, view: str) -> bool:
        return not self._watch.closed or view in self._views

    def _get(self, view: str) -> Any:
        return read_reply(self._views.get(view) or self._watch.exchange({"get": view}))[view]

    def _keep_views(self) -> None:
        for view in _VIEWS:
            self._views[view] = self._watch.exchange({"get": view})

    def _warn(self, decision: Decision) -> None:
        status = decision["status"]
        if status not in {"investigate", "out-of-budget", "passed"} - self._warned:
            return
        self._warned.add(status)
        texts = unfilled_in(decision) if status == "passed" else _display.verdict(decision)
        if texts:
            warnings.warn("\n".join(texts), MonitorWarning, stacklevel=3)


def unfilled_in(decision: Decision) -> list[str]:
    return [each["message"] for each in decision["warnings"] if each["gate"] == "unfilled"]


def _merged(*parts: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for name, value in (entry for part in parts for entry in part):
        if name in merged:
            raise InputError(f'Two series are both named "{name}"; rename one')
        merged[name] = value
    return merged


def _with_levels(variables: Variables | None, table: Table | None) -> dict[str, Any]:
    """Declares pandas' categories, without which numeric ones would be taken for numbers."""
    named = by_name(variables or {})
    for name, dtype in table.dtypes.items() if table else []:
        if isinstance(dtype, pd.CategoricalDtype) and named.get(name) is not False:
            named[name] = {"levels": dtype.categories, **named.get(name, {})}
    return named


def _flags(log: Path | None, report: Path | None, serve: bool | int) -> list[str]:
    port = None if isinstance(serve, bool) else serve
    valued = {"--log": log and os.fspath(log), "--report": report and os.fspath(report)}
    flags = [f"{flag}={value}" for flag, value in {**valued, "--port": port}.items() if value]
    return flags if serve is False else [*flags, "--serve"]
