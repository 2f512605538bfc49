"""Colours, drawings and plain shapes, written as SVG."""

from assets_src.drawing import Drawing, Palette, Shape
from assets_src.themes import Colour
from game.layout.geometry import Size


def css(colour: Colour) -> str:
    return f"#{colour[0]:02x}{colour[1]:02x}{colour[2]:02x}"


def opacity(colour: Colour) -> float:
    return colour[3] / 255 if len(colour) == 4 else 1.0


def mix(start: Colour, end: Colour, share: float) -> tuple[int, int, int]:
    red, green, blue = (round(start[i] + (end[i] - start[i]) * share) for i in range(3))
    return red, green, blue


def paint(role: str, colour: Colour) -> str:
    """The attributes that give `role`, "fill" or "stroke", this colour."""
    solid = f'{role}="{css(colour)}"'
    return f'{solid} {role}-opacity="{opacity(colour):.3f}"' if len(colour) == 4 else solid


def placed(drawing: Drawing, palette: Palette, x: float, y: float, scale: float) -> str:
    """A drawing with its origin at a point. `scale`, in pixels to a unit, decides its detail."""
    fills = {name: paint("fill", colour) for name, colour in palette.items()}
    fills[""] = 'fill="none"'
    pieces: list[str] = []

    def write(parts: Drawing) -> None:
        for part in parts:
            if isinstance(part, Shape):
                pieces.append(f'<path d="{part.path}" {fills[part.fill]}')
                if part.line:
                    line = paint("stroke", palette[part.line])
                    pieces.append(f' {line} stroke-width="{part.weight:g}"')
                pieces.append("/>")
            elif scale >= part.least_scale:
                pieces.append(f'<g transform="{part.transform}">' if part.transform else "<g>")
                write(part.parts)
                pieces.append("</g>")

    write(drawing)
    return f'<g transform="translate({x:g} {y:g}) scale({scale:g})">{"".join(pieces)}</g>'


def rounded_box(size: Size, inset: float, radius: float, attributes: str) -> str:
    """A rectangle `inset` inside one of this size and corner radius."""
    width, height = max(0.0, size[0] - 2 * inset), max(0.0, size[1] - 2 * inset)
    return (
        f'<rect x="{inset:g}" y="{inset:g}" width="{width:g}" height="{height:g}" '
        f'rx="{max(0.0, radius - inset):g}" {attributes}/>'
    )


def downward_blend(name: str, height: int, top: Colour, bottom: Colour) -> str:
    """Defines the paint `url(#name)`."""
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{css(colour)}" stop-opacity="{opacity(colour):.3f}"/>'
        for offset, colour in enumerate((top, bottom))
    )
    return (
        f'<defs><linearGradient id="{name}" gradientUnits="userSpaceOnUse" '
        f'x1="0" y1="0" x2="0" y2="{height}">{stops}</linearGradient></defs>'
    )
