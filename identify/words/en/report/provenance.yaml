heading: Provenance
made: vehid {version}, on the {engine} engine. MLflow run {run}.
