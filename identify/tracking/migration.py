"""A store's schema: made quickly, and kept usable after MLflow is upgraded or the folder moved."""

import logging
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import mlflow
import sqlalchemy
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from mlflow.store import db_migrations

from identify.errors import InputError
from identify.locations import cache_folder
from identify.tracking.settings import TrackingSettings, sqlite_uri

log = logging.getLogger(__name__)

ARTIFACTS = "artifacts"
ARTIFACT_COLUMNS = (
    ("experiments", "artifact_location"),
    ("runs", "artifact_uri"),
    ("logged_models", "artifact_location"),
    ("model_versions", "source"),
    ("model_versions", "storage_location"),
)


@contextmanager
def from_template(database: Path | None) -> Iterator[None]:
    """Starts a new database as a copy of an empty one, since MLflow takes seconds to make it.

    If the cache has no sound template, the database that the block makes becomes one.
    """
    template = cache_folder() / "stores" / f"mlflow-{mlflow.__version__}.db"
    is_new = database is not None and not database.exists()
    if database and is_new and _is_sound(template):
        _copy(template, database)
        is_new = False
    yield
    if database and is_new:
        with suppress(OSError, sqlite3.Error):
            _keep_as(template, database)


def require_current_schema(settings: TrackingSettings) -> None:
    """Upgrades or refuses an old schema. MLflow itself would migrate without a backup."""
    migrations = ScriptDirectory(str(Path(db_migrations.__file__).parent))
    revision = _revision(settings.resolved_uri)
    if revision in (None, migrations.get_current_head()):
        return
    if revision not in {script.revision for script in migrations.walk_revisions()}:
        raise InputError(
            f"The store {settings.shown} was last opened by a newer MLflow. Upgrade MLflow here "
            "too, or name another store with tracking.uri=."
        )
    if settings.database is None:
        raise InputError(
            f"The store {settings.shown} was made by an older MLflow. Back it up, then run "
            "'mlflow db upgrade URI'. Everyone who shares it will need this version of MLflow."
        )
    _upgrade(settings.database, str(revision))


def follow_moved_folder(database: Path) -> None:
    """Rewrites MLflow's absolute paths after a store was moved or copied."""
    here = database.with_name(ARTIFACTS)
    elsewhere = (
        "SELECT artifact_location, run_uuid FROM experiments JOIN runs USING (experiment_id) "
        f"WHERE artifact_location LIKE 'file:%/{ARTIFACTS}' AND artifact_location != ?"
    )
    with closing(sqlite3.connect(database, timeout=60)) as connection, connection:
        runs = connection.execute(elsewhere, [here.as_uri()]).fetchall()
        for old in {location for location, run_id in runs if (here / run_id).is_dir()}:
            for table, column in ARTIFACT_COLUMNS:
                connection.execute(
                    f"UPDATE {table} SET {column} = :new || substr({column}, length(:old) + 1) "
                    f"WHERE instr({column} || '/', :old || '/') = 1",
                    {"old": old, "new": here.as_uri()},
                )


def _is_sound(database: Path) -> bool:
    with suppress(OSError, sqlite3.Error):
        if database.stat().st_size:
            with closing(sqlite3.connect(database)) as connection:
                return connection.execute("PRAGMA quick_check").fetchall() == [("ok",)]
    return False


def _keep_as(template: Path, database: Path) -> None:
    template.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=template.parent) as folder:
        draft = Path(folder, template.name)
        _copy(database, draft)
        # MLflow adds its default experiment again, with the path of the new store.
        with closing(sqlite3.connect(draft)) as connection, connection:
            connection.execute("DELETE FROM experiments")
        draft.replace(template)


def _revision(uri: str) -> str | None:
    """The schema's revision, or None for an empty database."""
    with sqlalchemy.create_engine(uri, poolclass=sqlalchemy.NullPool).connect() as connection:
        return MigrationContext.configure(connection).get_current_revision()


def _upgrade(database: Path, revision: str) -> None:
    """Upgrades a copy, so that a failure or a kill leaves the store as it was."""
    kept = database.with_name(f"{database.name}.schema-{revision}")
    with tempfile.TemporaryDirectory(dir=database.parent) as folder:
        draft = Path(folder, database.name)
        _copy(database, draft)
        command = [sys.executable, "-m", "mlflow", "db", "upgrade", sqlite_uri(draft)]
        ended = subprocess.run(command, capture_output=True, text=True, errors="replace")
        if ended.returncode:
            cause = ended.stderr.strip().rpartition("\n")[2]
            raise InputError(
                f"{database} was made by an older MLflow, and this one cannot upgrade it "
                f"({cause}). It is unchanged. Name another store with tracking.uri=."
            )
        _copy(database, kept)
        _copy(draft, database)
    log.warning("%s was upgraded for this MLflow. The old one is kept as %s.", database, kept.name)


def _copy(source: Path, target: Path) -> None:
    """Copies a database in one transaction, which is safe while others have it open."""
    with closing(sqlite3.connect(source)) as reading, closing(sqlite3.connect(target)) as writing:
        reading.backup(writing)
