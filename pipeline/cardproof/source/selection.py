"""Which cards a recipe, or a section of an exam, takes."""

from collections.abc import Iterable
from typing import Annotated

from cardproof.source.model import Model, Words, about


class Selection(Model):
    """Every condition that is given must hold."""

    priority: Annotated[int, about("At most this priority.", ge=1, le=3)] = 3
    tags: Annotated[Words, about("Any of these tags.")] = ()
    exclude_tags: Annotated[Words, about("None of these tags.")] = ()
    ids: Annotated[Words, about("Any of these ids.")] = ()
    types: Annotated[Words, about("Any of these card types.")] = ()

    def takes(self, id: str, type: str, priority: int, tags: Iterable[str]) -> bool:
        return (
            priority <= self.priority
            and (not self.ids or id in self.ids)
            and (not self.types or _share(self.types, [type]))
            and (not self.tags or _share(self.tags, tags))
            and not (self.exclude_tags and _share(self.exclude_tags, tags))
        )


def _share(wanted: Iterable[str], held: Iterable[str]) -> bool:
    return not {word.casefold() for word in wanted}.isdisjoint(word.casefold() for word in held)
