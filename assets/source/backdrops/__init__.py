"""Whole-screen pictures: the title, the pier, the view from the cliffs and the map of the isle."""
