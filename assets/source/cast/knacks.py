"""The medals of Mina's knacks, the charms of the great puzzles, the keepsakes, and the trader's tray."""
from cast.aseprite import Sheet, still
from cast.drawing import inked, strip
from pixels import Pixels, new, oval, paint, paste, recolor, rect

#: Each school's colors from dark to light, its knacks, and their emblems.
SCHOOLS = (
    ("tuw", "long_shot skittles hot_streak cheap_shot wake", """
        ....WWWW .W....W. ...W.... ...y.... W..W....
        ......WW .W.WW.W. ...WW... .y.W.y.. .W..W...
        .....W.W WW.WW.WW .W.WWW.. ..WWW... ..W..WW.
        ....W..W WW.yy.WW .WWWyW.W yWWWWWy. ..y.WWWW
        ...y.... ..WWWW.. WWWyyWWW ..WWW... ..y.WWWW
        ........ ..WWWW.. WWyyyyWW .WW.WW.. ..W..WW.
        .y...... ..WWWW.. .WyyyyW. .W...W.. .W..W...
        y....... ...WW... ..WyyW.. ........ W..W....
        """),
    ("abd", "spin barrel_roll tumbler last_laugh light_feet", """
        ..WWWW.W ..WWWW.. W...W... .WW..WW. ......WW
        .W....WW .WWWWWW. WW..WW.. .WW..WW. ....WWWW
        W....WWW .yyyyyy. .WW..WW. ........ ...WWyWW
        W..yy... WWWWWWWW ..WW..WW WWWWWWWW ..WWyWW.
        W..yy... WWWWWWWW ..WW..WW W......W ..WyWWW.
        W......W .yyyyyy. .WW..WW. .W.yy.W. ..yWW...
        .W....W. .WWWWWW. WW..WW.. ..WWWW.. .y......
        ..WWWW.. ..WWWW.. W...W... ........ y.......
        """),
    ("ghj", "pickpocket iron_grip aftershock scavenger second_wind", """
        ..yyyy.. .W.W.W.. ...WW... .WW..WW. ....WW..
        .yWWyyx. WWWWWWW. ...WW... WWWWWWWW ......W.
        yWyxxyyx WWWWWWW. .WWWWWW. WWWyyWWW WWWWWW..
        yWyxyyyx W....WWW ..WWWW.. WWyyyyWW ........
        yyyxyyyx WWWW.WWW y..WW..y .WWyyWW. yyyyyyy.
        yyyxxyyx .WWWWWW. .y....y. ..WWWW.. .......y
        .yyyyyx. ..yyyy.. ..y..y.. ...WW... WWW..yy.
        ..xxxx.. ..yyyy.. WWWWWWWW ........ ........
        """),
)

PRIZES = dict(zip(("moon_charm", "powder_charm", "thistle_charm", "eel_charm", "tallow"), strip("""
    ......W..... .........y.y ..G.G.F.F... ....kkjj..y. ......y.....
    .....WWl.... ........q.x. ...GGFFE.... ...kWKjji.y. .....yx.....
    .W...WWl..l. .......q.... ...GFFFE.... ...kjjjj.yy. ......n.....
    .WW.WWlll.lk ..qppppoon.. ....FFE..... ...kj.....y. ....sssr....
    .WWWWWyllllk .q55544433n. ...zeedc.... ...kjji..y.. ....ssrq....
    ..WWWyyxllk. .qpqppopoon. ..zezedcc... ....kjjji... ....srrq....
    W.lWWyxxlk.k .qpqpKKooon. ...eeddc.... ......jjii.. ....srrq....
    lWllWWllkkkj .qpqpKKooon. z...edc...d. .y.....jii.. ...ssrrq.xw.
    .lllllkkkjj. .qpqppopoon. ez...d...dc. yy.k...jih.. .yxsrrrqqx.w
    eedlkkkjjdcc .p55544433n. .eez.d.ddc.. .y.kjjjiih.. yxxxxxwwwww.
    .eeddddcccb. ..ppooonnn.. ...eedcc.... y...jiihh... .xwwwwwvvv..
    """)))
PRIZES |= zip(("whetstone", "oilskin", "sounding_lead", "glass_float", "souwester"), strip("""
    ..........W. ...yx..xw... .....qp..... .....qp..... ............
    .........WyW .yyyyxxxxww. ....q..o.... ...llqpkk... ....wwvv....
    ......555.W. yyyyyxnxxxww .....po..... ..lWWqkkjj.. ...wGwvvu...
    ....55W5543. yy.yyxxxx.ww .....54..... .lWWkqkkpjj. ...wwvvvu...
    ..55W555443. yx.yyxnxx.ww ....W543.... .qlkkpkjpji. ..wwvvvvuu..
    55W55544332. xx.yyxxxx.wv ....5443.... .lqqkpkppii. ..yyxxxxww..
    4555443322.. ...yyxnxw... ...W54432... .kkkppojjii. .wwvvvvvuuu.
    44443322.... ..yyyxxxww.. ...554332... .kkqkojoiih. wwvvvvvuuuut
    333322...... ..yyxxxxww.. ..55443322.. ..qjjojioh.. wvuuttttuuut
    .322........ ..xxxwwwwv.. ..44333221.. ...jjoihh... .t......tut.
    ............ ............ ...yxxww.... ............ .........t..
    """))
PRIZES |= zip(("lucky_button", "hatpin", "sample_case", "spare_cog", "pie_dish"), strip("""
    ...yyyxx.... ........GGF. ....pooo.... ....yyx..... ............
    .yyWyyxxww.. .......GWFFE ....o..n.... .yy.yxx.xw.. ............
    .yWxwwwwxw.. .......GFFEE .qqppppppoo. .yyyyxxxxw.. ...WWW555...
    yyxwKxxKxww. .......xFEE. qpyppppppyon ..yxxwwxw... .WW5444455..
    yyxwxxxxxww. ......W4.... qpxppppppxon yyxxw..xxww. W54W5555444.
    yxxwxxxxxwv. .....W4..... nnxnnyxnnxnm yxxxw..xwwv. W5455554443.
    xxxwKxxKxwv. ....W4...... qpxppxwppxon ..xxxxxww... kW55444433j.
    .xwxxxxxwv.. ...W4....... qpxppppppxon .xxxwxwwwv.. .kkW5543jj..
    .wwwwwwvvv.. ..W4........ ppwooooooxnn .xw.wwv.vv.. ..jkkjjji...
    ...wwvvv.... .54......... .onnnnnnnnm. ....wvv..... ...iiiih....
    ............ 4........... ............ ............ ............
    """))


def _medal(keys: str, emblem: Pixels) -> Pixels:
    art = new(14, 14)
    paint(art, oval(art, 7, 7, 7, 7), keys[2])
    paint(art, oval(art, 7, 7, 6, 6), keys[1])
    paste(art, recolor(emblem, "Wyx", keys[0] * 3), 3, 4)
    paste(art, emblem, 3, 3)
    return art


KNACK_ICONS = PRIZES | {f"knack_{name}": _medal(keys, emblem) for keys, names, emblems in SCHOOLS
                        for name, emblem in zip(names.split(), strip(emblems))}


def tray_sheet() -> Sheet:
    """A shallow wooden tray that is lined with velvet."""
    art = new(50, 20)
    rect(art, 1, 1, 48, 18, "o")
    rect(art, 1, 1, 48, 15, "q")
    rect(art, 3, 3, 44, 11, "D")
    rect(art, 3, 5, 44, 9, "E")
    for x in (1, 23, 46):
        rect(art, x, 15, 3, 3, "x")
    return Sheet({"idle": still(inked(art))})
