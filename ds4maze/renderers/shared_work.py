"""What the pixels renderer paints and sends only once for all the boards of a family, in rooms of one size."""

from ds4maze.graphics.brush import Medium
from ds4maze.renderers.camera import Camera
from ds4maze.renderers.paintings import Paintings
from ds4maze.renderers.rim import Rim


class SharedWork:
    """A board that is of no family has one to itself."""

    def __init__(self, camera: Camera, medium: Medium) -> None:
        self.paintings = Paintings(camera, medium)
        self.rim = Rim(camera.board, camera.room, camera.rim, medium.palette) if camera.rim else None
