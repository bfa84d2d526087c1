"""Tiles that are painted on the grid."""
