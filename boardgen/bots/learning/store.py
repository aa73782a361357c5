"""Caches on disk what a bot has learnt. Learning afresh would give just the same."""

import hashlib
import json
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path
from pydantic import TypeAdapter

from boardgen import __version__
from boardgen.base.files.atomic_write import write_text
from boardgen.base.problems import InputError
from boardgen.bots.expectimax.lookahead import SearchLimits
from boardgen.bots.learning.estimate import Weights
from boardgen.bots.tree_limits import TreeLimits
from boardgen.design import Design, play_of

Effort = SearchLimits | TreeLimits
"""How a bot searches, and how hard."""


class Skill(NamedTuple):
    weights: Weights
    effort: Effort


def skill_file(design: Design, bot: str, players: int, seed: int = 0) -> Path:
    """The cache file's name is a hash of the rules and the learning code, so it is never stale."""
    # The fingerprint leaves out values that are defaults, and the order of the names in `state`.
    rules = [design.fingerprint, play_of(design).values, play_of(design).rules.scopes]
    digest = hashlib.sha256(repr([_code_digest(), rules, bot, players, seed]).encode())
    return user_cache_path("boardgen") / "bots" / f"{digest.hexdigest()[:32]}.json"


@cache
def _code_digest() -> str:
    digest = hashlib.sha256(__version__.encode())
    for package in ("bots", "engine"):
        for source in sorted((Path(__file__).parents[2] / package).rglob("*.py")):
            digest.update(source.read_bytes())
    return digest.hexdigest()


def read_skill(path: Path) -> Skill | None:
    try:
        return TypeAdapter(Skill).validate_json(path.read_bytes())
    except (OSError, ValueError):
        return None


def write_skill(path: Path, skill: Skill) -> None:
    with suppress(InputError):  # Without a cache folder, the bot learns again next time.
        write_text(path, json.dumps(skill))
