"""A log's columns as they are in the file, each with its time, for showing or saving them."""

from collections.abc import Sequence

from identify.campaign.ingest.mapping import Binding
from identify.campaign.ingest.timing import clock_column, in_seconds
from identify.campaign.readers.recording import Column, Recording, Samples


def read_with_time(
    recording: Recording, columns: Sequence[Column], timer: Binding | None
) -> dict[Column, Samples]:
    """Each column's samples. Their time is in s on the file's clock, or None if they have none.

    `timer` is the column of time, for a format whose columns have no clock of their own.
    """
    clocks = {column: clock_column(recording, column, timer) for column in columns}
    wanted = list(dict.fromkeys([*clocks, *filter(None, clocks.values())]))
    read = dict(zip(wanted, recording.read(wanted), strict=True))
    seconds = {
        stamps: in_seconds(read[stamps].values, stamps, timer)
        for stamps in set(clocks.values())
        if stamps and timer and timer.unit
    }
    timed = {}
    for column, stamps in clocks.items():
        samples, time = read[column], seconds.get(stamps) if stamps else None
        is_stamped = time is not None and len(time) == len(samples.values)
        timed[column] = samples._replace(time=time) if is_stamped else samples
    return timed
