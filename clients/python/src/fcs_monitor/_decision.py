"""The shape of a decision. It is plain JSON, with None for what is undefined."""

from typing import Literal, TypedDict


class _Sometimes(TypedDict, total=False):
    chain: int | str
    cause: str


class Finding(_Sometimes):
    """Something about one series that blocks the stop, or is worth a look."""

    series: str
    gate: str
    value: float | None
    limit: float | None
    message: str


class _Repair(TypedDict, total=False):
    remove: list[dict[Literal["variable", "predictor"], str]]


class Diagnosis(_Repair):
    """Why a run does not pass, and what to change."""

    kind: str
    variables: list[str]
    message: str
    investigate: bool


class Estimates(TypedDict):
    """One series after burn-in, over all chains."""

    mean: float | None
    sd: float | None
    mcse: float | None
    ess: float | None
    rhat: float | None
    autocorrelationTime: float | None
    count: int


class Decision(TypedDict):
    """The verdict on an iteration that all chains have reached."""

    iteration: int
    action: Literal["continue", "stop"]
    status: Literal[
        "too-early", "unsettled", "confirming", "investigate", "passed", "out-of-budget"
    ]
    message: str
    burnIn: int
    retained: dict[Literal["from", "to"], int] | None
    remaining: int | None
    diagnoses: list[Diagnosis]
    blockers: list[Finding]
    warnings: list[Finding]
    unjudged: list[str]
    estimates: dict[str, Estimates]
