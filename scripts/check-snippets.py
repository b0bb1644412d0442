"""Compiles every C, C++, C# and JavaScript snippet of the README and the manual.

A fragment of C may use the names that tests/snippets.h declares. Snippets in the other languages
are whole files.
"""

import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
WEB = ROOT / "bindings/web"
SNIPPET = re.compile(r"^```(c|cpp|csharp|js)\n(.*?)^```", re.M | re.S)

C_FLAGS = ["-fsyntax-only", "-Wall", "-Wno-unused", "-Werror", "-Iinclude", "-Iio/include", "-I."]
CSHARP_SOURCES = ["csharp/*.cs", "unity/package/Runtime/*.cs", "unity/tests/UnityEngine*.cs"]


def command_for(language: str, files: list[Path]) -> list[str | Path]:
    if language == "csharp":
        sources = [path for each in CSHARP_SOURCES for path in ROOT.glob(f"bindings/{each}")]
        options = ["-unsafe", "-langversion:7.2", "-r:System.Numerics", "-t:library", "-warn:0"]
        return ["mcs", *options, f"-out:{files[0]}.dll", *sources, *files]
    if language == "js":
        options = ["--checkJs", "--noEmit", "--strict", "--noImplicitAny", "false"]
        return [WEB / "node_modules/.bin/tsc", *options, "--module", "nodenext", *files]
    return ["cc" if language == "c" else "c++", *C_FLAGS, *files]


def as_file(language: str, code: str, place: str) -> str:
    if language not in ("c", "cpp") or "int main(" in code:
        return code
    return f'#include "tests/snippets.h"\nvoid snippet(void) {{\n#line {place}\n{code}}}\n'


def main() -> None:
    files: dict[str, list[Path]] = {}
    # In the package's folder, JavaScript finds it and three.js by name.
    with TemporaryDirectory(dir=WEB) as folder:
        for page in [ROOT / "README.md", WEB / "README.md", *sorted(ROOT.glob("docs/*.md"))]:
            text = page.read_text()
            for found in SNIPPET.finditer(text):
                language, line = found[1], text.count("\n", 0, found.start()) + 2
                name = f"{page.parent.name}-{page.stem}-{line}.{language.removesuffix('harp')}"
                files.setdefault(language, []).append(Path(folder, name))
                Path(folder, name).write_text(as_file(language, found[2], f'{line} "{page}"'))
        failed = [
            language
            for language, paths in files.items()
            if subprocess.run(command_for(language, paths), cwd=ROOT).returncode
        ]
    if failed:
        sys.exit(f"snippets in these languages do not compile: {', '.join(failed)}")
    print(f"{sum(map(len, files.values()))} snippets compile")


main()
