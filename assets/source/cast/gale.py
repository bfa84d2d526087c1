"""What shows the gale on the ridge: grass that it flattens, grass that it spares, and leaves that it carries."""
from cast.aseprite import Clip, Sheet
from cast.drawing import strip
from pixels import Pixels, new, paste, shift

FLAT = strip("""
    .............. .............. .............. ..............
    ....sr........ .............. .............. ..............
    ..s...rZ...... .ssrrr........ .............. ...ssr........
    ...srr..Z..... .....ZrrZZ.... sssrrrrZ...... .sr...rZZ.....
    .sr...ZY.X.=.. ssrrrZYX..X... ..ssrrrZZYX=.. ...srrZX.X=...
    ...ZYX=X=X=... ...ZYX=X=X==.. .srZYX=X=X==.. .srZYX=X=X==..
    ..=========... .==========... ===========... .==========...
    """)
UPRIGHT = strip("""
    ....... ..W.... .......
    ...z... .WyW... ....G..
    .z.e.z. ..W..z. .z.GyG.
    .e.d.e. .ed..e. .e..G..
    .dcd.d. ..dc.d. .d.ed..
    ..ccc.. ..ccc.. ..ccc..
    """)
LEAVES = strip("""
    .xw. ..x.
    xwwv .xw.
    .wv. .wv.
    """)


def _framed(art: Pixels) -> Pixels:
    return paste(new(16, 8), art, (16 - art.shape[1]) // 2, 7 - art.shape[0])


def _nodding(tuft: Pixels) -> Pixels:
    art = tuft.copy()
    art[:3] = shift(tuft, -1, 0)[:3]
    return art


def gale_sheets() -> dict[str, Sheet]:
    upright = [_framed(art) for tuft in UPRIGHT for art in (tuft, _nodding(tuft))]
    return {"gale_grass": Sheet({"flat": Clip([_framed(art) for art in FLAT]), "upright": Clip(upright),
                                 "leaf": Clip([_framed(art) for art in LEAVES])})}
