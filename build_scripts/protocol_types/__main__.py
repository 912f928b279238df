"""Writes protocol.d.ts for `make format`, or checks for `make lint` that the file is current."""

import argparse
import sys
from pathlib import Path

from rollerlib.authoring import PROTOCOL_MODULES

from .typescript import declarations

_FILE = Path("overrides/js/engine/protocol.d.ts")
_HEADER = "// Generated from rollerlib/protocol by `make format`. Edit that package instead.\n\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if it is stale")
    parser.add_argument("file", nargs="?", type=Path, default=_FILE)
    options = parser.parse_args()

    current = _HEADER + declarations(*PROTOCOL_MODULES)
    if not options.check:
        options.file.write_text(current, encoding="utf-8", newline="\n")
    elif not options.file.is_file() or options.file.read_text(encoding="utf-8") != current:
        sys.exit(f"{options.file} does not match rollerlib/protocol. Run `make format`.")


if __name__ == "__main__":
    main()
