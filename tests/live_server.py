"""The real `roadgames serve`, on a free loopback port, with a home of its own."""

import os
import re
import signal
import subprocess
import sysconfig
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

ROADGAMES = Path(sysconfig.get_path("scripts")) / "roadgames"
PATIENCE_S = 120


def wait_until(condition, what="the condition"):
    """Return the first true value of `condition()`. The limit only keeps a failure from hanging."""
    deadline = time.monotonic() + PATIENCE_S
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}.")
        time.sleep(0.02)
    return value


@contextmanager
def frozen(processes):
    """Keep processes from running."""
    try:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.suspend()
        yield
    finally:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.resume()


class LiveServer:
    """A context manager. After `stop()` or `kill()`, `start()` comes back on the same port."""

    def __init__(self, home, command=ROADGAMES, flags=(), **settings):
        self.home = Path(home)
        self.port = 0
        self.process = None
        self._command = command
        self._flags = flags
        self._settings = {"ROADGAMES_BASEMAP_URL": "", "ROADGAMES_BOT_PACE": "0"} | settings
        self._log = self.home / "server.log"

    @property
    def url(self):
        """The server's address, with no slash at the end."""
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        """All that the server has printed since it was last started."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    @property
    def application(self):
        """The process that answers and writes. `process` only supervises it."""
        children = psutil.Process(self.process.pid).children()
        (found,) = [each for each in children if each.children()]
        return found

    def start(self):
        self.home.mkdir(parents=True, exist_ok=True)
        own = {"ROADGAMES_HOME": str(self.home), "ROADGAMES_DATABASE_URL": ""}
        environment = os.environ | own | self._settings
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                [self._command, "serve", "--no-browser", "--port", str(self.port), *self._flags],
                cwd=self.home,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        try:
            self.port = wait_until(self._announced_port, "the server to start")
        except BaseException:
            self.kill()
            raise
        return self

    def stop(self):
        """Ask the server to stop, and return its exit status."""
        self.process.send_signal(signal.SIGTERM)
        try:
            return self.process.wait(PATIENCE_S)
        finally:
            self.kill()

    def kill(self):
        """End the server with no warning."""
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def _announced_port(self):
        if self.process.poll() is not None:
            raise RuntimeError(f"The server ended at once:\n{self.output}")
        found = re.search(r"http://127\.0\.0\.1:(\d+)/", self.output)
        return found and int(found[1])
