"""Questions that the readers of `play` ask about a section as it was typed."""

from boardgen.base.problems import Place
from boardgen.layout.model.section import Section
from boardgen.layout.yaml.tree import Map, Null, locate


def key_place(section: Section, *path: str) -> Place:
    return locate(section.origin, path, at_key=True)


def is_whole(section: Section) -> bool:
    """Whether all its keys could be read. If not, one that seems missing may be among them."""
    if not isinstance(section.origin, Map):
        return False
    fields = type(section).model_fields
    read = {fields[name].alias or name for name in section.model_fields_set}
    return all(key in read or isinstance(value, Null) for key, value in section.origin.items())
