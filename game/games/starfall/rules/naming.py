"""Names stars so that neighbours share a constellation."""

from collections.abc import Sequence
from random import Random

LETTERS = "Alpha Beta Gamma Delta Epsilon Zeta Eta Theta Iota Kappa Lambda Mu".split()  # noqa: SIM905
CONSTELLATIONS = """
    Andromedae Antliae Apodis Aquarii Aquilae Arae Arietis Aurigae Bootis Caeli Cancri Capricorni
    Carinae Cassiopeiae Centauri Cephei Ceti Chamaeleontis Circini Columbae Comae Coronae Corvi
    Crateris Crucis Cygni Delphini Doradus Draconis Equulei Eridani Fornacis Geminorum Gruis
    Herculis Horologii Hydrae Indi Lacertae Leonis Leporis Librae Lupi Lyncis Lyrae Mensae
    Microscopii Monocerotis Muscae Normae Octantis Ophiuchi Orionis Pavonis Pegasi Persei
    Phoenicis Pictoris Piscium Puppis Pyxidis Reticuli Sagittae Scorpii Sculptoris Scuti Serpentis
    Sextantis Tauri Telescopii Trianguli Tucanae Ursae Velorum Virginis Volantis Vulpeculae
""".split()  # noqa: SIM905
USUAL_MEMBERS, WIDEST = 5, 2.5


def name_stars(points: Sequence[complex], rng: Random) -> list[str]:
    """The points must be linked by hops no longer than `WIDEST`."""
    groups: list[list[int]] = []
    # Working inwards leaves the fewest stars stranded.
    unnamed = sorted(range(len(points)), key=lambda i: abs(points[i]) + rng.random(), reverse=True)
    while unnamed:
        seed = points[unnamed[0]]
        away = [abs(point - seed) for point in points]
        near = sorted((i for i in unnamed if away[i] <= WIDEST), key=away.__getitem__)
        members = near[:USUAL_MEMBERS]
        if len(members) > 1:
            groups.append(members)
        else:
            roomy = (group for group in groups if len(group) < len(LETTERS))
            min(roomy, key=lambda group: min(away[i] for i in group)).extend(members)
        unnamed = [i for i in unnamed if i not in members]
    names = [""] * len(points)
    for group, constellation in zip(groups, rng.sample(CONSTELLATIONS, len(groups)), strict=True):
        for index, letter in zip(rng.sample(group, len(group)), LETTERS, strict=False):
            names[index] = f"{letter} {constellation}"
    return names
