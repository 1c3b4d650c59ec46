"""Cross-compiles an FMU. The equations are compiled once for each model; a car is only linked."""

import hashlib
import importlib.util
import platform
import struct
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path

from identify.engine.cores import usable_cores
from identify.engine.native.build import FLAGS, ZIG, cached_file
from identify.errors import InputError, suggestion

IDENTIFIER = "vehid_car"
PLATFORMS = {
    # glibc 2.17 is older than any system in use.
    "x86_64-linux": "x86_64-linux-gnu.2.17",
    "aarch64-linux": "aarch64-linux-gnu.2.17",
    "x86_64-windows": "x86_64-windows-gnu",
    "x86_64-darwin": "x86_64-macos.11.0",
    "aarch64-darwin": "aarch64-macos.11.0",
}
"""Each platform's name in FMI 3.0, and the compiler's target for it."""
SUFFIXES = {"linux": ".so", "windows": ".dll", "darwin": ".dylib"}
PAGE_POWER = 14


def host() -> str:
    machine = platform.machine().lower()
    architecture = {"amd64": "x86_64", "arm64": "aarch64"}.get(machine, machine)
    return f"{architecture}-{platform.system().lower()}"


def choose(words: Sequence[str]) -> tuple[str, ...]:
    """The platforms that the words name, or all. Refuses at once if nothing can be built."""
    if importlib.util.find_spec("ziglang") is None:
        raise InputError(
            "format=fmu needs the C compiler in the package ziglang, which is not installed. "
            "Get it with: pip install ziglang."
        )
    meanings = {
        "host": [host()] if host() in PLATFORMS else [],
        "macos": [name for name in PLATFORMS if name.endswith("darwin")],
        **{system: [name for name in PLATFORMS if name.endswith(system)] for system in SUFFIXES},
        **{name: [name] for name in PLATFORMS},
    }
    for word in words:
        if not meanings.get(word.lower()):
            known = (name for name in meanings if meanings[name])
            raise InputError(f"platforms: '{word}' cannot be built. {suggestion(word, known)}")
    named = {name for word in words for name in meanings[word.lower()]}
    return tuple(name for name in PLATFORMS if name in named or not words)


def build(car: str, values: str, platforms: Sequence[str]) -> dict[str, bytes]:
    """The shared library for each platform, from the text of the two C files."""
    with ThreadPoolExecutor(usable_cores()) as pool:
        built = pool.map(lambda name: _library(_compiled(car, name), values, name), platforms)
        return dict(zip(platforms, built, strict=True))


def by_path(libraries: Mapping[str, bytes], fmi_version: str) -> dict[str, bytes]:
    """Each library under its path in the FMU."""
    placed = {(name, _suffix(name)): library for name, library in libraries.items()}
    if fmi_version == "2.0":
        # FMI 2.0.4 has its own folders for x86-64, and takes FMI 3.0's for other processors.
        placed = {key: library for key, library in placed.items() if "x86_64" not in key[0]}
        if linux := in_linux64(tuple(libraries)):
            placed["linux64", ".so"] = libraries[linux]
        if windows := libraries.get("x86_64-windows"):
            placed["win64", ".dll"] = windows
        if apple := [libraries[name] for name in libraries if name.endswith("darwin")]:
            placed["darwin64", ".dylib"] = _universal(apple)
    return {
        f"binaries/{folder}/{IDENTIFIER}{suffix}": library
        for (folder, suffix), library in placed.items()
    }


def in_linux64(platforms: Sequence[str]) -> str | None:
    """The platform whose binary goes in FMI 2.0's folder `linux64`.

    The standard means x86-64 by it. FMPy looks there on Arm too, so a unit that has no x86-64
    binary for Linux holds its Arm binary there as well.
    """
    return next((name for name in ("x86_64-linux", "aarch64-linux") if name in platforms), None)


def _compiled(source: str, name: str) -> Path:
    key = hashlib.sha256(repr((version("ziglang"), FLAGS, PLATFORMS[name], source)).encode())

    def build_object(path: Path) -> None:
        path.with_name("car.c").write_text(source, encoding="utf-8")
        _zig(name, str(path.parent), "-c", "car.c", "-o", path.name)

    return cached_file("fmu", key.hexdigest(), ".o", build_object)


def _library(car: Path, values: str, name: str) -> bytes:
    library = IDENTIFIER + _suffix(name)
    with tempfile.TemporaryDirectory() as tmp:
        Path(tmp, "values.c").write_text(values, encoding="utf-8")
        _zig(name, tmp, "-shared", "-s", str(car), "values.c", "-o", library, "-lm")
        return Path(tmp, library).read_bytes()


def _zig(name: str, folder: str, *arguments: str) -> None:
    command = [*ZIG, "-target", PLATFORMS[name], *FLAGS, "-fPIC", "-fvisibility=hidden", *arguments]
    answer = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if answer.returncode:
        raise InputError(
            f"ziglang could not build the FMU for {name}. Leave that out of platforms=, or "
            f"upgrade ziglang.\n{answer.stderr[-2000:]}"
        )


def _suffix(name: str) -> str:
    return SUFFIXES[name.partition("-")[2]]


def _universal(libraries: Sequence[bytes]) -> bytes:
    """A Mach-O file for several processors: an index, then each library on a page of its own."""
    page = 2**PAGE_POWER
    index, body = struct.pack(">II", 0xCAFEBABE, len(libraries)), b""
    for library in libraries:
        body += bytes(-len(body) % page)
        processor = struct.unpack_from("<II", library, 4)
        index += struct.pack(">5I", *processor, page + len(body), len(library), PAGE_POWER)
        body += library
    return index.ljust(page, b"\0") + body
