"""The first draft of a campaign file, from unmapped logs."""
