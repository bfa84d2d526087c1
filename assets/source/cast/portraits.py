"""Dialogue portraits: a mirrored face, shaded on the right, with one-sided details and a backdrop."""
from dataclasses import dataclass

from cast.drawing import inked
from cast.portrait_grids import HALVES
from pixels import Pixels, coords, darken, grid, mirror, new, outline, oval, paint, paste, recolor, shift, where

SIZE = 32


@dataclass(frozen=True)
class Detail:
    """A grid drawn at `x` and `y` after mirroring, with an outline of `edge` if it has one."""

    x: int
    y: int
    rows: str
    edge: str = ""


#: The colours of the backdrop's corners and of its disc.
BACKDROPS = {
    "hero": "jk", "keeper": "jk", "shopkeeper": "qr", "fisher": "wx", "sailor": "kl",
    "granny": "cd", "child": "ez", "farmer": "ij", "smith": "tu", "goblin_chief": "no",
    "mum": "hi", "goblin": "DE", "captain": "hi",
}

# Most faces redraw the right eye, so that both catch the light from the same side.
DETAILS = {
    "mum": [Detail(19, 17, "WWhK WihK"), Detail(24, 3, "..wv .wvu wvu.", "K")],
    "goblin": [Detail(20, 15, "W"), Detail(11, 15, "W"), Detail(27, 12, ".y yx")],
    "captain": [Detail(22, 0, "...wv .wwvv wvuu.", "K"), Detail(11, 15, "W"),
                Detail(14, 11, "KK........... ..KK......... ....KKKKKKKK. .....K221K... .....K211K... .....K111K... "
                               "......KKK....")],
    "goblin_chief": [Detail(10, 14, ".W"), Detail(19, 14, "WK"), Detail(20, 1, "..jj .jkj ijkj iji.")],
    "hero": [Detail(19, 17, "WWhK WhhK Wijh"), Detail(15, 28, "wvu vvu .uvu")],
    "keeper": [Detail(20, 16, "WKg"), Detail(18, 21, "......wx. on...poon .onn.ponn ..nnnonnm .....nnm.", "m")],
    "shopkeeper": [Detail(18, 14, "CCCCCC CCKKKK CKCCCC CCCCCC")],
    "fisher": [Detail(19, 16, "KKKK WWKh"), Detail(18, 23, ".n nC"), Detail(19, 12, "oooo CCCC"),
               Detail(19, 4, "..vW .vvw .Wv. .5.. 5...")],
    "sailor": [Detail(19, 15, "WWmK WmnK"), Detail(26, 18, ".y. y.x .w."), Detail(19, 21, ".m mp")],
    "granny": [Detail(18, 15, "Wlll"), Detail(20, 2, "...yx ..yxw qp...")],
    "child": [Detail(19, 16, "KWnnK CWnnK CnooK Copp")],
    "farmer": [Detail(19, 18, ".........yx ........yxy .......rxw. .....rr.... rrrrr......")],
    "smith": [Detail(19, 13, "WKhW"), Detail(22, 14, "A A"), Detail(26, 6, ".vv. vuvv uu.u .vu. ..u.", "K")],
}


def framed_face(name: str, colors: str, old_keys: str = "", new_keys: str = "") -> Pixels:
    """The face of `name`, with keys replaced, on a backdrop of two `colors`."""
    face = paste(new(SIZE, SIZE), mirror(HALVES[name]), 0, 1)
    x, _ = coords(face)
    solid = face > 0
    darken(face, solid & ~shift(solid, -2, 0) & (x >= SIZE // 2) & ~where(face, "mgtD1A"))
    face = inked(face)
    for detail in DETAILS[name]:
        art = grid(detail.rows)
        paste(face, outline(art, detail.edge) if detail.edge else art, detail.x, detail.y)
    backdrop = new(SIZE, SIZE, colors[0])
    paint(backdrop, oval(backdrop, 16, 16, 16, 15), colors[1])
    return paste(backdrop, recolor(face, old_keys, new_keys))


def portraits() -> dict[str, Pixels]:
    return {name: framed_face(name, BACKDROPS[name]) for name in HALVES}
