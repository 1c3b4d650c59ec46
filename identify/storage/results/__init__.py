"""The folders that commands write."""
