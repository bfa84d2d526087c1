"""Slimes: a dome that keeps its volume as it squashes and stretches."""
from dataclasses import dataclass

from cast.aseprite import Clip, Sheet
from cast.drawing import inked, spinning, strip
from pixels import Pixels, coords, grid, new, outline, oval, paint, paste, recolor, shift

MOODS = ("mean", "blink", "bite", "dazed")
LARGE_FACES = strip("""
    KK....KK ........ KK....KK K......K
    WWK..KWW KK....KK WWK..KWW .KK..KK.
    .WK..KW. .KK..KK. .KKKKKK. K......K
    ..KKKK.. ..KKKK.. KWKWWKWK ...KK...
    .KWKKWK. .KWKKWK. KKKuuKKK ..KuuK..
    ........ ........ .KWvvWK. ........
    """)
SMALL_FACES = strip("""
    KK..KK ...... KK..KK K....K
    WK..KW KK..KK WK..KW .K..K.
    ..KK.. ..KK.. .WKKW. K.KK.K
    ...... ...... .KuuK. ......
    """)


@dataclass(frozen=True)
class Slime:
    frame: int
    width: int
    height: int
    faces: list[Pixels]

    def pose(self, stretch: float = 1, mood: str = "mean", lift: int = 0, lean: float = 0) -> Pixels:
        """`lean` moves the top sideways by that many pixels."""
        art = new(self.frame, self.frame)
        x, y = coords(art)
        half, height = min(self.width / stretch ** .7, self.frame - 2) / 2, self.height * stretch
        middle, floor = self.frame / 2, self.frame - 1 - lift
        up = (floor - y - .5) / height
        across = (x + .5 - middle - lean * up) / half
        body = (across ** 2 + ((up - .3) / (.7 - (up < .3) * (.36 if lift else .2))) ** 2 <= 1) & (up > 0)
        paint(art, body, "F")
        paint(art, body & shift(body, 1, 1) & ~shift(body, 2, 3) & (across < .3) & (up > .4), "G")
        paint(art, body & ~shift(body, -2, -2), "E")
        paint(art, body & ~shift(body, 0, -1), "D")
        paint(art, body & shift(body, -1, -1) & ~shift(body, -2, -2) & (across > .5) & (up < .4), "G")
        if mood:
            face = self.faces[MOODS.index(mood)]
            top = min(round(floor - height * .62), floor - len(face))
            paste(art, face, round(middle - face.shape[1] / 2 + lean / 2), top)
        paste(art, grid("WW"), round(middle - half * .45 + lean), round(floor - height * .84))
        return inked(art * body)

    def splat(self, spread: float) -> Pixels:
        art = new(self.frame, self.frame)
        middle = self.frame / 2
        puddle = oval(art, middle, self.frame - 3, self.width * (.75 - spread / 2), 2.2 - spread)
        paint(art, puddle, "F")
        paint(art, puddle & ~shift(puddle, 0, -1), "E")
        for side, rise in ((-1, .5), (-.45, 1.1), (.4, 1.3), (1, .7)):
            height = 3 + rise * self.height * 4 * spread * (1.05 - spread)
            paste(art, grid("GF FE" if spread < .8 else "G"),
                  round(middle - 1 + side * spread * (middle - 2)), round(self.frame - 2 - height))
        return outline(art, "D", pad=False)

    def sheet(self) -> Sheet:
        pose = self.pose
        hot = [recolor(pose(.62, "bite", lean=lean), "DEFG", "tuvw") for lean in (-1, 1)]
        return Sheet({
            "idle": Clip([pose(), pose(.9), pose(), pose(1.08), pose(1, "blink")], [260, 200, 160, 200, 120]),
            "walk": Clip([pose(.8), pose(1.2, lift=1), pose(1.05, lift=3), pose(1.1, lift=1)], [160, 90, 120, 80]),
            "wind_up": Clip([pose(.82), pose(.68, "bite"), *hot, *hot], [100, 100, 70, 70, 70, 70], once=True),
            "attack": Clip([pose(1.4, "bite", 1), pose(1.2, "bite", 5), pose(1, "bite", 7), pose(1.25, "bite", 3),
                            pose(.62, "blink"), pose(.9)], [60, 70, 110, 70, 110, 90], once=True),
            "hurt": Clip([pose(1.25, "dazed", lean=3), pose(.78, "dazed", lean=-2)], [120, 140], once=True),
            "held": Clip([pose(1.35, "dazed", 2, lean) for lean in (-2, 0, 2, 0)], 80),
            "dazed": Clip([pose(stretch, "dazed", lean=lean)
                           for stretch, lean in ((.85, -3), (.72, -1), (.85, 3), (.72, 1))], 160),
            "flying": Clip(spinning(pose(1.2, "dazed", 2)), 55),
            "death": Clip([pose(1.35, "dazed"), pose(.55, "dazed"), *map(self.splat, (.35, .65, .95))], 90, once=True),
        })


def slime_sheets() -> dict[str, Sheet]:
    return {"slime": Slime(24, 16, 12, LARGE_FACES).sheet(), "small_slime": Slime(16, 10, 7, SMALL_FACES).sheet()}
