"""Why a signal did not pass."""
