"""The catalogue of all translated text: `LANGUAGE/**/SECTION.yaml`, keyed `section.key`."""
