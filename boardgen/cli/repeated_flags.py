"""Refuses a flag that is given twice with different values, where only one can count."""

from copy import copy
from typing import Any

from typer.core import TyperCommand, TyperOption

from boardgen.base.problems import Problem, error
from boardgen.cli.console import complain


class StrictCommand(TyperCommand):
    """A command that checks repeated flags, of which Typer would silently keep the last."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        given = self._every_value(ctx, args)
        for option in self.params:
            if isinstance(option, TyperOption) and len(values := given.get(option.name, ())) > 1:
                _check(option, list(dict.fromkeys(values)))
        return super().parse_args(ctx, args)

    def _every_value(self, context: Any, arguments: list[str]) -> dict[Any, Any]:
        lenient = copy(self)
        lenient.params = [copy(parameter) for parameter in self.params]
        for parameter in lenient.params:
            parameter.multiple = True
        return lenient.make_parser(context).parse_args(list(arguments))[0]


def _check(option: TyperOption, values: list[object]) -> None:
    flag = option.opts[0]
    if len(values) > 1 and not option.multiple:
        message = f"{flag} takes one value, but is given as {values[0]} and as {values[1]}"
        raise error(message, hint="keep one, or run the command once for each")
    if option.metavar == "KEY=VALUE":
        keys = [str(value).partition("=")[0].strip().removeprefix("rules.") for value in values]
        for key in dict.fromkeys(key for key in keys if keys.count(key) > 1):
            message = f"{flag} gives {key} more than one value, and the last is used"
            complain(Problem(message, severity="warning"))
