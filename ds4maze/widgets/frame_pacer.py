"""Says when frames are due while a picture moves. It does no I/O, and is told the time."""

EARLY_S = 0.001  # a frame may be drawn this long before it is due, which saves waking twice


class FramePacer:
    """Keeps a steady beat while the picture moves, however late each frame is and whatever is drawn between them."""

    def __init__(self) -> None:
        self.due_s: float | None = None  # of the next frame. While the picture is still, there is none

    def is_due(self, now_s: float) -> bool:
        return self.due_s is not None and now_s >= self.due_s - EARLY_S

    def is_between_frames(self, now_s: float) -> bool:
        """Whether a frame is on its way, but not yet due."""
        return self.due_s is not None and not self.is_due(now_s)

    def note_frame(self, now_s: float, frame_s: float | None) -> None:
        """`frame_s` is the time from one frame to the next if this one was moving, and otherwise None."""
        if frame_s is None:
            self.due_s = None
        elif self.due_s is None or now_s > self.due_s + frame_s / 2:  # beats that were missed are not made up for
            self.due_s = now_s + frame_s
        elif self.is_due(now_s):
            self.due_s += frame_s
