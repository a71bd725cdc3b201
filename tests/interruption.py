"""Ctrl-C and SIGTERM for a real `conformance check` in the working folder."""

import signal
import subprocess
import sys
import time

SIGNALS = [signal.SIGINT, signal.SIGTERM]


def heed_ctrl_c():
    """A job in the background of a shell starts with Ctrl-C ignored, and one under nohup with SIGHUP."""
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def interrupt_check(number, once):
    """Send the signal as soon as `once()` is true, and wait for the end."""
    with subprocess.Popen(
        [sys.executable, "-m", "conformance", "check"],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        preexec_fn=heed_ctrl_c,
    ) as process:
        while not once():
            assert process.poll() is None, process.stdout.read()
            time.sleep(0.02)
        process.send_signal(number)
        output = process.communicate()[0]
    assert process.returncode in {128 + known for known in SIGNALS}, output
    assert b"Traceback" not in output
