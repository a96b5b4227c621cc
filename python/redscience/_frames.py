"""Positions as arrays of pixels, for ``rgb_array``."""

import io

import numpy as np
from numpy.typing import NDArray

from redscience import State

# The renderer takes the first that is installed, and its own idea of `sans-serif` may not be.
_FONTS = "text { font-family: 'DejaVu Sans', Arial, Helvetica, 'Liberation Sans', 'Noto Sans', sans-serif }"


class Camera:
    """Draws positions, all at the size of the first, as a video needs."""

    def __init__(self) -> None:
        self._size: tuple[int, int] | None = None

    def frame(self, state: State) -> NDArray[np.uint8]:
        # Only this mode needs them.
        from PIL import Image, ImageOps
        from resvg_py import svg_to_bytes

        png = svg_to_bytes(svg_string=state.svg(), background="white", style_sheet=_FONTS)
        picture = Image.open(io.BytesIO(png)).convert("RGB")
        self._size = self._size or picture.size
        return np.array(ImageOps.pad(picture, self._size, color="white"))
