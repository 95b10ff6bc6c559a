import sys

from ds4input.ds4rd.command import main

sys.exit(main())
