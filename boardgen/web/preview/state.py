"""The current proof on each paper and ink, and the last one that had no errors."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from boardgen.base.problems import InputError, error, printable
from boardgen.draw.digests import digest
from boardgen.kit.options import Options
from boardgen.layout.files import Files
from boardgen.web.preview.proof import Proof
from boardgen.web.preview.reports import kit_report, problem_report

_CHECK_SECONDS = 0.03
"""Pieces are checked in spells this long, so that pictures and saves need not wait."""


class View(NamedTuple):
    """The paper and ink that a page has asked to see."""

    paper: str
    ink: Any


class PreviewState:
    """Use it from one thread only, as all proofs share their fonts, art and caches."""

    def __init__(self, layout: Path, options: Options) -> None:
        self.layout, self.options = layout, options
        self._proofs: dict[View, Proof] = {}
        self._last_good: Proof | None = None

    def current(self, view: View) -> Proof:
        proof = self._proofs.get(view)
        if proof and not proof.is_stale():
            return proof
        if proof:
            self._keep_if_good(proof)
        options = replace(self.options, paper=view.paper, ink=view.ink)
        self._proofs[view] = Proof(Files(self.layout, options.allow), options)
        return self._proofs[view]

    def with_id(self, proof_id: str) -> Proof | None:
        proofs = filter(None, (*self._proofs.values(), self._last_good))
        return next((proof for proof in proofs if proof.id == proof_id), None)

    def news(self, proof: Proof, seen: str) -> dict[str, Any] | None:
        """What the page should show, unless that is the state tagged `seen`."""
        proof.check(_CHECK_SECONDS)
        if proof.is_checked:
            self._keep_if_good(proof)
        shown = self._last_good if proof.has_errors else proof
        state = {
            "file": printable(self.layout.name),
            "proof": shown and shown.id,
            "checked": proof.is_checked,
            "problems": [problem_report(problem) for problem in proof.problems],
        }
        if (tag := digest(state)) == seen:
            return None
        return {
            **state,
            "tag": tag,
            "kit": shown and shown.print_run and kit_report(shown.print_run),
            "view": shown and {"paper": shown.options.paper[0], "ink": shown.options.ink},
            "digests": shown.digests if shown and shown.is_checked else None,
        }

    def pdf(self, view: View, advance: Callable[[], None]) -> bytes:
        """The bytes that `build` would write now. Raises InputError where it would."""
        proof = self.current(view)
        while not proof.is_checked:
            proof.check(_CHECK_SECONDS)
            advance()
        if proof.has_errors or not proof.print_run:
            raise InputError(*proof.problems)
        if not proof.print_run.sheets:
            raise error(f"{self.layout.name} has nothing to print")
        return proof.print_run.pdf(advance=advance)

    def _keep_if_good(self, proof: Proof) -> None:
        is_newer = not self._last_good or proof.started >= self._last_good.started
        if is_newer and not proof.has_errors:
            self._last_good = proof
