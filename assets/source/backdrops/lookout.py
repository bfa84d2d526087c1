"""The view from the top of the lighthouse, by day, at dusk and by night."""
from random import Random

import numpy as np

from backdrops import scenes
from backdrops.elements import HEIGHT, WIDTH, bands, clouds, islands, waves
from pixels import Pixels, grid, oval, paint, paste, rect

HORIZON = 80
SKERRIES = ((24, 26, 9), (290, 30, 12))


def by_day() -> dict[str, Pixels]:
    sea = paste(bands("kjih", (HORIZON, 84, 100, 140)), islands(HORIZON, SKERRIES, "34"))
    banks = ((44, 52, 32), (220, 74, 36), (280, 34, 24))
    return {"sky": bands("ijkl", (0, 14, 40, 66)), "clouds": clouds(banks, "5sW"),
            "sea": sea, "waves": waves(HORIZON, "lkkji", 130, 3)}


def at_dusk() -> dict[str, Pixels]:
    """The title's sunset, with its horizon raised."""
    rise, title = scenes.DUSK_HORIZON - HORIZON, scenes.title()
    raised = {name: np.pad(title[name][rise:], ((0, rise), (0, 0)), mode="edge") for name in ("sky", "clouds", "sea")}
    return raised | {"waves": waves(HORIZON, "GFEh", 130, 1)}


def by_night() -> dict[str, Pixels]:
    sky, random = bands("K1gDE", (0, 14, 40, 62, 75)), Random(8)
    for index in range(80):
        star = grid(".4. 4W4 .4." if index % 8 == 0 else "W54"[index % 3])
        paste(sky, star, random.randrange(WIDTH), int(random.random() ** 1.3 * 68))
    paint(sky, oval(sky, 56, 40, 11, 11) & ~oval(sky, 62, 36, 10, 10), "s")
    sea = paste(bands("Dg1K", (HORIZON, 85, 130, HEIGHT)), islands(HORIZON, SKERRIES, "K1"))
    for y in range(HORIZON + 1, 124, 2):
        rect(sea, 50 + random.randint(-5, 5), y, random.randint(3, 10), 1, "s54"[(y - HORIZON) // 15])
    return {"sky": sky, "clouds": clouds(((110, 58, 28), (250, 70, 34)), "123"), "sea": sea,
            "waves": waves(HORIZON, "E3hh", 90, 3)}
