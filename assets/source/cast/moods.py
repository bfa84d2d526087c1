"""The main speakers' other faces, which a line asks for with a tag such as `#portrait:mina_happy`."""
from dataclasses import dataclass

from cast import bellback, gurt
from cast.drawing import strip
from cast.portraits import DETAILS, SIZE, portraits
from pixels import Pixels, grid, mirror, outline, paste

MOODS = ("happy", "sad", "angry", "shocked", "wry")


@dataclass(frozen=True)
class Faces:
    """Left halves, in the order of `MOODS`, that are mirrored onto a portrait from the row `top` down."""

    portrait: str
    top: int
    halves: str
    #: The portrait's last detail is a pipe or an eye patch, and goes on top again.
    wears: bool = False


GOBLIN_EYES = """
    .zzzzzzz. .zzzzccz. .cczzzzz. .zcccczz.
    .zccczzz. .zccczzz. .zKKKzzz. .zKKKKzz.
    .zzzzzzz. .zzKKKzz. .zzKKKKz. .KWWWWKz.
    .zKKKzzz. .zKyKWzz. .KyyKKKz. .KWWKWKz.
    .KzzzKzz. .KyyKKzz. .KyyKyzz. .KWWWWKz.
    .zzzzzzz. .zlkxzzz. .zeeezzz. .zKKKKzz.
    .GGzzzz.. ..k...... ......... .........
"""

FACES = {
    "mina": Faces("hero", 15, """
        ........ .CCCnnC. .KKCCCC. .CKKKCC. ........
        CCCCCCCC CnnnCCCC CCKKKCCC CKWWWKCC CCCCCCCC
        CCKKKCCC CKKKKCCC CWWhKKCC CWWhWWCC CKKKKKCC
        CKCCCKCC CWhWKCCC CWhhKCCC CWWKWWCC CWWhKCCC
        CCCCCCCC CWijhCCC CCBBCCCC CBWWWBCC CBBBBCCC
        GGG..... .lk..... ........ CCCC.... CC......
        .GG..... .k...... ........ .C...... .C......
        ....tttt ....CCCC ....Cttt ....CCtt ....CCCC
        ....tuvv ....CCtt ....tWWW ....Ctmm ....Cttt
        .....Att ....CtCC ....Cttt ....Ctuv ....CCCC
        ........ ........ ........ ......tt ........"""),
    "mum": Faces("mum", 14, """
        ........ .CCCooC. .oCCCCC. ........
        ........ .oooCCC. .CnnnCC. .CKKKCC.
        CCCCCCCC CCCCCCCC CKKKKnCC CKWWWKCC
        CCKKKCCC CKKKKCCC KWWhKCCC CWWhWWCC
        CKCCCKCC KWhWKCCC CWihKCCC CWWKWWCC
        BCCCCCCC CWijhCCC ........ CBWWWBCC
        GGG..... .lk..... ........ ........
        .GG..... .k...... ........ ........
        ...Cuuuu ...CCCCC ...CCCCC ...CCCuu
        ....uWWW ....CCuu ....Cuuu ....Cumm
        .....uvv ....CuCC ....uCCC ....CCuu"""),
    "keeper": Faces("keeper", 12, """
        ......... ....WWW.. WWW...... .WWWWW...
        ......... BBWWW55B. 5WWWBBBB. WW555WW..
        ......... WWW55CCC. B55WWWWC. BCKKKCCC.
        CBCCCBCC. 55KKKBCC. CBKK55WC. CKWWWKCC.
        CCKKKCCB. CCWKgCCB. CCWKgKCB. CKWKWKCB.
        CKCCCKBC. BClkBCBC. ......... CCWWWCBC.
        GGGG..... ..k...... Gvv...... .........
        ......... ......... ......... .........
        ......... ......... ......... .........
        ......... ......... ......... .........
        ....mmmmm ....WW555 ....5mmmm .....5mmm
        ....5mWWW ....55mmm ....mWWWW ....55mmm
        .....5mvv ....5mWWW ....5mmmm .....5muv""", wears=True),
    "granny": Faces("granny", 13, """
        .55CCC.. .CCC54.. 44CCCC.. 5445CC..
        ........ ........ .o444o.. ........
        ........ .Wlll... .Wll44.. .WWWW...
        ........ llKKKl.. lKKKKl.. WWKKWW..
        ........ lKlKWl.. llWKll.. WWKKWW..
        .llll... .kkll... .llll... .WWWW...
        GG...... ..k..... ........ ........
        GGG..... ..l..... ........ ........
        ........ ........ ........ ........
        ....tttt ....CCCC ....CCCC ....CCtt
        ....AtvW ....CAAA ....Cttt ....Ctmm
        .....Att ....ACCC ....tCCC .....Btt"""),
    "chief": Faces("goblin_chief", 11, """
        ......... .....WW.. WWW...... .WWWWW...
        ......... zzzWWW5z. 5WWWzzzz. WW555WW..
        ......... WWW55zzz. z55WWWWz. zzKKKzzz.
        W5zzzzzz. 55zKKKzz. zzKK55Wz. zKWWWKzz.
        zzKKKzzf. zzKyKWzf. zKyyKKzf. zKWKWKzf.
        zKzzzKff. zzKyKKff. zzKyKzff. zKWWWKff.
        zzzzzzff. zzlkxzff. zzeeezff. zzKKKzff.
        GGG...... ..k...... ......... .........
        ......... ......... ......... .........
        ......... ......... ......... .........
        ...mm.... ....zz... ......... ....zz...
        ..mmWWmWW ..WWW5mmm ..WmmWWmW ..WWW5mmm
        ...mmmmmm ...W5mmWW ..mmWWmWW ...W5mmmm
        ....mmuvv ....mm5WW ...mmmmmm ....5mmuv"""),
    "goblin": Faces("goblin", 12, GOBLIN_EYES + """\
    ......... ......... ......... .........
    ......... ......... ......... .........
    ...m..... ......... ......... .........
    ...mWWmWW ...zzmmmm ...mWmWWm ...zzzmmm
    ...mmmmmm ...zmzzzz ...mWWmWW ...zzmmmm
    ....mmuvv ......... ....mmmmm .....mmuv"""),
    "captain": Faces("captain", 12, GOBLIN_EYES.replace("c", "v") + """\
    ......... ......... ......... .........
    ......... ......... ......... .........
    ...m..... ......... ......... .........
    ...mWWmyW ...wwwmmm ...mWmWWm ...wwwmmm
    ...mmmmmm ...wmmwww ...mWWmyW ...wwmmmm
    ....mmuvv ....wwwww ....mmmmm ....wmmuv""", wears=True),
    "smith": Faces("smith", 10, """
        .2222... .CCC222. .222.... 222222..
        C1111CC. .22211C. .11222C. 1CCCC1C.
        CCCCCCC. 211CCCB. CB11122. CKWWWKB.
        CCKKKCB. CCWKhCB. CWWKh11. CWWKWWB.
        CKCCCKB. CClBBCB. ........ CBWWWBB.
        GG...... ..k..... vv...... ........
        ........ ........ ........ ........
        ........ ........ ........ ........
        ........ ........ ........ ........
        ........ ........ ........ ........
        ..1tt111 ........ ....tttt ......tt
        ...tWWWW ....1ttt ...tWWWW ....1tmm
        ....tuvv ...tt111 ...tW5WW ....1tuv"""),
    "child": Faces("child", 14, """
        ........ ....oo.. oo...... ........
        CCCCCC.. CoooCC.. CKKKCC.. CKKKCC..
        CCCCCC.. CKKKKC.. KWnKKK.. KWWWKC..
        CKKKCC.. KWnWKC.. KWnnCC.. WWKWWC..
        KCCCKC.. KnooCC.. CnooCC.. WWWWWC..
        CCCCCC.. lkkpCC.. CCCCCC.. CWWWCC..
        GGG..... .k...... vvG..... ........
        ........ .l...... ........ ........
        ....tttt ....CCtt ....CCCC ....CCtt
        ....tvvv ....Ctmm ....CCtt ....Ctmm
        .....ttt ....tttt ....CtCC .....Ctt"""),
}


def _faces_of(speaker: str, faces: Faces, plain: Pixels) -> dict[str, Pixels]:
    result = {}
    for mood, half in zip(MOODS, strip(faces.halves)):
        art = paste(plain.copy(), mirror(half), SIZE // 2 - half.shape[1], faces.top)
        if faces.wears:
            worn = DETAILS[faces.portrait][-1]
            paste(art, outline(grid(worn.rows), worn.edge) if worn.edge else grid(worn.rows), worn.x, worn.y)
        result[f"{speaker}_{mood}"] = art
    return result


def moods() -> dict[str, Pixels]:
    plain = portraits()
    result = {
        "gurt_angry": gurt.gurt_portrait(gurt.ROARING),
        "gurt_sad": gurt.gurt_portrait(gurt.SORRY),
        "gurt_dizzy": gurt.gurt_portrait(gurt.DIZZY),
        "bellback_angry": bellback.portrait(True, bellback.Pose("rage", "roar", keys=bellback.HOT_SHELL)),
        "bellback_sad": bellback.portrait(False, bellback.Pose("shut", "slack")),
    }
    for speaker, faces in FACES.items():
        result |= _faces_of(speaker, faces, plain[faces.portrait])
    return result
