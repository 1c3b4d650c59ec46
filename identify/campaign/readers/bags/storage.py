"""The files of a bag: which topics they hold, and each topic's messages, still encoded."""

import io
import shutil
import sqlite3
from collections.abc import Callable, Collection, Generator, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory
from typing import IO, NamedTuple

from ruamel.yaml import YAML

from identify.campaign.limits import MAX_LOG_BYTES
from identify.campaign.readers.extras import require
from identify.campaign.sources import BAG_KEY, BAG_METADATA, locate
from identify.errors import InputError

ROS1_SIGNATURE = b"#ROSBAG V"
MCAP_SIGNATURE = b"\x89MCAP0\r\n"
SQLITE_SIGNATURE = b"SQLite format 3\0"
ZSTD_SIGNATURE = b"\x28\xb5\x2f\xfd"
MAX_METADATA_BYTES = 2**23
MAX_MESSAGE_BYTES = 2**26
BLOCK_BYTES = 2**20
_TABLES = "SELECT name FROM sqlite_master WHERE type = 'table'"
_TOPICS = "SELECT id, name, type, serialization_format FROM topics"
_DEFINITIONS = "SELECT topic_type, encoded_message_definition, encoding FROM message_definitions"
_MESSAGES = "SELECT topic_id, timestamp, data FROM messages WHERE topic_id IN ({})"


class Topic(NamedTuple):
    name: str
    type: str
    encoding: str
    """The encoding of its messages, by MCAP's names: ros1, cdr, json or protobuf."""
    definition: bytes = b""
    """The definition of its type. ROS 2 stores one only from Iron on, or in MCAP."""
    definition_format: str = ""


class BagMessage(NamedTuple):
    topic: Topic
    received: int
    """The time at which the recorder got it, in ns."""
    content: bytes


Messages = Generator[BagMessage, None, None]


class BagFile(NamedTuple):
    topics: list[Topic]
    messages: Callable[[Collection[str]], Messages]
    """The messages of the topics with these names."""


def bag_files(path: Path) -> list[Path]:
    """The files that hold a bag's messages. Those that its metadata name must lie beside that."""
    if not path.is_dir():
        return [path]
    metadata = locate(BAG_METADATA, path)
    if metadata.stat().st_size > MAX_METADATA_BYTES:
        raise InputError(
            f"{metadata}: over the limit of {MAX_METADATA_BYTES // 2**20} MiB. Name the bag's "
            ".db3 or .mcap file instead of its folder."
        )
    names = YAML(typ="safe").load(metadata)[BAG_KEY]["relative_file_paths"]
    # Early versions put the folder's name in front.
    return [locate(name, path) for name in dict.fromkeys(PureWindowsPath(n).name for n in names)]


@contextmanager
def open_bag_file(path: Path) -> Iterator[BagFile]:
    readers: dict[bytes, Callable[[Path], AbstractContextManager[BagFile]]] = {
        ROS1_SIGNATURE: _ros1,
        MCAP_SIGNATURE: _mcap,
        SQLITE_SIGNATURE: _sqlite,
    }
    with ExitStack() as stack:
        if _head(path).startswith(ZSTD_SIGNATURE):
            unpacked = Path(stack.enter_context(TemporaryDirectory()), "bag")
            with path.open("rb") as source, unpacked.open("wb") as target:
                _unpack(path, source, target, MAX_LOG_BYTES)
            path = unpacked
        head = _head(path)
        reader = next((read for start, read in readers.items() if head.startswith(start)), None)
        if reader is None:
            raise ValueError("it has no header of a bag")
        yield stack.enter_context(reader(path))


def _head(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(len(SQLITE_SIGNATURE))


def _unpack(path: Path, source: IO[bytes], target: IO[bytes], limit: int) -> None:
    for block in require("zstandard", path).ZstdDecompressor().read_to_iter(source, BLOCK_BYTES):
        target.write(block)
        if target.tell() > limit:
            raise InputError(
                f"{path}: unpacked, it is over the limit of {limit / 2**20:.0f} MiB. Make a bag of "
                "only the topics that are needed."
            )


def _plain(path: Path, topic: Topic, content: bytes) -> bytes:
    """A message's content. ROS 2 can compress each message by itself."""
    if topic.encoding != "cdr" or not content.startswith(ZSTD_SIGNATURE):
        return content
    _unpack(path, io.BytesIO(content), unpacked := io.BytesIO(), MAX_MESSAGE_BYTES)
    return unpacked.getvalue()


@contextmanager
def _ros1(path: Path) -> Iterator[BagFile]:
    library = require("rosbags.rosbag1", path)
    reader = library.Reader(path)
    try:
        reader.open()
    except library.ReaderError as error:
        raise InputError(
            f"{path}: the bag is truncated, or was not closed ({error}). Copy it again, or "
            "repair it with 'rosbag reindex'."
        ) from error
    topics = {
        c.id: Topic(c.topic, c.msgtype, "ros1", c.msgdef.data.encode(), "ros1msg")
        for c in reader.connections
    }

    def messages(names: Collection[str]) -> Messages:
        # An empty list would select every connection.
        if connections := [c for c in reader.connections if c.topic in names]:
            for connection, received, content in reader.messages(connections):
                yield BagMessage(topics[connection.id], received, content)

    with closing(reader):
        yield BagFile(list(topics.values()), messages)


@contextmanager
def _mcap(path: Path) -> Iterator[BagFile]:
    with path.open("rb") as file:
        file.seek(-len(MCAP_SIGNATURE), io.SEEK_END)
        if file.read() != MCAP_SIGNATURE:
            raise InputError(
                f"{path}: the file is truncated, or was not closed. Copy it again, or repair it "
                "with 'mcap recover'."
            )
        file.seek(0)
        reader = require("mcap.reader", path).make_reader(file, validate_crcs=True)
        summary = reader.get_summary()
        is_indexed = bool(summary and summary.chunk_indexes)
        if is_indexed:
            channels = [(summary.schemas.get(c.schema_id), c) for c in summary.channels.values()]
        else:
            every = reader.iter_messages(log_time_order=False)
            channels = list({c.id: (schema, c) for schema, c, _ in every}.values())
        topics = {
            c.id: Topic(c.topic, schema.name, c.message_encoding, schema.data, schema.encoding)
            if schema
            else Topic(c.topic, "", c.message_encoding)
            for schema, c in channels
        }

        def messages(names: Collection[str]) -> Messages:
            # The library reads only as far as it is asked to in this order, and in no other.
            for _, channel, message in reader.iter_messages(names, log_time_order=is_indexed):
                topic = topics[channel.id]
                yield BagMessage(topic, message.log_time, _plain(path, topic, message.data))

        yield BagFile(list(topics.values()), messages)


@contextmanager
def _sqlite(path: Path) -> Iterator[BagFile]:
    """A `.db3` file. rosbags puts its path into a URI unescaped, where %2e%2e would lead out."""
    with ExitStack() as stack:
        # As immutable, SQLite opens no other file and leaves none behind.
        address = f"{path.resolve().as_uri()}?immutable=1"
        journal = path.with_name(f"{path.name}-wal")
        if journal.is_file() and journal.stat().st_size:
            # The recorder was killed, and its last messages are still in the journal.
            copy = Path(stack.enter_context(TemporaryDirectory()), "bag")
            shutil.copyfile(path, copy)
            shutil.copyfile(locate(journal.name, path.parent), f"{copy}-wal")
            address = copy.as_uri()
        database = stack.enter_context(closing(sqlite3.connect(address, uri=True)))
        database.execute("PRAGMA trusted_schema = OFF")
        tables = {name for (name,) in database.execute(_TABLES)}
        if not {"topics", "messages"} <= tables:
            raise InputError(
                f"{path}: this SQLite database is not a ROS 2 bag. Export its table as CSV."
            )
        stored = database.execute(_DEFINITIONS) if "message_definitions" in tables else ()
        definitions = {kind: (text.encode(), form) for kind, text, form in stored}
        topics = {
            number: Topic(name, kind, encoding, *definitions.get(kind, ()))
            for number, name, kind, encoding in database.execute(_TOPICS)
        }

        def messages(names: Collection[str]) -> Messages:
            numbers = [number for number, topic in topics.items() if topic.name in names]
            query = _MESSAGES.format(", ".join("?" for _ in numbers))
            for number, received, content in database.execute(query, numbers):
                yield BagMessage(topics[number], received, _plain(path, topics[number], content))

        yield BagFile(list(topics.values()), messages)
