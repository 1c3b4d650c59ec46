heading: Provenance
made: Made by vehid {version}, on the {engine} engine.
tracked: MLflow run {run}.
untracked: This job was not tracked in MLflow.
