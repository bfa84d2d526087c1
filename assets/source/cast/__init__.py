"""The people, creatures, effects, portraits and interface of Anchor Isle."""
