"""Checks the licence of every crate in the binary. With --print, it prints their notices too, for an archive."""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

# Each lets a program under the MIT licence link the crate, and asks at most for a notice and a link to its source.
ALLOWED = {
    "0BSD",
    "Apache-2.0",
    "Apache-2.0 WITH LLVM-exception",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "CC0-1.0",
    "CDLA-Permissive-2.0",
    "ISC",
    "MIT",
    "MPL-2.0",
    "Unicode-3.0",
    "Unlicense",
    "Zlib",
}


def is_allowed(expression: str) -> bool:
    """Of an SPDX expression, or an older one with slashes."""
    if inner := re.search(r"\(([^()]*)\)", expression):
        return is_allowed(expression.replace(inner[0], "MIT" if is_allowed(inner[1]) else "refused"))
    choices = re.split(r" OR |/", expression)
    return any(all(name.strip() in ALLOWED for name in choice.split(" AND ")) for choice in choices)


def crates() -> list[dict[str, Any]]:
    def cargo(arguments: str) -> str:
        return subprocess.check_output(["cargo", *arguments.split(), "--locked", "--no-default-features"], text=True)

    linked = {tuple(line.split()[:2]) for line in cargo("tree --edges normal --prefix none").splitlines()}
    known = json.loads(cargo("metadata --format-version 1 --filter-platform host-tuple"))["packages"]
    return [crate for crate in known if crate["source"] and (crate["name"], f"v{crate['version']}") in linked]


def notices(crate: dict[str, Any]) -> list[str]:
    files = sorted(Path(crate["manifest_path"]).parent.iterdir())
    named = [file for file in files if re.match("licen[cs]e|copying|notice", file.name.lower()) and file.is_file()]
    return [file.read_text(encoding="utf-8", errors="replace").strip() for file in named]


def main() -> None:
    found = crates()
    if refused := [f"{it['name']}: {it['license']}" for it in found if not is_allowed(it["license"] or "")]:
        sys.exit("\n".join(["These licences are not among those that scripts/licences.py allows:", *refused]))
    print(f"The licences of all {len(found)} crates are allowed.", file=sys.stderr)
    if "--print" in sys.argv:
        holders: dict[str, list[str]] = {}
        for crate in found:
            print(crate["name"], crate["version"], crate["license"], crate["repository"] or "", sep="\t")
            for notice in notices(crate):
                holders.setdefault(notice, []).append(crate["name"])
        for notice, names in holders.items():
            print(f"\n\n==== {', '.join(names)}\n\n{notice}")


if __name__ == "__main__":
    main()
