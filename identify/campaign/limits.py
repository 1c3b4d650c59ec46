"""The sizes beyond which input is refused at once, before it can exhaust time or memory."""

MAX_LOG_BYTES = 8 * 2**30
MAX_WORKBOOK_BYTES = 2**27
"""A sheet is unpacked whole."""
MAX_LINE_CHARACTERS = 2**17
MAX_SAMPLES = 50_000_000
"""Of one channel, as logged."""
MAX_RUN_SECONDS = 6 * 3600.0
"""A run is resampled over its whole span, gaps included, so this bounds the resampled length."""
MAX_GAP_SECONDS = 60.0
"""In all, in a vehicle run that has more gaps than samples."""
MAX_INTERVAL = 2.5
"""In seconds, between the samples of a vehicle run's fastest channel."""
MAX_STEERED_INTERVAL, LONG_LOG = 0.75, 2000
"""The same for a steered run of so many samples: 1 kHz in milliseconds looks like 1 Hz."""
MIN_RUN_SECONDS = 0.1

MAX_CAMPAIGN_BYTES = 2**19
MAX_YAML_DEPTH = 20
MAX_YAML_VALUES = 100_000
"""With every alias expanded."""
MAX_PAYLOADS = 10
