"""Where calibrations are recorded."""

import os
import re
from dataclasses import dataclass, replace
from pathlib import Path

from identify.errors import InputError
from identify.locations import user_path

SQLITE = "sqlite:///"


def sqlite_uri(database: Path) -> str:
    return SQLITE + database.as_posix().replace("%", "%25").replace("?", "%3F")


@dataclass(frozen=True)
class TrackingSettings:
    uri: str | None = None
    """None: MLFLOW_TRACKING_URI if set, else SQLite in `mlruns/` of the working folder."""
    experiment: str | None = None
    """None: the campaign's name."""

    @property
    def database(self) -> Path | None:
        """The SQLite file, or None if the store is on a server."""
        uri = self._given
        if uri.startswith(SQLITE):
            return user_path(uri.removeprefix(SQLITE)).resolve()
        if uri.startswith("file:"):
            raise InputError(
                f"The tracking URI '{uri}' names a file store, which MLflow has retired. "
                f"Give a folder, or a URI such as {SQLITE}mlruns/mlflow.db."
            )
        return None if "://" in uri else (user_path(uri) / "mlflow.db").resolve()

    @property
    def folder(self) -> Path | None:
        """The folder of the SQLite file and the artifacts."""
        return self.database.parent if self.database else None

    def resolved(self) -> "TrackingSettings":
        """The same store, whatever the working folder and the environment become."""
        return replace(self, uri=f"{SQLITE}{self.database}" if self.database else self._given)

    @property
    def resolved_uri(self) -> str:
        if self.database is None:
            return self._given
        return sqlite_uri(self.database)

    @property
    def shown(self) -> str:
        """The store as a message names it, without any user, password or query."""
        return str(self.database or re.sub(r"(?<=://).*@|\?.*", "", self._given))

    @property
    def is_tracking_server(self) -> bool:
        return self._given.startswith(("http://", "https://"))

    @property
    def _given(self) -> str:
        return self.uri or os.environ.get("MLFLOW_TRACKING_URI") or "mlruns"
