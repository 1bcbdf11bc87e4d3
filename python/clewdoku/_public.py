"""Classes are defined in private modules, but go by their public names."""

from collections.abc import Callable
from typing import TypeVar

Class = TypeVar("Class", bound=type)


def public(module: str = "clewdoku") -> Callable[[Class], Class]:
    """Make pickles and tracebacks name the module that exports a class, which cannot change."""

    def rename(cls: Class) -> Class:
        cls.__module__ = module
        return cls

    return rename
