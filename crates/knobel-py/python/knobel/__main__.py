"""The `knobel` command, which is the Rust one."""

import signal
import sys

from knobel import _native


def main() -> int:
    # The command handles Ctrl-C itself, but takes no signal from a handler that is there already.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.command(["knobel", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
