"""The pickle cellar: brick, and a channel of brine."""
from pixels import grid
from scenery.tiles.corners import two_level_cases
from scenery.tiles.interior import wall_tile
from scenery.tiles.wood import tinted, water_group
from scenery.tileset import Group

BRICK = grid("""
    BAAAAAAnAAAAAAon AAAAAoonAoooooon ooooooonooooonnn nnnnnnnnnnnnnnnn AAonBAAAAAAnAAAA ooonAAAAooonAooo
    ooonooooooonoooo nnnnnnnnnnnnnnnn""")


def groups() -> list[Group]:
    walls = Group("Brick wall", [wall_tile(terrain, BRICK, "mHIJ") for terrain in two_level_cases()], ("Face", "Top"))
    return [walls, tinted(water_group(), "bdhijklno", "HJghikfHI")]
