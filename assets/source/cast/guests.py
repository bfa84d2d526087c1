"""Mina's mother, and the people and the cat of the inn. All but the cat are other villagers in other colors."""
from dataclasses import replace

from cast.adventurer import VILLAGER
from cast.aseprite import Clip, Sheet
from cast.drawing import inked, standing, strip
from cast.figure import Figure
from cast.portraits import framed_face
from cast.villagers import FARMER, KEEPER, SAILOR, SHOPKEEPER
from pixels import Pixels

MUM = Figure(neck=9, body="""
    ......wwvv...... ......wwvv...... ......wwvv......
    .....wwvvvu..... .....wwvvvu..... .....wwvvvu.....
    ...wwvvvvvvuu... ...wwvvvvvvuu... ...wwvvvvvvuu...
    ....noCooCon.... ....oCoonnuuut.. ...uvvvvvuuut...
    ....oKCCCCKn.... ....CKCConn..... ....onoonnnm....
    ....oKCCCCKn.... ...CCKCCBnon.... ....noonnonm....
    ....nGCuuCGn.... ....uCGCBnon.... ....BnoonnmB....
    ....yWWWWW5w.... .....WWW55on.... ....yxxonxww....
    ....yxxWWxww.... .....yxxxww..... ....yxxonxww....
    ....yxxnxxww.... .....yxxxww..... ....yxxxvxww....
    ....xxxnxwww.... ....yxxxwww..... ....xxxxxwww....
    """, arms="""
    ...y........w... .......yx....... ...y........w...
    ...C........B... .......CB....... ...C........B...
    ................ ................ ................
    ................ ................ ................
    ................ ................ ................
    """, legs="""
    .....hg..hg..... ......hhg....... .....hg..hg.....
    ....hhg..hgg.... .....hhhg....... ....hhg..hgg....
    """)
CAT = strip("""
    .w...w...... .w...w...... .w...w....w.
    .xw.xw...... .xw.xw...... .xw.xw.....w
    .xxxxw....w. .xxxxw...... .xxxxw.....w
    .KxxKw.....w .wxxww...... .KxxKw.....w
    .xWGWwxvxw.w .xWGWwxvxw.. .xWGWwxvxw.w
    ..WWxxxvxvww ..WWxxxvxvw. ..WWxxxvxvww
    ..WWxxwxwvw. ..WWxxwxwvww ..WWxxwxwvw.
    .WW.WWwwwvv. .WW.WWwwwvvw .WW.WWwwwvv.
    """)
CHEEKS = (slice(18, 23), slice(7, 25))

#: Whose figure and face each borrows, then old and new keys, then the colors behind the portrait.
DISGUISES = {
    "landlady": (SHOPKEEPER, "shopkeeper", "xwvuGFED", "4321zdcb", "wx"),
    "painter": (SHOPKEEPER, "shopkeeper", "xwvuGFEDCB", "GFEDkjihqp", "rs"),
    "pedlar": (FARMER, "farmer", "srqpjihwv", "FEDDxwvdc", "ez"),
    "scholar": (KEEPER, "keeper", "W54ihg", "qpodcb", "EF"),
    "deckhand": (SAILOR, "sailor", "wvuhgpo", "edcutCB", "ij"),
}


def _recolored(figure: Figure, old: str, new: str) -> Figure:
    table = str.maketrans(old, new)
    return replace(figure, body=figure.body.translate(table), arms=figure.arms.translate(table))


GUESTS = {name: _recolored(figure, old, new) for name, (figure, _, old, new, _) in DISGUISES.items()} | {
    "mum": MUM, "pitman": _recolored(VILLAGER, "edcb", "wvut")}


def guest_sheets() -> dict[str, Sheet]:
    sit, doze, twitch = (inked(standing(art)) for art in CAT)
    return {"cat": Sheet({"idle": Clip([sit, twitch, sit, doze], [700, 200, 500, 1400])})}


def guest_portraits() -> dict[str, Pixels]:
    faces = {}
    for name, (_, face, old, new, backdrop) in DISGUISES.items():
        faces[name] = framed_face(face, backdrop, old, new)
        if face == "shopkeeper":  # Her cheeks and lips share their keys with her dress and her hair.
            skin = "CB".translate(str.maketrans(old, new))
            faces[name][CHEEKS] = framed_face(face, backdrop, "CB", skin)[CHEEKS]
    return faces
