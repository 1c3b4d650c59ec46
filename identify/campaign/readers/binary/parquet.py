"""Apache Parquet. A unit is in the column's name, or in its metadata under `unit`."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from identify.campaign.readers.recording import Column, Recording, Samples, as_floats, name_columns


def open_parquet(path: Path) -> Recording:
    fields = [field for field in pq.read_schema(path) if not pa.types.is_nested(field.type)]
    texts = {i for i, field in enumerate(fields) if not _is_number(field.type)}

    def read(columns: Sequence[Column]) -> list[Samples]:
        with pq.ParquetFile(path) as file:
            return [_samples(file.read([fields[c.index].name]).column(0), c) for c in columns]

    columns = name_columns((field.name for field in fields), map(_unit, fields), texts)
    return Recording(path, "Parquet", columns, read)


def _is_number(kind: pa.DataType) -> bool:
    return pa.types.is_primitive(kind) or pa.types.is_decimal(kind)


def _unit(field: pa.Field) -> str:
    if pa.types.is_timestamp(field.type) or pa.types.is_duration(field.type):
        return "s"
    return (field.metadata or {}).get(b"unit", b"").decode()


def _samples(cells: pa.ChunkedArray, column: Column) -> Samples:
    values = cells.to_numpy()
    return Samples(values.astype(np.str_) if column.is_text else as_floats(values))
