"""The tilesets and props that maps are built from."""
