"""`python -m rollerlib` is the `rollerlib` command."""

import sys

from rollerlib.cli import main

sys.exit(main())
