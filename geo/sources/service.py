"""Asks an outside service politely: one request at a time, bounded, and remembered."""

import hashlib
import json
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from typing import Self, TypeVar

import filelock
import requests
import urllib3

from roadgames.geo import limits
from roadgames.geo.errors import DownloadError
from roadgames.geo.home import cache_folder
from roadgames.geo.model import Progress

T = TypeVar("T")

USER_AGENT = f"roadgames/{metadata.version('roadgames')} (board games on OpenStreetMap roads)"
CONNECT_TIMEOUT_S = 4.0
RETRIES = 2
BUSY_WAIT_S = 5.0
RATE_LIMITED_WAIT_S = 30.0
_LONGEST_WAIT_S = 60
_CACHE_S = 7 * 24 * 3600
_CHUNK_BYTES = 2**16
_BUSY_STATUSES = (429, 502, 503, 504)
_FILE_ROUTE = "You can import a file instead, such as an extract from download.geofabrik.de."


@dataclass(frozen=True, kw_only=True)
class Service:
    """One outside address. The lock and the cache are shared by every process with this home."""

    name: str
    url: str
    method: str
    silence_s: float
    """How long it may send nothing."""
    deadline_s: float
    """How long a reply may take in all, and a wait for another request to end."""
    pause_s: float = 0.0
    """The least time between two requests."""

    def ask(self, fields: Mapping[str, str], read: Callable[[Path], T], progress: Progress) -> T:
        """Return what `read` makes of the reply. Only a reply that it accepts is remembered."""
        folder = cache_folder(self.name.lower())
        key = hashlib.sha256(json.dumps([self.url, fields]).encode()).hexdigest()
        cached, partial = folder / f"{key}.reply", folder / "partial"
        with self._turn(folder, progress):
            for reply in folder.glob("*.reply"):
                if time.time() - reply.stat().st_mtime > _CACHE_S:
                    reply.unlink()
            try:
                if cached.exists():
                    cached.replace(partial)
                else:
                    self._download(fields, partial, progress)
                result = read(partial)
                partial.replace(cached)
            finally:
                partial.unlink(missing_ok=True)
        return result

    def refusal(self, code: str, problem: str, status: int | None = None) -> DownloadError:
        """Word a failure. The address stays out, since a player may see this."""
        message = f"{self.name} {problem}. {_FILE_ROUTE}"
        return DownloadError(code, message, service=self.name, status=status)

    @contextmanager
    def _turn(self, folder: Path, progress: Progress) -> Iterator[None]:
        lock = filelock.FileLock(folder / "lock")
        try:
            with suppress(filelock.Timeout):
                lock.acquire(timeout=0)
            if not lock.is_locked:
                progress("waiting", 0.0)
                lock.acquire(timeout=self.deadline_s)
        except filelock.Timeout:
            raise self.refusal("service_busy", "is still answering another request") from None
        try:
            yield
        finally:
            lock.release()

    def _download(self, fields: Mapping[str, str], path: Path, progress: Progress) -> None:
        asked = path.with_name("last-asked")
        if asked.exists():
            time.sleep(
                min(max(asked.stat().st_mtime + self.pause_s - time.time(), 0), self.pause_s)
            )
        progress("downloading", 0.0)
        try:
            with requests.Session() as session, self._request(session, fields, progress) as reply:
                self._check_status(reply.status_code)
                self._save(reply, path, progress)
        except (requests.RequestException, urllib3.exceptions.HTTPError) as error:
            raise self._failure(error) from None
        finally:
            asked.touch()

    def _request(
        self, session: requests.Session, fields: Mapping[str, str], progress: Progress
    ) -> requests.Response:
        adapter = requests.adapters.HTTPAdapter(
            max_retries=_Patience.bounded(self.pause_s, progress)
        )
        session.mount("http://", adapter)
        session.mount("https://", adapter)
        return session.request(
            self.method,
            self.url,
            params=fields if self.method == "GET" else None,
            data=fields if self.method == "POST" else None,
            headers={"User-Agent": USER_AGENT},
            timeout=(CONNECT_TIMEOUT_S, self.silence_s),
            allow_redirects=False,
            stream=True,
        )

    def _check_status(self, status: int) -> None:
        if status in _BUSY_STATUSES:
            problem = (
                f"is too busy (HTTP {status}, {RETRIES + 1} times). Try again in a few minutes"
            )
            raise self.refusal("service_busy", problem, status)
        if status != requests.codes.ok:
            raise self.refusal("service_refused", f"refused the request (HTTP {status})", status)

    def _save(self, reply: requests.Response, path: Path, progress: Progress) -> None:
        deadline = time.monotonic() + self.deadline_s
        with path.open("wb") as file:
            # read1 returns what has come, so a trickle cannot outlast the deadline.
            while chunk := reply.raw.read1(_CHUNK_BYTES, decode_content=True):
                file.write(chunk)
                # The size is not announced, so the share only nears a half.
                progress("downloading", file.tell() / (file.tell() + 2**24) / 2)
                if file.tell() > limits.MOST_WHOLE_FILE_BYTES:
                    raise self.refusal("reply_too_large", "sent too much. Try a smaller area")
                if time.monotonic() > deadline:
                    raise self.refusal("service_timeout", "took too long. Try a smaller area")

    def _failure(self, error: Exception) -> DownloadError:
        if isinstance(error, requests.ReadTimeout | urllib3.exceptions.ReadTimeoutError):
            return self.refusal("service_timeout", "took too long. Try a smaller area")
        if isinstance(error, urllib3.exceptions.HTTPError):
            return self.refusal("bad_reply", "broke off its reply. Try again")
        return self.refusal("no_network", "cannot be reached. Check the network and its address")


def forget_partial_reply(name: str) -> None:
    """Delete what a killed request to a service left. One that is running holds the lock."""
    folder = cache_folder(name.lower())
    with suppress(filelock.Timeout), filelock.FileLock(folder / "lock", timeout=0):
        (folder / "partial").unlink(missing_ok=True)


class _Patience(urllib3.Retry):
    """Retries only a busy answer, after as long as the services ask, and says that it waits."""

    _pause_s: float
    _progress: Progress

    @classmethod
    def bounded(cls, pause_s: float, progress: Progress) -> Self:
        retry = cls(
            total=RETRIES,
            connect=0,
            read=False,
            other=0,
            status_forcelist=_BUSY_STATUSES,
            allowed_methods=None,
            raise_on_status=False,
        )
        retry._pause_s, retry._progress = pause_s, progress
        return retry

    def new(self, **changes: object) -> Self:
        retry = super().new(**changes)
        retry._pause_s, retry._progress = self._pause_s, self._progress
        return retry

    def sleep(self, response: urllib3.BaseHTTPResponse | None = None) -> None:
        wait = BUSY_WAIT_S * len(self.history)
        if response is not None:
            asked = response.headers.get("Retry-After", "")
            wait = RATE_LIMITED_WAIT_S if response.status == requests.codes.too_many else wait
            wait = min(int(asked), _LONGEST_WAIT_S) if asked.isdecimal() else wait
        self._progress("waiting", 0.0)
        time.sleep(max(wait, self._pause_s))
        self._progress("downloading", 0.0)
