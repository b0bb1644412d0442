"""Writes libwend as two files, wend.c and wend.h.

    python3 scripts/amalgamate.py FOLDER

It relies on the layout that clang-format gives: whatever a file declares starts in column 0.
"""

import re
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]

# These include the system's headers, whose macros would get into whatever came after.
LAST = ("gate.c", "threads.c")

INCLUDE = re.compile(r'^#include (?:"(.+)"|<(wend/.+)>)\n', re.M)
TWICE = re.compile(r'^#define WIDE_CODE "(.+)"\n#include "base/twice.h"\n', re.M)
MACRO = re.compile(r"^#define (\w+)", re.M)
DECLARATIONS = [
    r"^static [^=(\[;]*?(\w+)(?:\(|\[| =|;)",
    r"^(?:typedef )?(?:struct|union|enum) (\w+)(?: \{|;)",
    r"^typedef [^(;{]*?(\w+)\((?!.*\) \w+;)",
    r"^typedef [^;{]* \*?(\w+)(?:\[\w+\])?;",
    r"^\} \*?(\w+)[;\[]",
]

PROLOGUE = """#include "wend.h"

// A fused multiply-add would break the exact predicates. Never compile this with -ffast-math.
#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif defined(__GNUC__)
#pragma GCC optimize("fp-contract=off", "no-tree-slp-vectorize", "no-trapping-math")
#if defined(__FMA__) || defined(__FMA4__) || defined(__AVX512F__)
// Its vectorizer fuses even when told not to.
#pragma GCC target("no-fma,no-fma4,no-avx512f")
#endif
#elif defined(_MSC_VER)
#pragma fp_contract(off)
#endif

// Some functions are only for wend's own tests.
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wunused-function"
#endif
"""


def without_includes(path: Path, folder: Path, headers: dict[Path, str]) -> str:
    """Adds each header that a file needs to `headers`, after those that it needs in turn."""
    text = path.read_text()
    twice = (ROOT / "src/base/twice.h").read_text().replace("#undef WIDE_CODE\n", "")
    text = TWICE.sub(lambda it: twice.replace("#include WIDE_CODE", read(folder / it[1])), text)
    for own, _public in INCLUDE.findall(text):
        if own and folder / own not in headers:
            headers[folder / own] = without_includes(folder / own, folder, headers)
    return f"\n// ---- {path.relative_to(ROOT)}\n\n" + INCLUDE.sub("", text)


def read(path: Path) -> str:
    return path.read_text().rstrip()


def declared_in(text: str) -> set[str]:
    names = {name for pattern in DECLARATIONS for name in re.findall(pattern, text, re.M)}
    for body in re.findall(r"^(?:typedef )?enum[^{;]*\{(.*?)^\}", text, re.M | re.S):
        names |= set(re.findall(r"^    (\w+)", body, re.M))
    # This only completes a struct that a header has named.
    return names - {"WIDE", *re.findall(r"^struct (\w+) \{", text, re.M)}


def make_private(text: str, suffix: str, taken: set[str]) -> str:
    """Renames what a file declares that others do too, and ends its macros with it."""
    bodies = "".join(re.findall(r"^(?:typedef )?struct[^;(]*\{.*?^\}", text, re.M | re.S))
    for name in sorted((declared_in(text) | set(MACRO.findall(text))) & taken):
        is_own_field = re.search(rf"^    [^/]*[ *]{name}[;,\[]", bodies, re.M)
        not_a_field = "" if is_own_field else r"(?<!\.)(?<!->)"
        pattern = rf'//.*|"(?:\\.|[^"\\\n])*"|{not_a_field}\b({name})\b'
        text = re.sub(pattern, lambda it: f"{it[1]}_in_{suffix}" if it[1] else it[0], text)
    return text + "".join(f"#undef {name}\n" for name in sorted(set(MACRO.findall(text))))


def write_source() -> str:
    headers: dict[Path, str] = {}
    paths = sorted(ROOT.glob("src/*/*.c"), key=lambda path: (path.name in LAST, path))
    sources = {path: without_includes(path, ROOT / "src", headers) for path in paths}
    shared = "".join(headers.values())
    counts = Counter(name for text in sources.values() for name in declared_in(text))
    taken = {name for name, count in counts.items() if count > 1}
    taken |= declared_in(shared) | set(MACRO.findall(shared))
    text = shared + "".join(
        make_private(text, f"{path.parent.name}_{path.stem}", taken)
        for path, text in sources.items()
    )
    internal = r"^(?!static|typedef)((?:\w[\w *]*\n?)\bwn_\w+\()"
    return PROLOGUE + re.sub(internal, r"static \1", text, flags=re.M)


def write_header() -> str:
    headers: dict[Path, str] = {}
    last = without_includes(ROOT / "include/wend/wend.h", ROOT / "include/wend", headers)
    return "".join(headers.values()) + last


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    notice = f"/* Generated from wend's sources.\n\n{read(ROOT / 'LICENSE')}\n*/\n"
    (folder / "wend.c").write_text(notice + write_source())
    (folder / "wend.h").write_text(notice + write_header())


main()
