"""Run the `ds4rd` command as `python -m ds4input.ds4rd`."""

import sys

from ds4input.ds4rd.command import main

sys.exit(main())
