"""`vehid ui`"""

from identify.commands.common.options import Options

HELP = """
Open the MLflow dashboard, for this machine only.

Usage: vehid ui [port=5000] [tracking.uri=URI]

Example:
  vehid ui port=5050
"""


def run(options: Options) -> None:
    from identify.tracking.dashboard import serve_dashboard
    from identify.tracking.settings import TrackingSettings

    tracking, port = options.get("tracking", TrackingSettings), options.get("port", int)
    serve_dashboard(tracking, port, _announce)


def _announce(address: str) -> None:
    print(f"The dashboard is at {address} (Ctrl-C stops it)", flush=True)
