"""Models, rigs, animates and draws the creatures, inside Blender."""
