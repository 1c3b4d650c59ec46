"""A bag as a recording. Each number in a message is a column, such as `/imu.angular_velocity.z`."""

import math
from array import array
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from identify.campaign.limits import MAX_SAMPLES
from identify.campaign.readers.bags.clocks import MessageTimes, message_times, reference_topic
from identify.campaign.readers.bags.messages import TopicDecoder
from identify.campaign.readers.bags.storage import BagMessage, Topic, bag_files, open_bag_file
from identify.campaign.readers.partial import PartialRecording
from identify.campaign.readers.recording import Column, Recording, Samples, name_columns
from identify.errors import InputError

FIRST_MESSAGES = 50
"""A topic's columns are the fields that so many of its first messages have."""
MAX_FIELDS = 1000
NOT_SIGNALS = (
    *("Image", "CompressedImage", "CameraInfo", "PointCloud", "PointCloud2", "LaserScan"),
    *("OccupancyGrid", "Path", "Marker", "MarkerArray", "TFMessage", "tfMessage"),
    *("Log", "DiagnosticArray", "ParameterEvent", "WriteSplitEvent"),
)
"""The types whose numbers are no signals over time. A list of transforms mixes many frames."""

Decoders = Callable[[Topic], TopicDecoder]


class TopicSurvey(NamedTuple):
    """What a topic's first messages show."""

    units: dict[str, str | None]
    """The unit of each field, by its path."""
    times: MessageTimes


class TopicData(NamedTuple):
    times: MessageTimes
    values: dict[str, np.ndarray]
    """Each field's values by its path, with NaN where a message lacks it."""


def open_bag(path: Path) -> Recording:
    files = bag_files(path)
    decoders = cache(partial(TopicDecoder, bag=path))
    surveys, left_out, encodings = _survey(files, decoders)
    reference = reference_topic({name: survey.times for name, survey in surveys.items()})
    found = [(name, field) for name in sorted(surveys) for field in surveys[name].units]

    def read(columns: Sequence[Column]) -> list[Samples]:
        wanted = [found[column.index] for column in columns]
        fields: dict[str, set[str]] = {reference: set()} if reference else {}
        for name, field in wanted:
            fields.setdefault(name, set()).add(field)
        topics = _collect(path, _messages(files, fields), fields, decoders)
        clock = topics[reference].times if reference else None
        times = {name: message_times(data.times, clock) for name, data in topics.items()}
        orders = {name: np.argsort(time, kind="stable") for name, time in times.items()}
        times = {name: time[orders[name]] for name, time in times.items()}
        return [Samples(topics[n].values[field][orders[n]], times[n]) for n, field in wanted]

    names = (f"{name}.{field}" for name, field in found)
    columns = name_columns(names, (surveys[name].units[field] for name, field in found))
    kind = "ROS 1 bag" if "ros1" in encodings else "ROS 2 bag" if "cdr" in encodings else "MCAP"
    return PartialRecording(
        path, kind, columns, read, is_timed=True, has_groups=True, left_out=left_out
    )


def _survey(
    files: Sequence[Path], decoders: Decoders
) -> tuple[dict[str, TopicSurvey], dict[str, str], set[str]]:
    """The topics that can be read, the reason for each that cannot, and the encodings."""
    surveys, left_out, encodings = dict[str, TopicSurvey](), dict[str, str](), set[str]()
    for file in files:
        with open_bag_file(file) as bag:
            for topic in bag.topics:
                encodings.add(topic.encoding)
                if not _holds_signals(topic) or topic.name in surveys or topic.name in left_out:
                    continue
                with closing(bag.messages([topic.name])) as messages:
                    first = list(islice(messages, FIRST_MESSAGES))
                try:
                    if first:
                        surveys[topic.name] = _survey_topic(first, decoders)
                except InputError as error:
                    if isinstance(error.__cause__, ImportError):
                        raise
                    left_out[topic.name] = str(error)
    return surveys, left_out, encodings


def _holds_signals(topic: Topic) -> bool:
    name = topic.type.replace(".", "/").rpartition("/")[2]
    return name not in NOT_SIGNALS and "/srv/" not in topic.type


def _survey_topic(first: Sequence[BagMessage], decoders: Decoders) -> TopicSurvey:
    try:
        decoded = [decoders(message.topic).decode(message.content) for message in first]
    except InputError:
        raise
    except Exception as error:  # One topic of an odd type must not bar the others.
        cause = " ".join(str(error).split())[:100]
        raise InputError(
            f"cannot be decoded as {first[0].topic.type} ({cause}). Export it as CSV."
        ) from error
    fields = dict.fromkeys(field for _, numbers in decoded for field in numbers)
    if len(fields) > MAX_FIELDS:
        raise InputError(f"has over {MAX_FIELDS} fields. Export those that are needed as CSV.")
    received = np.array([message.received / 10**9 for message in first])
    return TopicSurvey(
        {field: decoders(first[0].topic).unit(field, fields) for field in fields},
        MessageTimes(received, np.array([stamp for stamp, _ in decoded])),
    )


def _messages(files: Sequence[Path], names: Collection[str]) -> Iterator[BagMessage]:
    for file in files:
        with open_bag_file(file) as bag:
            yield from bag.messages(names)


def _collect(
    path: Path,
    messages: Iterable[BagMessage],
    fields: Mapping[str, Collection[str]],
    decoders: Decoders,
) -> dict[str, TopicData]:
    """The wanted `fields` of each topic, in the order of receipt."""
    rows = {name: array("d") for name in fields}
    for count, (topic, received, content) in enumerate(messages):
        if count == MAX_SAMPLES:
            raise InputError(f"{path}: over the limit of {MAX_SAMPLES} messages. Split it.")
        stamp, numbers = decoders(topic).decode(content)
        values = (numbers.get(field, math.nan) for field in fields[topic.name])
        rows[topic.name].extend((received / 10**9, stamp, *values))
    topics = {}
    for name, flat in rows.items():
        table = np.array(flat).reshape(-1, len(fields[name]) + len(MessageTimes._fields))
        receipts, stamps, *columns = table[np.argsort(table[:, 0], kind="stable")].T
        by_field = dict(zip(fields[name], columns, strict=True))
        topics[name] = TopicData(MessageTimes(receipts, stamps), by_field)
    return topics
