"""The anchor and the things that the hero hooks, opens and picks up."""
from cast.aseprite import Clip, Sheet, still
from cast.drawing import centered, inked, standing, strip
from pixels import Pixels, coords, grid, new, paint, paste, recolor, where

ANCHOR = grid("""
    .......WW5....
    ........W55...
    ....y...5.54..
    ....x......54.
    .W5.x......W4.
    W..5qWWWWWWW54
    5..4p444444543
    .43.w......43.
    ....w......43.
    ....v...4.43..
    ........443...
    .......432....
    """)
KEEN_FLUKES = grid("""
    .....llllk....
    .......lllkk..
    ........k.kkj.
    ...........kj.
    ...........lj.
    ..............
    ..............
    ...........ji.
    ...........ji.
    ........j.jji.
    .......kjjii..
    .....kjjii....
    """)
LINKS = strip("""
    .111. .....
    1WWW1 .111.
    5KKK4 5WW54
    14431 .111.
    .111. .....
    """)
POST_SOCKET = grid("""
    .54......43.
    554mmmmmm432
    .4444433332.
    """)
POST = grid("""
    ....yyyx....
    ...yW..xw...
    ...y....w...
    ...yx..xw...
    ..rsxxwwqp..
    .rsrr43rqqp.
    .prrrrqqqon.
    ..pooonnnm..
    ..qpoponnn..
    ..ssrsrqrq..
    ..rqrqqpqpr.
    ..pooonnnmq.
    ..qpoponnn.r
    .ppooonnnmm.
    """)
CHEST_BOX = grid("""
    yxpppyxxwoooxw
    xwoooxKKwonnwv
    xwpppwxwvoonwv
    xwoooooooonnwv
    wvnnnnnnnnnnvu
    """)
LID_SHUT, LID_AJAR, LID_RISING, LID_OPEN = strip("""
    .............. .............. .............. .yxqqqqqqppxw.
    .............. .............. .yxqqqqqqppxw. .xwnnnnnnnnwv.
    .............. .yxqqqqqqppxw. yxwpppyxpooxww .xwnoooooonwv.
    .............. yWxrrrqqqqpxxw xwwwwwxwwwwwvv .xwnoonnoonwv.
    .yxqqqqqqppxw. yxwppppppooxww .wnmmmmmmmmnv. .xwnnnnnnnnwv.
    yWxrrrqqqqpxxw xwwoooyxoonwwv .wnyxyWyyxynv. .wvmmmmmmmmvu.
    yxwppppppooxww wwvnnnxwnnnwvv xwxyWWyyWWyxwv xwmKKKKKKKKmwv
    xwwoooyxoonwwv .xyyWWWWWWyyx. xwyWyyWWyyWywv xwnmmmmmmmmnwv
    mmmmmmxwmmmmmm xyWWyyWWyyWWyx yxxxxxxxxxxwww yxxxxxxxxxxwww
    """)
COINS = strip("""
    ..yyx.. ...yx.. ...y... ..yx...
    .yWyxw. ..yWxw. ...W... .yxxw..
    yWxwxxw ..Wxxw. ...W... .yxww..
    yyxwyxw ..yxyw. ...y... .yxww..
    xyxwyxw ..yxyw. ...x... .xxww..
    .xxxxw. ..xxww. ...x... .xwwv..
    ..www.. ...ww.. ...w... ..wv...
    """)
HEARTS = strip("""
    ......... .wvv.vvv.
    ..vv.vv.. wWWvvvvvu
    .vWwvvvu. wWvvvvvvu
    .vwvvvvu. vvvvvvvuu
    ..vvvvu.. .vvvvvuu.
    ...vuu... ..vvvuu..
    ....u.... ...vuu...
    ......... ....u....
    """)
BRACKET = grid("WWwv Wwv. wv.. v...")
STARS = strip("""
    ..... ..W..
    ..W.. ..W..
    .WWW. WWWWW
    ..W.. ..W..
    ..... ..W..
    """)


def _post() -> Sheet:
    post = inked(standing(POST))
    x, y = coords(post)
    glint = []
    for band in (8, 12):
        lit = post.copy()
        paint(lit, where(post, "yxw54") & (abs(x + y - band) <= 1), "W")
        glint.append(lit)
    glint += [paste(post.copy(), star, 8, 0) for star in (*STARS, STARS[0])]
    rising = [inked(paste(standing(POST[:rows], lift=2), standing(POST_SOCKET))) for rows in (3, 6, 9, 12)]
    return Sheet({
        "idle": still(post),
        "glint": Clip([*glint, post], [70, 70, 70, 110, 70, 500]),
        "sunk": still(rising[0]),
        "rising": Clip(rising, [70, 70, 70, 70], once=True),
    })


def _chest() -> Sheet:
    def chest(lid: Pixels) -> Pixels:
        return inked(paste(standing(CHEST_BOX), standing(lid, lift=len(CHEST_BOX))))

    shining = paste(chest(LID_OPEN), LID_RISING[5:], 1, 6)
    opening = [chest(LID_AJAR), chest(LID_RISING), paste(shining.copy(), STARS[1], 2, 2),
               paste(shining.copy(), STARS[0], 9, 1), chest(LID_OPEN)]
    return Sheet({
        "closed": still(chest(LID_SHUT)),
        "opening": Clip(opening, [140, 90, 130, 130, 100], once=True),
        "open": still(chest(LID_OPEN)),
    })


def _target(inset: int) -> Pixels:
    frame = new(20, 20)
    for flip_x in (1, -1):
        for flip_y in (1, -1):
            paste(frame[::flip_y, ::flip_x], BRACKET, inset, inset)
    return inked(frame)


def _anchor() -> Sheet:
    """Of iron; with the smith's keen flukes; and with those in bell bronze."""
    keen = paste(ANCHOR.copy(), KEEN_FLUKES)
    metals = {"idle": ANCHOR, "keen": keen, "bronze": recolor(keen, "W5432yxwvqp", "yxwvuGvutvu")}
    return Sheet({name: still(inked(centered(art, 16, 16))) for name, art in metals.items()},
                 slices={"ring": (1, 6, 4, 4)})


def _chain() -> Sheet:
    face, edge = LINKS
    brass = ("W5431", "yxwvm")
    return Sheet({"face": still(face), "edge": still(edge),
                  "brass_face": still(recolor(face, *brass)), "brass_edge": still(recolor(edge, *brass))})


def object_sheets() -> dict[str, Sheet]:
    coins = [inked(centered(art, 10, 10)) for art in COINS]
    small, large = (inked(centered(art, 12, 12)) for art in HEARTS)
    return {
        "anchor": _anchor(),
        "chain": _chain(),
        "post": _post(),
        "chest": _chest(),
        "coin": Sheet({"spin": Clip(coins, [160, 90, 70, 90])}),
        "heart": Sheet({"idle": Clip([small, recolor(large, "uw", "vG"), small, large], [520, 110, 110, 160])}),
        "target": Sheet({"idle": Clip([_target(inset) for inset in (1, 2, 3, 2)], [160, 80, 160, 80])}),
    }
