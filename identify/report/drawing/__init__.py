"""Draws a `Figure`: for a page's script, as a PNG file, or with Matplotlib for a notebook."""
