"""Handles a kit's language: its code, its capital letters, and boardgen's own words in it."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from boardgen.base.problems import Place, Problem, suggest
from boardgen.layout.error_messages import BadValueError
from boardgen.layout.phrases import PHRASES
from boardgen.layout.values import Scope
from boardgen.layout.yaml.tree import Map, Node, Null, Scalar

DEFAULT = "en"
_IN_SCOPE = "\0language"
_CODE = re.compile(r"([a-z]{2,3})(?:-([a-z]{4}))?(?:-([a-z]{2}|[0-9]{3}))?")
_BLANK = re.compile(r"\{([^{}]*)\}")
_DOTTED_I = ("tr", "az")
_GREEK_ACCENT = re.compile("(?<=[\u0391-\u03a9])(\u0308?)[\u0300\u0301\u0313\u0314\u0342]+")
_GREEK_HIATUS = re.compile("(?<=[\u0391\u0395\u039f]\u0301)([\u0399\u03a5])(?!\u0308)")
# Spanish changes y and o before a word that starts with the same sound.
_SPANISH = {"y": (r"(?i)h?[ií](?![aeoáéó])", "e"), "o": (r"(?i)h?[oó]|8|11(?![0-9])", "u")}


@dataclass(frozen=True)
class Language:
    code: str = DEFAULT
    """Such as de or pt-BR."""
    own: Mapping[str, Mapping[str, Scalar]] = field(default_factory=dict, hash=False)
    """The layout's words, by language and then by name."""

    @property
    def given(self) -> list[Scalar]:
        """The layout's own words that `say` may use."""
        return [
            text for code in (*self._codes, DEFAULT) for text in self.own.get(code, {}).values()
        ]

    def say(self, name: str, **values: object) -> str:
        """One of `PHRASES` with its blanks filled in. English is the last resort."""
        choices = (
            words[key]
            for code in (*self._codes, DEFAULT)
            for words, key in ((self.own.get(code, {}), name), (PHRASES[name], code))
            if key in words
        )
        return _BLANK.sub(lambda blank: str(values[blank[1]]), next(choices))

    def series(self, items: Sequence[str], conjunction: str) -> str:
        """Join items into a list such as "A, B and C". `conjunction` is the last joining word."""
        *others, last = items or [""]
        if not others:
            return last
        if conjunction and unicodedata.east_asian_width(conjunction[0]) == "W":
            return "、".join(others) + conjunction + last
        if self._codes[-1] == "es" and conjunction in _SPANISH:
            sound, changed = _SPANISH[conjunction]
            conjunction = changed if re.match(sound, last) else conjunction
        return f"{', '.join(others)} {conjunction} {last}"

    @property
    def _codes(self) -> tuple[str, str]:
        return self.code, self.code.partition("-")[0]


ENGLISH = Language()


def language_code(text: str) -> str:
    """A BCP 47 code in its usual spelling: pt_br gives pt-BR."""
    if not (match := _CODE.fullmatch(text.strip().lower().replace("_", "-"))):
        raise BadValueError(f"{text} is not a language code", "write one such as de, ja or pt-BR")
    language, script, region = match.groups("")
    return "-".join(filter(None, (language, script.title(), region.upper())))


def language_of(scope: Scope) -> Language:
    language = scope.get(_IN_SCOPE)
    return language if isinstance(language, Language) else ENGLISH


def with_language(scope: Scope, language: Language | str) -> Scope:
    """A scope whose filters use this language. A bare code keeps the layout's own words."""
    if isinstance(language, str):
        language = replace(language_of(scope), code=language)
    return {**scope, _IN_SCOPE: language}


def upper(text: str, code: str) -> str:
    if code.partition("-")[0] in _DOTTED_I:
        return text.replace("i", "İ").upper()
    if code.partition("-")[0] == "el":
        # Greek capitals drop their accents. Where one kept two vowels apart, a diaeresis does.
        capitals = _GREEK_HIATUS.sub("\\1\u0308", unicodedata.normalize("NFD", text).upper())
        return unicodedata.normalize("NFC", _GREEK_ACCENT.sub(r"\1", capitals))
    return text.upper()


def lower(text: str, code: str) -> str:
    if code.partition("-")[0] in _DOTTED_I:
        text = text.replace("İ", "i").replace("I", "\u0131")
    return text.lower()


def read_language(code: str | None, words: Node | None, problems: list[Problem]) -> Language:
    """Read a layout's `language` and `words`. A map inside `words` is for another language."""
    code = code or DEFAULT
    if words is None:
        return Language(code)
    if not isinstance(words, Map):
        hint = 'write words: {page: "{page} / {pages}"}'
        problems.append(Problem("words takes names and their wording", words.place, hint))
        return Language(code)
    own = {code: dict(_own_words(words, problems))}
    for key, inner in words.items():
        if isinstance(inner, Map):
            try:
                own.setdefault(language_code(key), {}).update(_own_words(inner, problems, False))
            except BadValueError as cause:
                problems.append(Problem(str(cause), words.key_places[key], cause.hint))
    return Language(code, {code: given for code, given in own.items() if given})


def missing_words(language: Language, place: Place) -> Iterator[Problem]:
    if not language.given and language.code.partition("-")[0] not in PHRASES["page"]:
        message = f"boardgen has no words in {language.code}, so footers and captions are English"
        hint = 'give your own, as in words: {page: "{page} / {pages}"}'
        yield Problem(message, place, hint, "warning")


def _own_words(
    words: Map, problems: list[Problem], may_nest: bool = True
) -> Iterator[tuple[str, Scalar]]:
    for name, text in words.items():
        if isinstance(text, Null) or (may_nest and isinstance(text, Map)):
            continue
        if name not in PHRASES:
            message = f"boardgen prints no word called {name}"
            problems.append(Problem(message, words.key_places[name], suggest(name, PHRASES)))
        elif not isinstance(text, Scalar):
            problems.append(Problem("one line of text belongs here", text.place, "add quotes"))
        elif unknown := set(_BLANK.findall(text)) - set(_BLANK.findall(PHRASES[name][DEFAULT])):
            hint = f"in English it is: {PHRASES[name][DEFAULT]}"
            problems.append(Problem(f"{name} has no {{{min(unknown)}}}", text.place, hint))
        else:
            yield name, text
