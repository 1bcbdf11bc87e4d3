"""Prints what the Python package offers, a name a line, from its source."""

import ast
from collections.abc import Iterator
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[1] / "python"
MODULES = ["clewdoku", "clewdoku.batch", "clewdoku.dask", "clewdoku.training"]
# The other classes are only ever returned, so their constructors are no promise.
CONSTRUCTED = ("Puzzle", "Error")


def file_of(path: Path) -> Path:
    """The source of a module or a package."""
    return path / "__init__.py" if path.is_dir() else path.with_suffix(".py")


@cache
def statements(file: Path) -> list[ast.stmt]:
    """Those of a module, with the imports that it tries."""
    body = ast.parse(file.read_text(encoding="utf-8")).body
    return [each for node in body for each in (node.body if isinstance(node, ast.Try) else [node])]


def name_of(node: ast.stmt) -> str:
    """The name that a statement defines, if any."""
    match node:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return name
        case ast.AnnAssign(target=ast.Name(id=name)) | ast.Assign(targets=[ast.Name(id=name)]):
            return name
    return ""


def definitions(file: Path, name: str) -> Iterator[ast.stmt]:
    """The statements that define a name, wherever it is imported from."""
    for node in statements(file):
        if name_of(node) == name:
            yield node
        elif (
            isinstance(node, ast.ImportFrom)
            and node.module
            and name in (a.name for a in node.names)
        ):
            home = file.parents[node.level - 1].joinpath(*node.module.split("."))
            yield from definitions(file_of(home), name)


def is_offered(owner: str, name: str) -> bool:
    """Whether a member of a class is for its users."""
    if name == "__init__":
        return owner.endswith(CONSTRUCTED)
    return name.endswith("__") or name[:1] not in ("", "_")


def offers(owner: str, node: ast.stmt) -> Iterator[str]:
    """A definition's signature, and those of its members."""
    name = f"{owner}.{name_of(node)}"
    match node:
        case ast.ClassDef():
            yield f"{name}: class({', '.join(map(ast.unparse, node.bases))})"
            for member in node.body:
                if is_offered(name, name_of(member)):
                    yield from offers(name, member)
        case ast.FunctionDef(returns=ast.expr() as returns):
            is_property = any("property" in ast.unparse(each) for each in node.decorator_list)
            call = "" if is_property else f"({ast.unparse(node.args)}) -> "
            yield f"{name}: {call}{ast.unparse(returns)}"
        case ast.AnnAssign(annotation=ast.Name(id="TypeAlias"), value=ast.expr() as value):
            yield f"{name} = {ast.unparse(value)}"
        case ast.AnnAssign():
            yield f"{name}: {ast.unparse(node.annotation)}"


def main() -> None:
    """Reads the modules of this checkout."""
    lines = set()
    for module in MODULES:
        file = file_of(ROOT.joinpath(*module.split(".")))
        [exported] = definitions(file, "__all__")
        assert isinstance(exported, ast.Assign)
        for name in ast.literal_eval(exported.value):
            found = [line for node in definitions(file, name) for line in offers(module, node)]
            lines.update(found or [f"{module}.{name}"])
    print(*sorted(lines), sep="\n")


if __name__ == "__main__":
    main()
