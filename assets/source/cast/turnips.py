"""The prize turnip that the Drop rolls about, and the pot that wants it."""
from cast.aseprite import Clip, Sheet, still
from cast.warp import bent, turned
from pixels import Pixels, coords, grid, new, outline, oval, paint, paste, recolor, rounded, stroke
from scenery.props.fire import FRAMES, smoke

ROSETTE = outline(grid(".xyx. xyWyx .xyx. .v.v. .u.u."), "m")
ARROW = outline(grid("....W.... ....WW... WWWWWyW.. WyyyyyyW. yyyyyyyyx xxxxxxxw. wwwwxxw.. ....xw... ....w...."), "K")


def _turnip(breeze: float = 0, size: float = 1, degrees: float = 0) -> Pixels:
    art, top = new(40, 40), new(40, 40)
    middle = 38 - 10 * size
    for dx, rise in ((-7, 15), (7, 14), (0, 18)) if degrees == 0 else ((-4, 12), (4, 12)):
        tip = (20 + (dx + breeze) * size, middle - rise * size)
        rounded(top, stroke(top, [(20, middle - 8 * size), tip], 2) | oval(top, *tip, 3.2 * size, 3.6 * size),
                "cffys", 1)
        paint(top, stroke(top, [(20, middle - 8 * size), tip]), "F")
    paste(art, turned(top, degrees, (20, middle)))
    bulb = oval(art, 20, middle, 11.5 * size, 10 * size)
    rounded(art, bulb, "45sWW", 3)
    x, y = coords(art)
    crown = turned(new(40, 40, "K") * (y < middle - 1 + abs(x % 6 - 3) * .6), degrees, (20, middle)) > 0
    art[bulb & crown] = recolor(art, "45sW", "DEFG")[bulb & crown]
    return paste(art, ROSETTE, 22, 26) if size == 1 and degrees == 0 else art


def _turnip_sheet() -> Sheet:
    whole, rolling = _turnip(), [_turnip(degrees=22 + 45 * turn) for turn in range(8)]
    return Sheet({"idle": Clip([_turnip(breeze) for breeze in (0, 1, 2, 1)], 280),
                  "roll": Clip(rolling, 45), "roll_back": Clip(rolling[::-1], 45),
                  "wobble": Clip([bent(whole, tall, lean) for tall, lean in ((.8, 0), (1.1, 4), (.96, -3), (1, 2))], 70,
                                 once=True),
                  "grow": Clip([_turnip(size=size) for size in (.3, .45, .65, .85)] + [bent(whole, 1.12)], 95,
                               once=True)})


def _pot(frame: int, full: bool = False, splash: int = 0) -> Pixels:
    art = new(32, 44)
    for x in (3, 29):
        rounded(art, oval(art, x, 35, 2, 2.5), "vwxyy", 1)
    rounded(art, oval(art, 16, 36, 12.5, 7), "11234", 2)
    rounded(art, oval(art, 16, 33, 12.5, 6.5), "23455", 1)
    paint(art, oval(art, 16, 33, 10, 4.6), "m")
    paint(art, oval(art, 16, 34, 9.5, 3.6), "w")
    for index, (x, y) in enumerate(((10, 33), (18, 35), (20, 32))):
        paste(art, grid(("x", ".y. y.y", ".y. yxy", ".")[(frame + index) % FRAMES]), x, y)
    if full:
        paste(art, _turnip(frame % 2, .7)[:33], -4, 3 + frame // 2)
    if splash:
        for x, share, size in ((5, .5, 2), (11, .9, 2.6), (17, .6, 2), (22, 1, 2.4), (27, .4, 1.6)):
            rounded(art, oval(art, x, 29 - splash * share, size, size * 1.2), "vwxyy", 1, "u")
    return art if full or splash else paste(art, smoke(12, 22, frame, "5WW"), 10, 8)


def turnip_sheets() -> dict[str, Sheet]:
    return {"prize_turnip": _turnip_sheet(), "roll_arrow": Sheet({"idle": still(ARROW)}),
            "stewpot": Sheet({"empty": Clip([_pot(frame) for frame in range(FRAMES)], 180),
                              "splash": Clip([_pot(0, True, height) for height in (6, 18, 14, 4)], 90, once=True),
                              "full": Clip([_pot(frame, True) for frame in range(FRAMES)], 260)})}
