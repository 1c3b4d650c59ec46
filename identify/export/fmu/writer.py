"""FMI 2.0 and 3.0 co-simulation FMUs, built from the native back end's C code."""

import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from identify.export.common.note import Note
from identify.export.common.subject import Subject
from identify.export.fmu import binaries, description, sources
from identify.export.fmu.variables import Interface

ON_ARM = (
    "In the FMI 2.0 unit, `linux64` holds the x86-64 binary and `aarch64-linux` the Arm one, as "
    "the standard says. For an importer that looks in `linux64` on Arm, as FMPy does, export with "
    "`platforms=aarch64-linux`."
)
ARM_ONLY = (
    "In the FMI 2.0 unit, `linux64` holds the Arm binary too, because FMPy looks there. Importers "
    "on x86-64 cannot load it: for them, export with `platforms=linux`."
)


def write(
    subject: Subject, folder: Path, platforms: Sequence[str] = (), inputs: Sequence[str] = ()
) -> Note:
    """Write both FMUs. By default they have every platform, and the car's usual inputs."""
    chosen = binaries.choose(platforms)
    interface = Interface.of(subject, inputs)
    code = {"car.c": sources.car(interface), "values.c": sources.values(interface)}
    libraries = binaries.build(code["car.c"], code["values.c"], chosen)
    note = _note(interface, chosen)
    for version in ("2.0", "3.0"):
        members: dict[str, str | bytes] = {
            "modelDescription.xml": description.model(subject, interface, version, tuple(code)),
            "documentation/note.md": note.text(subject),
            **{f"sources/{name}": text for name, text in code.items()},
            **binaries.by_path(libraries, version),
        }
        if version == "3.0":
            members["sources/buildDescription.xml"] = description.build(tuple(code))
        _pack(members, folder / f"{subject.stem}_fmi{version[0]}.fmu")
    return note


def _pack(members: Mapping[str, str | bytes], path: Path) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)


def _note(interface: Interface, platforms: Sequence[str]) -> Note:
    inputs = ", ".join(f"`{name}`" for name in interface.stepper.dynamics.inputs)
    carried = [
        "The model itself: its equations, its solver, and every parameter that it reads, each of "
        "which can be set without a rebuild. SI units and ISO 8855 axes.",
        f"The C sources, and binaries for {', '.join(platforms)}.",
    ]
    if "aarch64-linux" in platforms:
        carried.append(ARM_ONLY if binaries.in_linux64(platforms) == "aarch64-linux" else ON_ARM)
    return Note(
        target="FMI 2.0 and 3.0 co-simulation",
        checked="Tried on Linux: FMPy validates both units, and FMPy and a C program run them to "
        "within 1e-6 of vehid's own simulation. The Windows and macOS binaries are cross-compiled "
        "and have not been run.",
        use=f"The inputs are {inputs}. The car starts trimmed on their first values. Each is held "
        "over a communication step, of any length, unless its `_slope` input gives its rate of "
        "change. With the slopes between a log's samples, the result is vehid's own.",
        carried=carried,
        lost=["The parameters' intervals: `format=json` has them."],
    )
