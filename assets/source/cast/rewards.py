"""Anchor Isle's own icons: what the anchor learns, the smith's work, the collections and the charms."""
import numpy as np

from cast.aseprite import Sheet, still
from cast.drawing import centered, inked, strip
from cast.items import ICONS
from pixels import Pixels, coords, grid, recolor

#: How many of the kit's icons come first in the isle's sheet, under the same frame numbers.
SHARED_ICONS = 20

REWARDS = dict(zip(("drop", "winch", "dredge", "heart_piece"), strip("""
    ..l...W5...l.. ....qqppo..... ......54...... ...vv....33...
    ..l..W..4..l.. ..qq..q..oo... ......W4...... ..vGGv..3223..
    ..k...43...k.. .q.q..p..o.n.. ....qqpppo.... .vGWGvv322223.
    ..k.qqpppo.k.. .q..W5554..n.. ......W4...... .vGGvvv222223.
    ......W4...... q..W5yx443..n. ..W5..W4..54.. .vvvvvu222223.
    ..W5..W4..54.. pqp55xw433onn. ..W54.W4.443.. .uvvuuu222223.
    ..W54.W4.443.. p..544433...n. ...555W4443... .322222222223.
    ...555W4443... .p..4333...n.. .....5443..... ..3222222223..
    y....5443....y .o.o..o..n.m.. ...l.yyxw.l... ...32222223...
    .y....43....y. ..oo..n..nW54. .llkyWyxxwkll. ....322223....
    ..xy.yWWy.yx.. ....nnnnm.5.43 lkjjxyxxwwjjkl .....3223.....
    qqpppoKKopppoo ..........W54. kjiiiwwwviiijk ......33......
    .poonKooKnoon. ...........5.3 .kkjjiiiijjkk. ..............
    .............. ...........43. ...kkkkkkkk... ..............
    """)))
REWARDS |= zip(("scrap", "bottle", "keen_flukes", "bell_bronze"), strip("""
    .............. ..........qp.. ......W5...... ......yx......
    ....W5..54.... .........lqpo. .....W..4..... .....y..w.....
    ....W5554..... ........lWko.. .....5..3..... .....x..v.....
    .W5W55444443.. ......llWkj... ......43...... ......wv......
    .W5554ow4433.. ....llWkkj.... W..rqqpppo...W ..WGvvvuuutt..
    ..554....43... ...lWksskj.... Wl....W4....lk ......yw......
    ..54o....o3... ..lWksWsrkj... Wlk...W4...lkj ......yw....W.
    .554wo..443W5. .lWksWvrqkj... Wlk...W4...lkj Wy....yw....xw
    .44443443W5543 .lksWsvuqj.... WWlk..W4..lkji Wyx...yw...xwv
    ....433..5.ow3 lkksssrqkj.... .Wlk..W4..kji. yxw...yw...wwv
    ....33..W5..43 lkkqrrqkj..... .lWlk.W4.kjji. .xxw..yw..wwv.
    .......po5443. .kkkqqjj...... ..llkkW4kjji.. ..xxxxywwwwv..
    ......pon.33.. ..jjjji....... ...kkjjjjii... ...wwxxwwvv...
    .............. .............. ......ji...... ......wv......
    """))
REWARDS |= zip(("ember_charm", "skip_charm", "gong_charm", "whirl_charm"), strip("""
    ......w....... .............. .qqqpppppppoo. ....WWWlll....
    ......ww...... ......W554.... .p..5....4..n. ..WWllkkkkkj..
    .....wxw..v... .....W55443... .p..yyyxxw..n. .Wlkk.....jjj.
    ..v..wxww.w... .....544332... .p.yWyxxxww.n. .lk..WWllk..ji
    ..w.wxxxwvw... ...l..3322.... .pyWywwwvxwvn. Wlk.Wlkkkjj.ji
    ..wwwxyxwwvv.. ..l........l.. .pyywxyxwvwvn. lk.Wlk...kj..i
    .vwxxyyyxwwv.. .l..........l. .pyxwyWxwvwvn. lk.lk.Wl.kj...
    .vwxyyWyxxwv.. .k.........l.. .pxxwxxwwvwvn. lk.lk.lkkji...
    .vwxyWWWyxwu.. k.k.......k..k .p.xxvvvvwv.n. kk.kkj.jji..j.
    .uvwxyWyxwvu.. .lk..l..l.kl.. .p..wwwwvv..n. .kj.kjj....ji.
    ..u1wxxxw1t... jkkjjkjjkjkkji .o..........n. .kjj.jjjjjji..
    ..3221v12211.. .iijjiijjiiih. qpo........onm ..jjj..iii....
    ...2211111.... ...hhiihhhh... .............. ....jjii......
    .............. .............. .............. ..............
    """))
REWARDS |= zip(("feather_charm", "quake_charm", "barnacle_charm", "cork_charm", "magnet_charm"), strip("""
    ..........221. .....JJJI..... .............. ....rrrqqp.... .y..........y.
    ........WW4221 ...JJrJKJII... ....GGGFF..... ..rrssrrqqpp.. ..WW54..WW54..
    .......WWW5421 ..JrrJJyKIIH.. ...GDDDDFE.... ..rrrrqqqqpo.. ..W554..W543..
    ......WWW5454. .JrJJJKyIIIHH. ...GFDDFFE.... ..qqqpppppoo.. ..5443..5433..
    .....WWW54554. .JJJJKyxKIIHH. ..GWGFGFFEE... ..rqqqqqpppo.. ..wvvu..wvvu..
    ....WWW54.54.. JJJJIIKyxKIHHm ..GGFGFFEFE... ..rqpqqqpppo.. ..Gvvu..wvvu..
    ....WW54554... JJJIIIIKxyKHHm .W554FFEEW554. .WWvvvWWvvu54. ..Gvvu..wvvu..
    ...W.54554.... JIIIIIKxwKHHHm W1114FEEW11143 .W5vvuW5vuu43. ..Gvvu..wvvu..
    ...W54554..... .IIIIKwKHHHHm. W51543E.W51443 ...qoqpppoo... ..wvvvwwvvut..
    ...54544...... .IIHHHwKHHHmm. W54543.W545433 ...qqqppppo... ..wvvvvvvuut..
    ...q4......... ..HHHKvHHmmm.. 5454433545433. ...qppoppoo... ...vvvvuuut...
    ..qp.......... x...mmKmmm...x .44333..4333.. ....ppooon.... ....uuuttt....
    .vu........... .xw........wx. .............. .............. ..............
    vu............ .............. .............. .............. ..............
    """))
HEART = grid("""
    ..vvv....vvu..
    .vGGGv..vvvvu.
    vGWWGvvvvvvvuu
    vGWGvvvvvvvvuu
    vGGvvvvvvvvuuu
    vvvvvvvvvvvuut
    .vvvvvvvvvuut.
    .vvvvvvvvuuut.
    ..vvvvvvuuut..
    ...vvvvuuut...
    ....vvuuut....
    .....uuut.....
    ......ut......
    """)


def heart_quarters(filled: int) -> Pixels:
    """A heart with that many quarters red, anticlockwise from the top left."""
    x, y = coords(HEART)
    quarter = np.where(x < 7, np.where(y < 6, 0, 1), np.where(y < 6, 3, 2))
    art: Pixels = np.where(quarter < filled, HEART, recolor(HEART, "WGvut", "22223"))
    return art


def isle_items_sheet() -> Sheet:
    icons = dict(list(ICONS.items())[:SHARED_ICONS]) | REWARDS
    icons |= {f"heart_{filled}": heart_quarters(filled) for filled in range(5)}
    return Sheet({name: still(inked(centered(art, 16, 16))) for name, art in icons.items()})
