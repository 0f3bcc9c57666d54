"""A picture held as data, which `render` draws."""

from importlib import import_module
from importlib.util import find_spec
from typing import Annotated, Any

from pydantic import BeforeValidator, SerializeAsAny

from engine.game import Frozen


class Figure(Frozen):
    """Only what a drawing shows. Players get it in their view, so it never holds the answer.

    A subclass lives in `puzzles/NAME.py` and sets `kind` to the literal "NAME", or "NAME.part"
    when the puzzle has several figures. It is found by that name, and needs no registering.
    """

    kind: str

    @property
    def family(self) -> str:
        """The name of the file that defines this figure, and of the one that draws it."""
        return self.kind.partition(".")[0]


def _as_its_own_type(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    kind = str(value.get("kind"))
    family = kind.partition(".")[0]
    module = f"engine.sanmarco.puzzles.{family}"
    if family.isidentifier() and find_spec(module):
        for model in vars(import_module(module)).values():
            is_figure = isinstance(model, type) and issubclass(model, Figure)
            if is_figure and model.model_fields["kind"].default == kind:
                return model.model_validate(value)
    raise ValueError(f"there is no figure of the kind {kind!r}")


AnyFigure = Annotated[SerializeAsAny[Figure], BeforeValidator(_as_its_own_type)]
