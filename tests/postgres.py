"""A private PostgreSQL on a free loopback port."""

import itertools
import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import psycopg

from tests.live_server import PATIENCE_S, frozen, wait_until

# No test cuts the power, so nothing needs to reach the disk.
_SETTINGS = ["listen_addresses=127.0.0.1", "unix_socket_directories=", "fsync=off"]


def find_programs():
    """Return the folder of `initdb` and `postgres`, if there is one."""
    found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))]
    return next((Path(each).resolve().parent for each in found if each), None)


def run_sql(url, statement, *values):
    """Run one statement behind the servers' backs, and return its rows."""
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement, values or None)
        return cursor.fetchall() if cursor.description else None


class Cluster:
    """A context manager."""

    def __init__(self, programs):
        self._programs = programs
        self._owner = _owner()
        self._password = secrets.token_hex(16)
        self._numbers = itertools.count()

    def url(self, database="postgres"):
        return f"postgresql://tests:{self._password}@127.0.0.1:{self._port}/{database}"

    def new_database(self, options=""):
        """Return the address of an empty database."""
        name = f"test_{next(self._numbers)}"
        run_sql(self.url(), f"CREATE DATABASE {name} {options}")
        return self.url(name)

    @contextmanager
    def stopped(self):
        """End it as a crash would, and bring it back on the same port."""
        self._stop()
        try:
            yield
        finally:
            self._start()

    @contextmanager
    def frozen(self):
        """Its connections stay open, and nothing answers on them."""
        first = psutil.Process(self._process.pid)
        with frozen([first]), frozen(first.children()):
            yield

    def __enter__(self):
        # Not one of pytest's folders, which another user cannot reach.
        self._folder = Path(tempfile.mkdtemp(prefix="roadgames-postgres-"))
        (self._folder / "password").write_text(self._password)
        if self._owner:
            shutil.chown(self._folder, self._owner["user"])
            shutil.chown(self._folder / "password", self._owner["user"])
        login = ["--username=tests", "--pwfile=password", "--auth=password"]
        made = self._launch("initdb", *login, "--encoding=UTF8", "--no-locale", "--no-sync")
        assert made.wait(PATIENCE_S) == 0, self._output()
        with socket.create_server(("127.0.0.1", 0)) as trial:
            self._port = trial.getsockname()[1]
        self._start()
        return self

    def __exit__(self, *_):
        self._stop()
        shutil.rmtree(self._folder)

    def _start(self):
        settings = [f"--{each}" for each in _SETTINGS]
        self._process = self._launch("postgres", f"--port={self._port}", *settings)
        wait_until(self._answers, "PostgreSQL to start")

    def _stop(self):
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait(PATIENCE_S)

    def _answers(self):
        assert self._process.poll() is None, self._output()
        with suppress(psycopg.OperationalError):
            return run_sql(self.url(), "SELECT 1")

    def _launch(self, program, *arguments):
        with (self._folder / "log").open("ab") as log:
            return subprocess.Popen(
                [self._programs / program, "-D", "data", *arguments],
                cwd=self._folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                **self._owner,
            )

    def _output(self):
        return (self._folder / "log").read_text(errors="replace")


def _owner():
    """PostgreSQL refuses to run as root."""
    if os.name != "posix" or os.geteuid() != 0:
        return {}
    import pwd

    users = {user.pw_name: user for user in pwd.getpwall()}
    user = users.get("postgres") or users["nobody"]
    return {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}
