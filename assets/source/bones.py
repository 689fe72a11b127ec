"""Human remains, for props and for the walls of the ossuary. A skull is 2 units wide."""
from materials import HOLLOW, OLD_BONE
from render import Material, Model, Part, placed
from sdf import Frame, ball, box, ellipsoid, limb, union


def skull(frame: Frame, material: Material = OLD_BONE) -> Model:
    cranium = union(ellipsoid((0, 0, 0.2), (1.1, 1, 0.95)), box((0.55, 0, -0.72), (0.4, 0.52, 0.4), 0.2),
                    ball((0.55, 0.62, -0.36), 0.3), blend=0.2)
    sockets = union(ball((0.95, 0.44, -0.02), 0.34), limb((1.05, 0, -0.36), (1.05, 0.04, -0.5), 0.1, 0.17),
                    box((0.95, 0.2, -1), (0.2, 0.06, 0.2)))
    shadow = union(ellipsoid((0.3, 0, -0.1), (0.55, 0.8, 0.6)), ball((0.6, 0.42, -0.02), 0.3),
                   ball((0.75, 0, -0.45), 0.22))
    parts = [Part(cranium.without(sockets).mirrored(), material), Part(shadow.mirrored(), HOLLOW)]
    return placed(parts, frame)


def long_bone(frame: Frame, material: Material = OLD_BONE) -> Model:
    """Lies along Y."""
    bone = union(limb((0, 0, 0), (0, 1.9, 0), 0.2, 0.26), ball((0, 2, 0.2), 0.3), ball((0, 2, -0.2), 0.3))
    return placed([Part(bone.mirrored(), material)], frame)
