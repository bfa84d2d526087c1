"""What a step sounds like on each terrain set. Walls, holes and shadows have no sound of their own."""

#: By the folder in sounds/steps/.
TERRAINS = {
    "grass": ("Grass", "Meadow", "Moss"),
    "dirt": ("Dirt", "Earth", "Soil"),
    "leaves": ("Litter",),
    "sand": ("Coast", "Wet sand", "Sand floor"),
    "stone": ("Flagstones", "Quay", "Shelf", "Stone floor", "Cave floor", "Slabs", "Sand slabs", "Slate floor",
              "Slate slabs"),
    "wet": ("Wet floor", "Tide pool", "Flats", "Bilge"),
    "wood": ("Boards",),
    "rug": ("Red rug", "Blue rug"),
}
SURFACES = {terrain: surface for surface, terrains in TERRAINS.items() for terrain in terrains}
