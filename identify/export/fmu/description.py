"""An FMU's XML: the model description for either version of FMI, and the build description."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from importlib.metadata import version
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from identify.export.common.subject import Subject
from identify.export.fmu.binaries import IDENTIFIER
from identify.export.fmu.variables import Interface, Variable
from identify.procedures.simulate.replay import INTERVAL

_IN_BASE_UNITS = {
    "1": {},
    **{name: {name: 1} for name in ("kg", "m", "s", "A", "K", "rad")},
    "Hz": {"s": -1},
    "N": {"kg": 1, "m": 1, "s": -2},
    "Pa": {"kg": 1, "m": -1, "s": -2},
    "J": {"kg": 1, "m": 2, "s": -2},
    "W": {"kg": 1, "m": 2, "s": -3},
    "V": {"kg": 1, "m": 2, "s": -3, "A": -1},
    "ohm": {"kg": 1, "m": 2, "s": -3, "A": -2},
    "F": {"kg": -1, "m": -2, "s": 4, "A": 2},
}


def model(subject: Subject, interface: Interface, fmi: str, sources: Sequence[str]) -> bytes:
    kind = "A design, not a measured car," if subject.is_design else "A calibrated car"
    root = Element(
        "fmiModelDescription",
        {"guid" if fmi == "2.0" else "instantiationToken": interface.token},
        fmiVersion=fmi,
        modelName=subject.name,
        description=f"{kind} as vehid's {subject.vehicle.name} model. ISO 8855 axes.",
        generationTool=f"vehid {version('vehid')}",
        variableNamingConvention="structured",
    )
    _add_co_simulation(root, fmi, sources)
    _add_units(root, interface.variables)
    SubElement(SubElement(root, "LogCategories"), "Category", name="logStatusError")
    SubElement(root, "DefaultExperiment", startTime="0", stopTime="10", stepSize=str(INTERVAL))
    listed = SubElement(root, "ModelVariables")
    for reference, variable in enumerate(interface.variables):
        _add_variable(listed, fmi, reference, variable)
    outputs = [i for i, v in enumerate(interface.variables) if v.causality == "output"]
    _add_structure(SubElement(root, "ModelStructure"), fmi, outputs)
    return _text(root)


def build(sources: Sequence[str]) -> bytes:
    root = Element("fmiBuildDescription", fmiVersion="3.0")
    configuration = SubElement(root, "BuildConfiguration", modelIdentifier=IDENTIFIER)
    files = SubElement(configuration, "SourceFileSet", language="C99")
    for name in sources:
        SubElement(files, "SourceFile", name=name)
    return _text(root)


def _add_co_simulation(root: Element, fmi: str, sources: Sequence[str]) -> None:
    abilities = ["canHandleVariableCommunicationStepSize"]
    if fmi == "2.0":
        abilities += ["canGetAndSetFMUstate", "canNotUseMemoryManagementFunctions"]
    else:
        abilities += ["canGetAndSetFMUState"]
    element = SubElement(
        root, "CoSimulation", dict.fromkeys(abilities, "true"), modelIdentifier=IDENTIFIER
    )
    if fmi == "2.0":
        files = SubElement(element, "SourceFiles")
        for name in sources:
            SubElement(files, "File", name=name)


def _add_units(root: Element, variables: Sequence[Variable]) -> None:
    definitions = SubElement(root, "UnitDefinitions")
    for name, unit in sorted({_unit_name(v.unit): v.unit for v in variables}.items()):
        element, factors = SubElement(definitions, "Unit", name=name), _factors(unit)
        # A user's model may have any unit. FMI allows one that is only a name.
        if factors.keys() <= _IN_BASE_UNITS.keys():
            exponents: Counter[str] = Counter()
            for word, power in factors.items():
                exponents.update({base: n * power for base, n in _IN_BASE_UNITS[word].items()})
            SubElement(element, "BaseUnit", {base: str(n) for base, n in exponents.items() if n})


def _add_variable(parent: Element, fmi: str, reference: int, variable: Variable) -> None:
    general = {
        "name": variable.name,
        "valueReference": str(reference),
        "description": variable.meaning,
        "causality": variable.causality,
        "variability": "tunable" if variable.causality == "parameter" else "continuous",
    }
    numeric = {"unit": _unit_name(variable.unit)}
    if variable.causality in ("input", "parameter"):
        numbers = zip(("start", "min", "max"), (variable.start, *variable.limits), strict=True)
        numeric |= {key: repr(number) for key, number in numbers if math.isfinite(number)}
    if fmi == "2.0":
        SubElement(SubElement(parent, "ScalarVariable", general), "Real", numeric)
    else:
        SubElement(parent, "Float64", general | numeric)


def _add_structure(structure: Element, fmi: str, outputs: Sequence[int]) -> None:
    for kind in ("Output", "InitialUnknown"):
        parent = SubElement(structure, f"{kind}s") if fmi == "2.0" else structure
        for reference in outputs:
            if fmi == "2.0":
                SubElement(parent, "Unknown", index=str(reference + 1))
            else:
                SubElement(parent, kind, valueReference=str(reference))


def _factors(unit: str) -> Counter[str]:
    """The power of each word in a unit such as rad/(N*m)."""
    powers: Counter[str] = Counter()
    for sign, group, word, power in re.findall(r"([*/]?)(?:\((.*?)\)|(\w+))(?:\^(-?\d+))?", unit):
        times = (-1 if sign == "/" else 1) * int(power or 1)
        powers.update({w: n * times for w, n in (_factors(group) if group else {word: 1}).items()})
    return powers


def _unit_name(unit: str) -> str:
    """The unit in Modelica's spelling, which importers know: N.m, m/s2, rad/(N.m)."""
    powers = {word: power for word, power in _factors(unit).items() if word != "1"}
    above, below = (
        [f"{w}{abs(n) if abs(n) > 1 else ''}" for w, n in powers.items() if n * sign > 0]
        for sign in (1, -1)
    )
    divisor = ".".join(below) if len(below) <= 1 else f"({'.'.join(below)})"
    return (".".join(above) or "1") + (f"/{divisor}" if below else "")


def _text(root: Element) -> bytes:
    indent(root)
    return tostring(root, "UTF-8", xml_declaration=True)
