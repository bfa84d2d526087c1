"""The music and sound effects, synthesized from notes and recipes."""
