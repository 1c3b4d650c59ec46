"""How the service is run, with the same defaults as `conf/serve.yaml`."""

import ipaddress
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, PositiveFloat, PositiveInt

from identify.tracking.settings import TrackingSettings

TOKEN_VARIABLE = "VEHID_TOKEN"
MB, GB = 2**20, 2**30
Groups = Mapping[str, Mapping[str, Mapping[str, Any]]]
"""The settings behind each word of each of GROUPS, as `conf/` has them."""
GROUPS = ("model", "optimizer", "uncertainty", "thresholds")


@dataclass(frozen=True)
class ServiceLimits:
    at_once: PositiveInt = 2
    waiting: PositiveInt = 200
    """The most jobs that may be queued or running."""
    minutes: PositiveFloat = 60
    memory_gb: PositiveFloat = 8
    """The resident memory of a worker, with the compilers that it starts."""
    attempts: PositiveInt = 3
    """How often a job is started, if its worker is lost each time."""
    upload_mb: PositiveFloat = 1024
    unpacked_mb: PositiveFloat = 4096
    files: Annotated[int, Field(ge=1, le=1000)] = 1000
    expansion: PositiveFloat = 200
    """An archive's unpacked size over its own."""


@dataclass(frozen=True)
class SlurmSettings:
    cpus: PositiveInt = 2
    partition: str | None = None
    account: str | None = None
    qos: str | None = None


@dataclass(frozen=True)
class ServiceSettings:
    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65535)] = 8000
    names: tuple[str, ...] = ()
    """Further host names by which clients reach it."""
    folder: Path = Path("vehid-jobs")
    executor: Literal["local", "slurm"] = "local"
    dashboard: Annotated[str | None, Field(pattern=r"^https?://[^@]+$")] = None
    """MLflow's address in a client's browser. None: the tracking server's, or `vehid ui`'s."""
    studies: str | None = None
    """The URL of Optuna's database, without its password. None: as for `vehid fit`."""
    limits: ServiceLimits = field(default_factory=ServiceLimits)
    slurm: SlurmSettings = field(default_factory=SlurmSettings)
    tracking: TrackingSettings = field(default_factory=TrackingSettings)

    @property
    def is_private(self) -> bool:
        """Whether only this machine is meant to reach it. A name may be a proxy's."""
        return all(map(is_loopback, (self.host, *self.names)))


def is_loopback(host: str) -> bool:
    address = ip_address(host)
    return address.is_loopback if address else host.casefold() == "localhost"


def ip_address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None
