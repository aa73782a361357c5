"""The keys of `shape`, which says what `rules` may hold."""

from pydantic import Field

from boardgen.layout.model import fields as f
from boardgen.layout.model.section import Section


class KindSection(Section):
    """What one value may be. A kind alone, such as `1 to 6`, is short for `{kind: 1 to 6}`."""

    SHORT_FOR = "kind"

    kind: f.Value = Field(
        None, description="Such as `1 to 6`, `text`, `list of word` or `[keep, freeze]`."
    )
    about: f.Name = Field(None, description="What the value means. An editor shows this.")
    default: f.Value = Field(None, description="The value to use if `rules` leaves it out.")
    optional: f.Flag = Field(None, description="`yes`: it may be left out, and is then `null`.")
    length: f.Name = Field(
        None, description="How many items or letters: `3`, `1 to 6`, `2 or more` or `up to 6`."
    )
    keys: "dict[str, KindSection] | None" = Field(
        None, description="For a map with fixed keys, in place of `kind`: each key and its kind."
    )
    other_keys: f.Flag = Field(None, description="`yes`: the map may have more keys than `keys`.")
    named_by: f.Value = Field(
        None, description="For `map of`: the kind of its keys, such as `word`."
    )


class CheckSection(Section):
    """A condition that the values under `rules` must meet together."""

    when: f.Name = Field(None, description="Make the check only if this holds.")
    each: f.Names = Field(
        None, description="Check every item: `card in rules.cards`, or a list of such lines."
    )
    that: f.Name = Field(None, description="The condition.")
    because: f.Name = Field(None, description="What is wrong if it fails, with `{expressions}`.")
    hint: f.Name = Field(None, description="How to mend it, with `{expressions}`.")
    at: f.Name = Field(
        None, description="The value to blame. Default: the item, or the first value in `that`."
    )
    warning: f.Flag = Field(None, description="`yes`: only warn, and go on.")


class ShapeSection(Section):
    """The kinds, ranges, defaults and checks of the values under `rules`."""

    rules: dict[str, KindSection] = Field({}, description="Keys of `rules`, each with its kind.")
    other_keys: f.Flag = Field(None, description="`no`: `rules` may have only these keys.")
    kinds: dict[str, KindSection] = Field({}, description="Kinds of your own, by name.")
    checks: dict[str, CheckSection] = Field({}, description="Checks of your own, by name.")
    define: dict[str, f.Value] = Field({}, description="Definitions for the checks to use.")
