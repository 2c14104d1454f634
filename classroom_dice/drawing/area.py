"""A rectangle in layout units, with the few ways of dividing it that screens and sheets need.

Along a line of text, `x` is its start and `end` its end.
"""

from classroom_dice.light_tuples import NamedTuple


class Area(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, x: float, y: float, w: float, h: float) -> "Area":
        return cls(x - w / 2, y - h / 2, w, h)

    @property
    def end(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    def inset(self, x: float, y: float | None = None) -> "Area":
        return Area.around(self.cx, self.cy, self.w - 2 * x, self.h - 2 * (x if y is None else y))

    def centred(self, w: float, h: float) -> "Area":
        return Area.around(self.cx, self.cy, w, h)

    def cut_top(self, h: float, gap: float = 0) -> tuple["Area", "Area"]:
        """The piece that is cut off, and the rest."""
        x, y, w, whole = self
        return Area(x, y, w, h), Area(x, y + h + gap, w, whole - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Area", "Area"]:
        x, y, w, whole = self
        return Area(x, y + whole - h, w, h), Area(x, y, w, whole - h - gap)

    def cut_start(self, w: float, gap: float = 0) -> tuple["Area", "Area"]:
        x, y, whole, h = self
        return Area(x, y, w, h), Area(x + w + gap, y, whole - w - gap, h)

    def cut_end(self, w: float, gap: float = 0) -> tuple["Area", "Area"]:
        x, y, whole, h = self
        return Area(x + whole - w, y, w, h), Area(x, y, whole - w - gap, h)

    def columns(self, count: int, gap: float = 0) -> list["Area"]:
        return self.shared([1] * count, gap)

    def rows(self, count: int, gap: float = 0) -> list["Area"]:
        h = (self.h - gap * (count - 1)) / count
        return [Area(self.x, self.y + index * (h + gap), self.w, h) for index in range(count)]

    def shared(self, weights: list[float], gap: float = 0) -> list["Area"]:
        """Columns whose widths are in the ratio of the weights."""
        scale = (self.w - gap * (len(weights) - 1)) / sum(weights)
        return [
            Area(self.x + sum(weights[:index]) * scale + index * gap, self.y, weight * scale, self.h)
            for index, weight in enumerate(weights)
        ]
