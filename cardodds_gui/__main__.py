import sys

from cardodds_gui.cli import main

sys.exit(main())
