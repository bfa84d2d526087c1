"""What a step sounds like on each terrain set. Walls, holes and shadows have no sound of their own."""

#: By the folder in sounds/steps/.
TERRAINS = {
    "grass": ("Grass", "Meadow", "Moss", "Glow moss", "Glade", "Sunlight"),
    "dirt": ("Dirt", "Earth", "Soil", "Ruts"),
    "leaves": ("Litter",),
    "sand": ("Coast", "Wet sand", "Sand floor", "Sandbar"),
    "stone": ("Flagstones", "Quay", "Shelf", "Stone floor", "Cave floor", "Slabs", "Causeway", "Slate floor",
              "Slate slabs", "Kitchen tiles", "Cobbles", "Brown cobbles"),
    "wet": ("Wet floor", "Tide pool", "Flats", "Bilge", "Bath tiles", "Runnel"),
    "wood": ("Boards", "Parquet", "Dark boards", "Pale boards", "Gray boards", "Deck"),
    "rug": ("Red rug", "Blue rug", "Green rug"),
}
SURFACES = {terrain: surface for surface, terrains in TERRAINS.items() for terrain in terrains}
