"""Size limits. Larger input is refused at once, before it can exhaust time or memory."""

MAX_LOG_BYTES = 8 * 2**30
MAX_WORKBOOK_BYTES = 2**27  # Lower, because a sheet is unpacked whole.
MAX_LINE_CHARACTERS = 2**17
MAX_SAMPLES = 50_000_000  # Per channel, as logged.
MIN_SAMPLES = 2  # Per channel: the fewest that have a sample interval.

MAX_RUN_SECONDS = 6 * 3600.0  # Gaps included, since a run is resampled over its whole span.
MIN_RUN_SECONDS = 0.1
MAX_GAP_SECONDS = 60.0  # Total of the gaps in a vehicle run that is more than half gap.
MAX_INTERVAL = 2.5  # s between the samples of a vehicle run's fastest channel.
# A long steered run has a tighter limit, because 1 kHz in milliseconds looks like 1 Hz.
MAX_STEERED_INTERVAL, LONG_LOG_SAMPLES = 0.75, 2000

MAX_CAMPAIGN_BYTES = 2**19
MAX_YAML_DEPTH = 20
MAX_YAML_VALUES = 100_000  # Counted with every alias expanded.
MAX_PAYLOADS = 10
