"""CAN frames, and the values of a signal in them."""

from array import array
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from identify.campaign.readers.binary.dbc import is_j1939
from identify.campaign.readers.binary.value_tables import ValueLabel, is_quantity, without_codes
from identify.campaign.readers.recording import Samples

WORD_BITS = 64
J1939_FIRST_CODE = 0xFB
"""In J1939, a parameter whose highest byte is at least this is in error or not available."""


@dataclass
class CanFrames:
    """The frames of one identifier on one bus, packed so that millions fit in memory."""

    times: array = field(default_factory=lambda: array("d"))
    sizes: bytearray = field(default_factory=bytearray)
    payloads: bytearray = field(default_factory=bytearray)

    def append(self, time: float, payload: bytes) -> None:
        self.times.append(time)
        self.sizes.append(len(payload))
        self.payloads += payload

    def signals(self, message: Any) -> list[Any]:
        """The message's signals that occur. Multiplexed ones and those past its end may not."""
        numbers = (signal for signal in message.signals if signal.length <= WORD_BITS)
        return [signal for signal in numbers if self._carrying(message, signal).size]

    def read(self, message: Any, signal: Any) -> Samples:
        rows = self._carrying(message, signal)
        values = _physical(self._raw(signal, rows), message, signal)
        return Samples(values, np.array(self.times)[rows])

    def _carrying(self, message: Any, signal: Any) -> np.ndarray:
        """The indices of the frames that carry a signal."""
        rows = np.arange(len(self.sizes))
        if signal.multiplexer_signal and signal.multiplexer_ids:
            switch = message.get_signal_by_name(signal.multiplexer_signal)
            rows = self._carrying(message, switch)
            rows = rows[np.isin(self._raw(switch, rows), signal.multiplexer_ids)]
        return rows[np.frombuffer(self.sizes, np.uint8)[rows] >= _bytes_of(signal).stop]

    def _raw(self, signal: Any, rows: np.ndarray) -> np.ndarray:
        """A signal's unscaled values. cantools would misplace those that follow an overlap."""
        sizes = np.frombuffer(self.sizes, np.uint8)
        starts = (np.cumsum(sizes, dtype=np.int64) - sizes)[rows]
        cells = np.frombuffer(self.payloads, np.uint8)[starts[:, None] + _bytes_of(signal)]
        is_big = signal.byte_order == "big_endian"
        bits = np.unpackbits(cells, axis=1, bitorder="big" if is_big else "little")
        bits = bits[:, _first_bit(signal) % 8 :][:, : signal.length]
        packed = np.packbits(bits[:, ::-1] if is_big else bits, axis=1, bitorder="little")
        words = np.zeros((len(rows), WORD_BITS // 8), np.uint8)
        words[:, : packed.shape[1]] = packed
        if signal.is_float:
            with np.errstate(invalid="ignore"):  # A signalling NaN.
                return words.view(f"<f{signal.length // 8}")[:, 0].astype(float)
        spare = WORD_BITS - signal.length
        whole = words.view("<i8" if signal.is_signed else "<u8")[:, 0]
        return ((whole << spare) >> spare).astype(float)


def _first_bit(signal: Any) -> int:
    """Where a signal starts, counting each byte's bits in the signal's own order."""
    byte, bit = divmod(int(signal.start), 8)
    return 8 * byte + (7 - bit if signal.byte_order == "big_endian" else bit)


def _bytes_of(signal: Any) -> range:
    first = _first_bit(signal)
    return range(first // 8, (first + signal.length + 7) // 8)


def _physical(raw: np.ndarray, message: Any, signal: Any) -> np.ndarray:
    values, bits = raw * signal.scale + signal.offset, signal.length
    if is_j1939(message) and bits % 8 == 0 and signal.maximum is not None:
        values[(raw >= J1939_FIRST_CODE * 2 ** (bits - 8)) & (values > signal.maximum)] = np.nan
    labels = []
    for code, text in (signal.choices or {}).items():
        # Databases list a signed signal's codes either signed or unsigned.
        value = code - 2**bits if signal.is_signed and code >= 2 ** (bits - 1) else code
        labels.append(ValueLabel(value, value, str(text)))
    is_measured = is_quantity(signal.unit, signal.scale != 1, bits)
    return without_codes(values, raw, labels, is_measured, bits)
