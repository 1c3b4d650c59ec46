"""A Matplotlib figure that a notebook shows without pyplot."""

import io

import matplotlib.figure


class Picture(matplotlib.figure.Figure):
    def _repr_png_(self) -> bytes:
        image = io.BytesIO()
        self.savefig(image, format="png", dpi=90)
        return image.getvalue()
