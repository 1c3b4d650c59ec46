"""A pandas DataFrame, read as a file with the same columns would be."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from identify.campaign.readers.recording import Column, Recording, Samples, name_columns


def open_frame(frame: pd.DataFrame, name: Path) -> Recording:
    """Open a DataFrame, called `name` in messages. A time index or a named one is a column."""
    is_timed = isinstance(frame.index, pd.DatetimeIndex | pd.TimedeltaIndex)
    if is_timed and frame.index.name is None:
        frame = frame.rename_axis("time")
    frame = frame.reset_index(drop=frame.index.name in (None, *frame.columns))
    series = [column.infer_objects() for _, column in frame.items()]
    units = ["s" if column.dtype.kind in "mM" else None for column in series]
    texts = {i for i, column in enumerate(series) if column.dtype.kind not in "biufmM"}

    def read(columns: Sequence[Column]) -> list[Samples]:
        return [Samples(_values(series[column.index], column)) for column in columns]

    return Recording(name, "DataFrame", name_columns(map(str, frame.columns), units, texts), read)


def frame_digest(frame: pd.DataFrame) -> str:
    """A SHA-256 of the frame's content, which takes the place of a file's."""
    rows = pd.util.hash_pandas_object(frame).to_numpy().tobytes()
    return hashlib.sha256(repr(list(frame.columns)).encode() + rows).hexdigest()


def _values(series: pd.Series, column: Column) -> np.ndarray:
    if column.is_text:
        return series.to_numpy().astype(np.str_)
    if series.dtype.kind == "M":
        series = series - pd.Timestamp(0, tz=series.dt.tz)
    if series.dtype.kind == "m":
        series = series / pd.Timedelta(seconds=1)
    return series.to_numpy(float, na_value=np.nan, copy=True)
