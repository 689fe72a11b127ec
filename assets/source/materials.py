"""Materials that several models share."""
from palette import Ramp
from render import Material

BONE = Material(Ramp.BONE, 0.82, shine=0.1, mottle=0.1)
OLD_BONE = Material(Ramp.BONE, 0.6, mottle=0.16)
HOLLOW = Material(Ramp.STONE, 0.03)
STONE = Material(Ramp.STONE, 0.47, mottle=0.16)
IRON = Material(Ramp.STONE, 0.27, shine=0.22, mottle=0.14, metallic=True)
STEEL = Material(Ramp.STONE, 0.5, shine=0.4, mottle=0.06, metallic=True)
BRASS = Material(Ramp.BRASS, 0.52, shine=0.35, mottle=0.08, metallic=True)
WOOD = Material(Ramp.WOOD, 0.33, shine=0.08, mottle=0.25)
LEATHER = Material(Ramp.WOOD, 0.2, shine=0.14, mottle=0.16)
EMBER = Material(Ramp.FIRE, 0.7, mottle=0.4, glowing=True)
ARC_LIGHT = Material(Ramp.ARC, 0.8, mottle=0.15, glowing=True)
WAX = Material(Ramp.BONE, 0.8, mottle=0.08)
PAPER = Material(Ramp.BONE, 0.74, mottle=0.06)
SOOTY_BRASS = Material(Ramp.BRASS, 0.33, shine=0.2, mottle=0.08, metallic=True)
GOLD = Material(Ramp.BRASS, 0.74, shine=0.4, metallic=True)
BLUED = Material(Ramp.STONE, 0.3, shine=0.4, mottle=0.05, metallic=True)
COPPER = Material(Ramp.WOOD, 0.45, shine=0.3, metallic=True)
RED_CLOTH = Material(Ramp.FLESH, 0.27, mottle=0.1)
VOID_LIGHT = Material(Ramp.VIOLET, 0.75, mottle=0.2, glowing=True)
ICE = Material(Ramp.NIGHT, 0.8, shine=0.5, mottle=0.08)
