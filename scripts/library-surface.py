"""Prints what the `clewdoku` crate offers, an item a line, from the pages of `cargo doc`.

cargo-semver-checks cannot do this job. It reads one crate's rustdoc JSON, in which an item that is
re-exported from another crate is only a name, with no method, field or variant. With Rust 1.95 that
holds for 99 of the library's 128 items, and for 1,191 of the 1,519 lines that this script prints.
Nor can it be run on the other crates, since they are free to change. Only the HTML has those items
in full.
"""

import html
import re
import sys
from collections.abc import Iterator
from pathlib import Path

DECLARATION = re.compile(r'<pre class="rust item-decl">(.*?)</pre>', re.DOTALL)
HEADER = re.compile(r'<h([34]) class="code-header">(.*?)</h\1>', re.DOTALL)
# From here on a page has what the compiler, or another type, brings.
BORROWED = re.compile(r'id="(blanket-implementations|implementors|foreign-impls)"')
# What the compiler derives differs from version to version.
UNSTABLE = re.compile(r"impl.* !?(Structural\w+|Freeze|TrivialClone|\w*UnwindSafe|\w*Unpin) ")


def text(markup: str) -> str:
    """The words of some markup, on one line."""
    markup = re.sub(r"<summary.*?</summary>", "", markup, flags=re.DOTALL)
    markup = markup.replace('<div class="where">', " ")
    words = " ".join(html.unescape(re.sub(r"<[^>]*>", "", markup)).replace("ⓘ", "").split())
    # A constant's value is not part of its signature.
    words = re.sub(r"^(pub const \w+: .*?) = .*", r"\1", words)
    return words.replace("( ", "(").replace(", )", ")")


def offers(page: str) -> Iterator[str]:
    """A page's item, its own methods and constants, and its traits with their associated types."""
    page = BORROWED.split(page)[0]
    yield from map(text, DECLARATION.findall(page))
    own, *others = re.split(r'id="(?:deref-methods[^"]*|trait-implementations)"', page)
    yield from (text(header) for level, header in HEADER.findall(own) if level == "4")
    implementation = ""
    for level, header in HEADER.findall("".join(others)):
        words = text(header)
        if level == "3":
            implementation = words
            if not UNSTABLE.match(words):
                yield words
        elif words.startswith("type "):
            yield f"{implementation} {{ {words} }}"


def main() -> None:
    """Reads the directory that is named on the command line."""
    root = Path(sys.argv[1])
    lines = {
        "::".join([*page.parent.relative_to(root).parts, page.stem.split(".")[1]]) + ": " + offer
        for page in root.rglob("*.*.html")
        for offer in offers(page.read_text(encoding="utf-8"))
    }
    print(*sorted(lines), sep="\n")


if __name__ == "__main__":
    main()
