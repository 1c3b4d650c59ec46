"""`vehid serve`"""

from contextlib import suppress
from importlib.util import find_spec
from urllib.parse import urljoin

from identify.commands.common.options import Options
from identify.errors import InputError

HELP = """
Run the job service: upload a campaign, follow its fit, and fetch the report or an export.

Usage: vehid serve [port=8000] [key=value ...]

It makes a token and prints the link with it. VEHID_TOKEN sets one of your own.

  port=N             0 takes any free one
  host=ADDRESS       default: 127.0.0.1; any other needs a token in VEHID_TOKEN
  names=[A,B]        host names by which clients reach it; these need a token too
  folder=DIR         or out=DIR: for uploads and results; default: vehid-jobs/
  executor=NAME      local (the default) or slurm; see slurm.partition, .account, .qos and .cpus
  limits.at_once=N   also limits.minutes, .memory_gb, .upload_mb and more
  dashboard=URL      MLflow's address, for the links to runs; default: that of 'vehid ui'
  tracking.uri=URI   default: MLFLOW_TRACKING_URI, or mlruns/ in the working folder
  --cfg job          print every option and its value

Example:
  vehid serve port=8080 limits.at_once=4
"""
EXTRA = ("fastapi", "fastapi_offline", "psutil", "python_multipart", "submitit", "uvicorn")


def run(options: Options) -> None:
    if missing := [module for module in EXTRA if not find_spec(module)]:
        raise InputError(
            f"The service needs {missing[0]}, which is not installed. Install vehid with its "
            "extra 'service': pip install \".[service]\" in its folder."
        )
    from identify.presets import presets
    from identify.service.server import serve
    from identify.service.settings import GROUPS, ServiceSettings

    values = options.values | {"folder": options.path("out") or options.required("folder")}
    settings = Options(values).settings(ServiceSettings)
    with suppress(KeyboardInterrupt):
        serve(settings, {group: presets(group) for group in GROUPS}, _announce)


def _announce(link: str) -> None:
    print(f"Serving at {link} (its API: {urljoin(link, '/docs')}; Ctrl-C stops it)", flush=True)
