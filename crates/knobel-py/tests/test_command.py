import json
import shutil
import signal
import subprocess
import sys
import sysconfig
import urllib.request

import pytest

KNOBEL = shutil.which("knobel", path=sysconfig.get_path("scripts"))
PIPES = {"stdout": subprocess.PIPE, "text": True}


def test_it_has_the_commands_exit_statuses():
    def status(*words):
        return subprocess.run([KNOBEL, *words], capture_output=True).returncode

    assert [status("hanoi", "solve", "3"), status("hanoi", "verify", "3", "--moves=A-B"), status("no")] == [
        0,
        1,
        2,
    ]


def test_it_serves_the_board():
    with subprocess.Popen([KNOBEL, "serve", "--port=0", "--no-open", "--json"], **PIPES) as server:
        try:
            address = json.loads(server.stdout.readline())["address"]
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as page:
                assert b"<title>knobel" in page.read()
        finally:
            server.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_ctrl_c_stops_it_with_what_it_knows():
    def heeding_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    words = [KNOBEL, "hanoi", "solve", "64", "--take=all", "--json"]
    with subprocess.Popen(words, preexec_fn=heeding_ctrl_c, **PIPES) as command:
        command.stdout.read(1000)
        command.send_signal(signal.SIGINT)
        assert command.stdout.read().endswith('"limit":"cancelled"}\n')
    assert command.returncode == 3
