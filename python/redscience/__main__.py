"""The ``redscience`` command."""

import signal
import sys

from redscience._native import run_command


def main() -> int:
    """Run the command, and return its exit code."""
    # Python's own handler would only act once the compiled code had returned.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return run_command(["redscience", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
