"""The parameters of the single-track model, with priors that span road and racing cars."""

from identify.model.common import basics, planar, time_step
from identify.model.common.basics import AXLES
from identify.model.parameter import Parameter

TYRES = (
    planar.CORNERING_STIFFNESS_FRONT,
    planar.CORNERING_STIFFNESS_REAR,
    *(
        Parameter(
            f"friction_{axle}",
            "1",
            f"Peak side force of the {axle} axle over its load",
            typical=typical,
            spread=0.3,
            limits=(0.05, 4),
            log=True,
            axle_correlation=0.85,
        )
        # Cars are built to run out of grip at the front first.
        for axle, typical in zip(AXLES, (1.0, 1.15), strict=True)
    ),
    *(
        Parameter(
            f"curvature_{axle}",
            "1",
            f"Magic Formula E of the {axle} axle: lower stays linear for longer",
            typical=-0.3,
            spread=0.6,
            limits=(-10, 1),
            axle_correlation=0.8,
        )
        for axle in AXLES
    ),
    Parameter(
        "shape_factor",
        "1",
        "Magic Formula C of both axles: higher loses more force past the peak",
        typical=1.3,
        limits=(1, 2),
        tolerance=0.1,
    ),
    *(
        Parameter(
            f"relaxation_length_{axle}",
            "m",
            f"Distance that the {axle} tyres roll to build 63 % of their side force",
            typical=lambda car: 0.15 * car["wheelbase"],
            # Wide, since some simulators' tyres have none: the lag would be fitted as inertia.
            spread=1.2,
            limits=(0.01, 5),
            log=True,
            axle_correlation=0.95,
        )
        for axle in AXLES
    ),
)

LONGITUDINAL = (
    basics.TORQUE_STEER,
    Parameter(
        "stiffness_load_exponent",
        "1",
        "Cornering stiffness grows as the axle load to this power",
        typical=0.6,
        spread=0.2,
        limits=(0, 1),
    ),
    Parameter(
        "grip_load_exponent",
        "1",
        "Peak side force grows as the axle load to this power",
        typical=0.8,
        spread=0.15,
        limits=(0, 1),
    ),
    Parameter(
        "combined_slip",
        "1",
        "Side force lost to driving or braking; at 1 it starts as the friction ellipse does",
        typical=1.0,
        spread=0.5,
        limits=(0, 20),
        log=True,
    ),
    Parameter(
        "drive_share_front",
        "1",
        "The front axle's share of the driving force",
        typical=0.5,
        spread=0.4,
        limits=(0, 1),
    ),
    Parameter(
        "brake_share_front",
        "1",
        "The front axle's share of the braking force",
        typical=0.7,
        spread=0.1,
        limits=(0, 1),
    ),
    Parameter(
        "ax_from_speed",
        "1",
        "1 takes ax from the speed where it is not logged; 0 takes it as zero",
        typical=1.0,
        limits=(0, 1),
        neutral=0.0,
    ),
    Parameter(
        "steered_force_coupling",
        "1",
        "1 counts the steered tyres' drag, and the side force of their driving and braking",
        typical=1.0,
        limits=(0, 1),
        neutral=0.0,
    ),
)

AERODYNAMICS = (
    Parameter(
        "drag_area",
        "m^2",
        "Drag coefficient times frontal area",
        typical=lambda car: 0.1 * car["wheelbase"] ** 2,
        limits=(0, 50),
        tolerance=0.3,
        neutral=0.0,
    ),
    Parameter(
        "downforce_area",
        "m^2",
        "Downforce coefficient times frontal area; negative for lift",
        typical=0.0,
        spread=0.7,
        limits=(-5, 20),
        neutral=0.0,
    ),
    Parameter(
        "downforce_share_front",
        "1",
        "The front axle's share of the downforce",
        # A car is trimmed to gain stability with speed.
        typical=lambda car: 0.9 * basics.cg_to_rear_axle(car) / car["wheelbase"],
        spread=0.08,
        limits=(-1, 2),
        neutral=0.5,
    ),
)

STEERING_SYSTEM = (
    basics.STEERING_RATIO,
    Parameter(
        "steering_compliance",
        "rad/N",
        "Front steer angle lost per side force, between steering wheel and road wheels",
        typical=lambda car: 0.01 / basics.front_axle_load(car),
        spread=0.7,
        limits=(0, 1),
        log=True,
    ),
)

ROLL = (
    *(
        Parameter(
            f"roll_steer_{axle}",
            "1",
            f"Steer angle of the {axle} wheels per roll angle",
            typical=0.0,
            spread=0.05,
            limits=(-0.5, 0.5),
        )
        for axle in AXLES
    ),
    Parameter(
        "roll_gradient",
        "rad/(m/s^2)",
        "Steady roll angle per lateral acceleration",
        typical=0.007,
        spread=0.5,
        limits=(3e-4, 0.1),
        log=True,
    ),
    Parameter(
        "roll_arm",
        "1",
        "Height of the centre of gravity above the roll axis, as a share of cg_height",
        typical=0.7,
        spread=0.3,
        limits=(0, 1.5),
    ),
    Parameter(
        "roll_frequency",
        "Hz",
        "Natural frequency of the body's roll about its centre of gravity",
        typical=2.2,
        spread=0.35,
        limits=(0.2, 12),
        log=True,
    ),
    Parameter(
        "roll_damping_ratio",
        "1",
        "Damping of that roll over its critical damping",
        typical=0.5,
        spread=0.4,
        limits=(0.02, 3),
        log=True,
    ),
)

PARAMETERS = (
    basics.MASS,
    basics.WHEELBASE,
    basics.CG_TO_FRONT_AXLE,
    basics.CG_HEIGHT,
    basics.YAW_INERTIA,
    *TYRES,
    *LONGITUDINAL,
    *AERODYNAMICS,
    basics.STEERING_PROGRESSION,
    *STEERING_SYSTEM,
    *ROLL,
    time_step.DIVISOR,
)
