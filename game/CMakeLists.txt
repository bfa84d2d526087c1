# The sample game.
