"""An FMU's two C files. Of the user's text, only checked variable names enter them."""

from importlib.resources import files

from identify.engine.native.source import model_source
from identify.export.common.motion import POSE
from identify.export.fmu.variables import Interface
from identify.procedures.simulate.replay import INTERVAL, SETTLING, WHILE_SETTLING


def car(interface: Interface) -> str:
    """The equations and both interfaces. It holds no value, so cars of one model share it."""
    inputs, outputs = interface.stepper.dynamics.inputs, interface.stepper.outputs
    numbers = {
        "SETTLING_TIME": SETTLING * INTERVAL,
        "RELEASE_TIME": INTERVAL,
        **{
            f"{name.upper()}_INPUT": inputs.index(name) if name in inputs else -1
            for name in WHILE_SETTLING
        },
        **{f"{name.upper()}_OUTPUT": outputs.index(name) for name in POSE},
    }
    defines = "".join(f"#define {name} {number}\n" for name, number in numbers.items())
    shipped = (
        files(__package__).joinpath(name).read_text(encoding="utf-8")
        for name in ("instance.c", "fmi2.c", "fmi3.c")
    )
    return "\n".join([model_source(interface.program), defines, *shipped])


def values(interface: Interface) -> str:
    rows = (
        f"    {{{', '.join(map(_literal, (v.start, *v.limits)))}}}, /* {v.name} */\n"
        for v in interface.settable
    )
    return (
        "#include <math.h>\n\n"
        f'const char vehid_token[] = "{interface.token}";\n\n'
        "/* The start value, minimum and maximum of each variable that can be set. */\n"
        f"const double vehid_settings[][3] = {{\n{''.join(rows)}}};\n"
    )


def _literal(number: float) -> str:
    return repr(number).replace("inf", "INFINITY")
