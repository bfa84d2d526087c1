"""The left half of each portrait. `portraits` mirrors them and adds whatever is not symmetric."""
from cast.drawing import strip
from cast.goblin_grids import CHIEF_FACE

HALVES = dict(zip(("hero", "keeper", "shopkeeper"), strip("""
    ................ ................ .............wwv
    ...........yyyyy .........WWWWWWW ...........wwxwv
    .........yyWWyyx ......WWWWWWWWWW ...........wxwvv
    ........yyWWyxxx ....WWWWWWWWWWWy ...........vvvuu
    .......yyWyxxxxx ...WWWWWWWWWWyWx .........WW5WW5W
    .......yyyxxxxxx ...5WWWWWWWWWxxx .......WW5WWWWWW
    .......yxxxxxxxx ....555555555555 ......5WW5wwwwvv
    .....yywwwwwwwww .....ghhhhhhhhhh .....wwwwxxxwwvu
    ...yyyyxxxyyyyyy .....gggxxxxxxxx ....wwxxxwwwvvuB
    .yyyxxxxxxxxxxxx ....112233332222 ....wxwwwvvvuBCC
    .xxxxwwwwwwwwwww ....511111111111 ...wwwvvvuuBCCCC
    .xwwvnnnonnnnonn ....54AAAAAAAAAA ...wwvvuBCvvvCCC
    ..wvnnoponoopono ...554BWWWWWBBBB ...wvvuBCvCCCCCC
    ...nnoponBnooBBn ...54WWWWW55WCCC ...vvvuBKCKKKCCC
    ....noonBCCnBCCC ...BA4BCBKKKBCCC ...vvuBCCKWbKCCC
    ....nnnBCKKKKCCC ...BA4CCCWKgCCBC ...vuBACCWbcKCCC
    ....BBnCCWWhKCCC ...BB5CBCCBBCBCC ...uvBBCCCcdCCCC
    ....BAnCCWhhKCCC ....B5CBGGCCACWC ....uuBCGGCCCCCB
    ....BBBCCWijhCCC ....55WCCCCCABBB ....uyxCGGGCCCCC
    .....BBCGGCCCCCB ....5WW5CWWWWAAA .....xBCCCCCACCC
    ......BCCGCCCCCC ....5WW5WWWWWWW5 ......BCCCCCCuuu
    .......BCCCCACCC ....5W5WWWWW555m .......BCCCCCCvv
    ........BCCCCttt ....45W55554mmmm ........BBCCCCCC
    .........BBCCCvv .....5WWWWWW5AAA .......FFABBBCCC
    ........vuABBCCC ..ggg45WW5WWWW55 ....FFGFWWWAAAAA
    .......vwvuuAAAA .ghhhg45WW5WWWWW ..FGGGFFWWWWBBCC
    ....ijjuvwwvvvuu ghhhhhg45W55WW5W .FGGFFFEW5WWWWBB
    ..ijjjiiuuvvwwvv ghhihhhg4455W55W .FGFFFFEWWE5555y
    .ijjiiiiihuuuvvv ghhhhhxhgg445545 FFFFFFEEWWEFFFEx
    .ijiihiiiiihhuuv ghghhhhhhggg4444 FFFFEFEEWWWWWWWW
    iiiihhiiiiiiihhu ghghhhxhhhggggg4 EFFFEEEDWWWWWWWW
    """)))
HALVES |= zip(("fisher", "sailor", "granny"), strip("""
    ................ ..............WW .............WWW
    ..........kkkkkk .............WW5 ...........WWW55
    .........klllkkj ..........wwwv55 ...........WW545
    .........klkkjjj ........wwxwvvvu ...........5W554
    ........kkkjjjjj .......wxwvwvvwv ............EFFF
    ........kkjjjjjj ......wwwvvwvvwv .........WWWWW55
    ........hhhhhhhh ......wvvuvvuvvu .......WWWWWWW54
    ......kkkkkkkjjj .....WWWWWWWWWWW ......WWW5WWW554
    ....kkkjjjjjjjjj .....W5W5W5W5W5W .....WW55WW5554B
    ...jjjiiiiiiiiii .....55555555555 .....W55WW554BCC
    ....hhopAAAAAAAA ......mnoooooooo ....WW5W554BCCCC
    ......ppBBBBBBBB ......mopmmmmppp ....W5554BCCBBBB
    ......poBooooCCC ......mommpppppp ....5554CC55CCCC
    .....qpoCCCCCCCC ....ppmoppKKKppp ....554BCooooCCC
    .....BBoCBBBBCCC ....pnnopWWmKppp ....54BBoWlllooo
    .....BABCKKKKCBC ....pnoppWmnKppq ....44BoWlKKlloC
    .....BABCWWKhCBC ....poopppoopppq .....BBolKllKloC
    ......BBCCBBCCBC .....oopqqpppopq .....BAColllloCC
    .......BCCCCCBCC ......opppppnopp .....lBCGooooCBC
    .......BCBCBCBCs ......oppppppnno ......BGGGCBCCCB
    .......BCCCCCABB ......oppppppppp ......BCGCBCCCCC
    ........BCCCCCAA ......noppppmppp .......BCCBCACCC
    ........BCCCCCCC .......noppppmmm .......FBCCCCAAA
    .........BCCCnnn ........nopppppp .....FGGFBBCCCCC
    ..........BCCCpp .....hhinnoppppo ...FGGGGFFEABBBB
    ...........ABpqp ..WhhiiWhnnooppp ..FGGFGGGGFEEWW5
    .........srrAAAA WWWWhhiiWhnnnnnn .FGGFGFGFGGGFEWy
    ......ssdcsrrsss hhhWWhhiiWhooopp .FGFFFGFGFFGGFyj
    ....sssrdcsssrrr ihhh5WWhhiWhWWWW FFFEFFFFFFEFFFEx
    ...ssrsrxwddddcc WWWW5hhhhhhWhhhh FEFFEFEFEFFEFEED
    ...srrsrdccccccc pppo5WWWWW5hh5WW EEEEEEEEEEEEEED2
    """))
HALVES |= zip(("child", "farmer", "smith"), strip("""
    ................ ................ ................
    ................ ...........sssss ...........CCCCC
    ................ .........sssrssr .........CCssCCC
    ...qqp.......... ........ssrssrrs ........CCssCCCC
    ..qrqpp......... ........srsrrsrr .......BCCCCCCCC
    .qrqppo....qqqpp .ss.....rrrqrrqr .......vwwwwwwvv
    .qqppoyx.qqrrqpp .srss...dddccccc ......vvvvvvvvvv
    .pppoyxqqrrqqppo .rssrssscccbbbbb ......uuuuuuuuuu
    ..ooxxqqrqqpppoo ..rrssrssrssrssr ......BBBBBBBBBB
    ...nnpqqqpppqppo ...qqrrsrrsrrsrr ......B2222CCCCB
    .....pqpppopqpoC .....pqqqqqqqqqq ......BC122221CB
    ....pqppoBpppoBC ......nAAAAAAAAA ....BB2CCB1111BC
    ....pppoBCCpoBCC .....nnBBnnnBBBB ....BA2CCWWKhCBC
    ....ppoBCCCCCCCC .....noBnnBBnCCC ....BA2CCCBBBCBC
    ....poBCCKKKCCCC ....BBoCCCKKCCCC ....BB2CCCCCCBCC
    ....poBCKWnnKCCC ....BAnCCKCCKCBC .....222CCCCBCCs
    ....BoCCKWnnCCCC ....BABCCCCCCBCs .....2322BCCABBB
    ....BACCKnooCCCC .....BCGGGCCBCCC .....23322222AAA
    .....BCCCoppCCCC .....BGGGGCCABBB ....323223333222
    .....BGGGCCCCCCB .....BCGCoooonAA ....232233222221
    ......BGGCCCCCCC .....BCCoppooooo ....23222211tWWW
    .......BCCCCCttt .....BCopooonnnn ....223232221AAA
    ........BCCCCtvv ......nnnnnBtttt ..44422322322222
    .........BBCCCAA .......BCCCCBvvv .454432223223232
    ...........BBCCC .....wvuBBCCCCCC 4544po1222232232
    .........GWWWAAA ..wwvwvjiABBBBBB 4443qpo112222322
    .......GGGWWWWBB .wxwvxwjivuAAAAA C443qpo331122222
    ......GWGGFWWW5y .vvuvvujivvwvuBB CCB3qpo333311222
    .....GGGGGGFFFyx wxwvwxwyxiiiiiii CCBAyxppppppo111
    .....FFFGGGGGGFx wwwvwwjxwijjjjjj CBBAqpppppppppoo
    .....CCBFGGGGGGG vvvuvujiiiihhhhh BBAAqppppppppppp
    """))
HALVES["goblin_chief"] = CHIEF_FACE
