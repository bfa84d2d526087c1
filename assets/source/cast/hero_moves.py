"""Mina's roll, her stance with a load, her flight to a post, and her teeter on an edge."""
import numpy as np

from cast.aseprite import Clip
from cast.drawing import inked, standing, strip
from cast.figure import ROWS, Figure, View, facing, stack
from pixels import Pixels, flip, grid, shift

BALL = grid("""
    ...yyyxx...
    ..yWyxxxw..
    .yxxxxxxww.
    yyywwwwwwxw
    .nKKCCBnnv.
    .CCCCBuvvu.
    .oCBjjiiihh
    onCBjiiiihh
    onoghiiihhg
    .nn.hhhhhg.
    ....gggg...
    """)
# Everything but the head and the legs, in the three views.
HAUL = strip("""
    ....uvvvvvuu.... ......vvvvuuvv.. ....uvvvvvuuCB..
    ...jjiivuihhh... ..CCjjjiiihh.u.. ...jiiiivuhhh...
    ....iiCCBBhg.... ..BBhhiiiihh.... ...Cgiiiuhh.....
    .....hgggg1..... ......hhhhhg.... .....hhhhhg.....
    """)
STRIDES = [strip(text) for text in (
    "....oon..nn..... ....oon....nn... ....oon..nn.....",
    "....on....on.... ......oon.n..... ....on....on....",
    ".....on..onn.... .....nn...oon... .....on..onn....",
)]
FLIGHTS = [strip(text) for text in ("""
    ...vuvvvvvuu.v.. .CCjjjvvvuuvv.v. ..C.uvvvvvuu.B..
    ....jjivuihh.... .BBiiiiiiihhhon. ..jjiiivuhhhh...
    .....jiuiih..... .......hhhhhgnn. .....iivuhh.....
    ......CCBB...... ................ ......huhg......
    ................ ................ ......onon......
    """, """
    ..v.uvvvvvuuv... .CCjjjvvvuu.vv.. ..C.uvvvvvuu.B..
    ....jjivuihh.... .BBiiiiiiihhhnn. ..jjiiivuhhhh...
    .....jiuiih..... .......hhhhhgon. .....iiuvhh.....
    ......CCBB...... ................ ......hhug......
    ................ ................ ......onon......
    """)]
FLAILS = [strip(text) for text in ("""
    .CB............. ..............C. .CB.............
    ..jiuvvvvvuu.... .....vvvvuuvjhB. ..jiuvvvvvuu....
    ....ijivuihhhh.. ..Cjjjiiihh..... ....ijiivuhhhh..
    .....iiuiih..CB. ......iiiihh.... .....iiiuhh..CB.
    .....hhhhhon.... .......hhhhhon.. .....hhhhhon....
    .....on......... .......on....... .....on.........
    """, """
    .............CB. .C.............. .............CB.
    ....uvvvvvuuhh.. .Bjj.vvvvuuv.... ....uvvvvvuuhh..
    ..jjijivuihh.... ....jjiiihhhhB.. ..jjijiivuhh....
    .CB..iiuiih..... ......iiiihh.... .CB..iiiuhh.....
    ....onhhhhg..... .....onhhhhg.... ....onhhhhg.....
    .........on..... ........on...... .........on.....
    """)]


def _roll(direction: str) -> list[Pixels]:
    turns = [inked(standing(np.rot90(BALL, turn))) for turn in (0, 1, 2, 3, 0)]
    return [flip(frame) for frame in turns] if direction in ("right", "up") else turns


def _haul(head: Pixels, view: View, stride: int) -> Pixels:
    lean = 1 if view is View.LEFT else 0
    return stack(standing(STRIDES[stride][view]), shift(head, lean, int(stride != 1)), standing(HAUL[view], lift=1))


def move_clips(figure: Figure) -> dict[str, Clip]:
    clips = {}
    for direction, view in ROWS.items():
        head = figure.head(view)
        hauls = [_haul(head, view, stride) for stride in (0, 1, 2, 1)]
        flights = [stack(shift(head, -1 if view is View.LEFT else 0, 0), standing(art[view])) for art in FLIGHTS]
        flails = [stack(shift(head, sway, 0), standing(art[view])) for sway, art in zip((-1, 1), FLAILS)]
        clips[f"roll_{direction}"] = Clip(_roll(direction), 55)
        clips[f"carry_{direction}"] = Clip(facing(direction, hauls), 150)
        clips[f"brace_{direction}"] = Clip(facing(direction, hauls[1:2]))
        clips[f"fly_{direction}"] = Clip(facing(direction, flights), 70)
        clips[f"teeter_{direction}"] = Clip(facing(direction, flails), 90)
    return clips
