"""What a layout's placeholders read, without drawing its kit."""

from boardgen.kit.build.builder import open_kit
from boardgen.kit.options import Options


def printed(layout, name="game"):
    return open_kit(layout, Options(), "none").scope[name]
