"""Scenery that is placed as tile objects and sorted with the actors."""
