"""Cutting a log by a window and columns, and saving it in another format."""
