"""Accuracy: the one figure by which fits, held-out runs and exports are scored."""

import numpy as np


def accuracy(error: np.ndarray, signal: np.ndarray) -> float:
    """1 - RMS of the error / RMS of the signal: 1 for a perfect match, 0 for a model of zeros."""
    return float(1 - np.linalg.norm(error) / np.linalg.norm(signal))
