"""Maps of a user's own, with backgrounds."""

import base64
import io

from PIL import Image

from swissgames import garibaldi
from swissgames_widgets.core import background
from tests.support.outlet import upload

TEACHING = garibaldi.Map.built_in("teaching")
CAMERA = "Camera of the Muster family"


def jpeg(picture=None, orientation=1):
    """As a camera writes it, with its notes."""
    notes, written = Image.Exif(), io.BytesIO()
    notes.update({0x010F: CAMERA, 0x0112: orientation})
    (picture or Image.new("RGB", (16, 12), "teal")).save(
        written, "JPEG", exif=notes, comment=CAMERA, quality=90
    )
    return written.getvalue()


def picture_in(url):
    data = base64.b64decode(url.removeprefix("data:image/jpeg;base64,"))
    assert CAMERA.encode() not in data
    return Image.open(io.BytesIO(data))


def own_files(colour="teal"):
    """Of a new game on a copy of the teaching map."""
    picture = background.make((0, 0, 800, 600), upload(jpeg(Image.new("RGB", (16, 12), colour))))
    return {"map": upload(str(TEACHING)), "background": str(picture)}
