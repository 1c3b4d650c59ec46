"""Column names as each product writes them."""

from pathlib import Path

import pytest

from identify.campaign.ingest.recognition import mentions, recognise
from identify.campaign.readers.recording import Recording, name_columns

CORE = ("speed", "steering_wheel_angle", "yaw_rate", "ay")


def recognised(names, file_format="text"):
    columns = name_columns(names, [None] * len(names))
    return recognise(Recording(Path("log"), file_format, columns, list))


@pytest.mark.parametrize(
    ("wanted", "others"),
    [
        ("Car.vx;Steer.WhlAng;Car.YawRate;Car.ay", "Traffic.T00.Speed;Car.vFL;DM.Steer.AngVel"),
        ("Vx;Steer_SW;AVz;Ay", "VxTarget;Steer_L1;AVy_L1;AAz"),
        (
            "chassis_velocities.longitudinal;steering_displacements.angle_front;"
            "chassis_velocities.yaw;chassis_accelerations.lateral",
            "chassis_displacements.yaw;chassis_accelerations.yaw;chassis_displacements.lateral",
        ),
        ("Corr Speed;Steered Angle;Gyro Yaw Velocity;G Force Lat", "Engine Speed;G Force Vert"),
        ("GPS Speed;SteeringAngle;YawRate;LateralAcc", "GPS Gyro;GPS LatAcc;GPS SpdAccuracy"),
        ("SPEED, kph;STEER, deg;YAWVEL, deg/sec;LATACC, g", "RUN, RUN"),
        (
            "/odom.twist.twist.linear.x;/vehicle/steering_report.steering_wheel_angle;"
            "/imu/data.angular_velocity.z;/imu/data.linear_acceleration.y",
            "/cmd_vel.twist.linear.x;/cmd_vel.twist.angular.z;/imu/data.orientation.z",
        ),
        (
            "/speed.data;/steering_angle/data;/imu/angular_velocity/z;/imu/linear_acceleration/y",
            "v/R",
        ),
        ("speedo_obd;SW_pos_obd;yaw_rate;LatAcc_obd", "VelFR_obd;brake_pressure_obd"),
        ("GPS Speed;bSteering;wYaw;aLat", "GPS_Yaw_Rate;GPS_LateralAcc;swGearUp;vWheelFL"),
        ("speed#1 [m/s];Steering Angle;yaw_rate_can;Lateral Gs", "yaw_rate_gps"),
        ("Car.vx;Steer.WhlAng;Vhcl.YawRate;Car.ay", "Car.v"),
    ],
    ids=[
        "CarMaker",
        "CarSim",
        "Adams",
        "MoTeC",
        "AiM",
        "six letters",
        "ROS",
        "PlotJuggler",
        "OBD",
        "race car",
        "repeated",
        "forward speed",
    ],
)
def test_a_products_names_are_known(wanted, others):
    found = recognised([*others.split(";"), *wanted.split(";")])
    assert [found[channel].column.name for channel in CORE] == wanted.split(";")


@pytest.mark.parametrize(
    ("name", "channel"),
    [("SIDSLP, deg", "sideslip"), ("vy(m/s)", "vy"), ("Uy_mps", "vy"), ("psi_dot", "yaw_rate")],
)
def test_a_name_in_common_use_is_known(name, channel):
    assert recognised([name, "other"])[channel].column.name == name


def test_a_standard_ros_message_fixes_its_units_and_another_does_not():
    found = recognised(["field.linear_acceleration.y", "field.angular_velocity.z", "field.speed"])
    units = {name: binding.unit for name, binding in found.items()}
    assert units == {"ay": "m/s^2", "yaw_rate": "rad/s", "speed": ""}


def test_oxts_axes_point_right_and_down_unless_they_say_iso():
    own = ["Angular rate Zv (deg/s)", "Acceleration Yv (m/s²)", "Velocity lateral (m/s)"]
    own += ["Acceleration forward (m/s²)", "Pitch (deg)", "Roll (deg)"]
    found = recognised(own)
    signs = {name: binding.spec.scale for name, binding in found.items()}
    assert signs == {"yaw_rate": -1, "ay": -1, "vy": -1, "pitch": -1, "ax": 1, "roll": 1}
    assert (found["ay"].spec.frame, found["ax"].spec.frame) == ("body", "level")
    yaw_rate = recognised([*own, "ISO v.s. yaw velocity (deg/s)"])["yaw_rate"]
    assert (yaw_rate.column.stem, yaw_rate.spec.scale) == ("ISO v.s. yaw velocity", 1)


def test_a_vbox_sensor_is_preferred_to_what_satellites_give():
    wanted = {"yaw_rate": "YawRate [deg/s]", "ay": "Y_Accel [g]", "sideslip": "Slip_COG [deg]"}
    others = ["Yaw_Rate [deg/s]", "Latacc [g]", "Slip_Angle [deg]"]
    found = recognised([*others, *wanted.values()], "VBOX")
    assert {name: binding.column.name for name, binding in found.items()} == wanted


@pytest.mark.parametrize(("names", "taken"), [("SR SL", "SL"), ("SL SR", "SL"), ("SR", "SR")])
def test_calspans_sl_is_preferred_to_its_sr(names, taken):
    assert recognised(["FY", "FZ", *names.split()])["slip_ratio"].column.name == taken


@pytest.mark.parametrize(
    "name", ["Speed (OBD)(km/h)", "Vehicle Speed (km/h) *OBD", "Speed / GPS (km/h)"]
)
def test_a_unit_may_stand_beside_the_source(name):
    assert recognised([name])["speed"].unit == "km/h"


@pytest.mark.parametrize(
    ("channel", "own", "others"),
    [
        ("speed", "locationSpeed", "Engine Speed;Wheel Speed FL;SpeedLimit;Vertical velocity"),
        ("steering_wheel_angle", "LWI_Lenkradwinkel", "Steering Angle Rate;SteeringAngleCmd"),
        ("yaw_rate", "gyroRotationZ", "gyroRotationX;yaw_rate_offset;Target.RT_yaw_rate"),
        ("sideslip", "Correvit_slip_angle_COG_2", "Slip Angle Front;slip_angle_fl;Tire slip angle"),
    ],
)
def test_a_longer_name_mentions_a_channel_unless_it_is_another_quantity(channel, own, others):
    assert [name for name in (own, *others.split(";")) if mentions(name, channel)] == [own]
