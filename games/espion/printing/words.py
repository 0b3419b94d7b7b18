"""The words of Espion on paper."""

from typing import NamedTuple

from roadgames.games.espion.models import Departure
from roadgames.geo.printing.printout import Language, Symbol


class Words(NamedTuple):
    """One language. Braces are filled in with the board's figures."""

    copies: tuple[str, str]
    key: dict[Symbol, str]
    leaves: tuple[str, str, str]
    settings: tuple[str, ...]
    rules: dict[str, tuple[str, ...]]
    account: str
    """The rule on the average radius, for a board that has one."""
    departed: str
    departures: dict[Departure, str]
    hunter_columns: tuple[str, ...]
    hideouts: str
    spy_columns: tuple[str, ...]


_ENGLISH = Words(
    copies=("The shared map: the hunter draws here", "The spy’s map: keep it hidden"),
    key={
        "place": "Place: the spy must stop",
        "ringed": "Place where he may start",
        "guide": "Starting circle",
        "border": "Border",
        "arrow": "Exit",
        "roads": "Roads: all colours count alike",
    },
    leaves=("How to play", "The hunter’s turn sheet", "The spy’s secret log"),
    settings=(
        *("Scale", "Centre", "Territory", "Radius of a circle"),
        *("Roadblocks after a yes", "Roadblocks after a no", "Last turn"),
    ),
    rules={
        "Before you start": (
            "You need two compasses, a ruler, two pencils, and a book to stand between you.",
            "The shared map lies open. The spy keeps his own map and his log behind the book.",
            "The spy picks a ringed place in the starting circle, and ticks it in his log.",
        ),
        "Each turn": (
            "The hunter draws a circle with a radius of {r_min} to {r_max} mm, centred inside the"
            " border. On turn 1 its centre lies on the rim of the starting circle.",
            "He writes down its centre: the grid square, and the whole millimetres east and north"
            " of that square’s lower left corner. The spy draws the circle from these figures, and"
            " answers truthfully: yes if he is inside it or on its rim, otherwise no.",
            "After a yes the hunter may set roadblocks inside the circle, and after a no outside"
            " it: {yes} and {no} at most. Each is a stroke across a road, and stays for good."
            " The spy copies them.",
            "One turn’s roadblocks lie on different roads. A road runs from one junction, place,"
            " dead end or exit to the next.",
            "The spy opens his compass to the same radius and sets its point where he stands. He"
            " drives along roads as far as he likes, but never leaves its reach or passes a"
            " roadblock. The first place that he meets stops him; a name with no dot does not."
            " He may stop sooner, or stay put.",
            "He traces his route, logs where he stops in the same way, and says only “done”. If"
            " an answer is close, the written figures settle it, not the pencil lines.",
        ),
        "The end": (
            "The spy wins by reaching an exit.",
            "The hunter wins when no open road joins the spy to any exit, which the spy must say at"
            " once, or if the spy is still inside after turn {last}.",
            "The spy then shows his map and his log, so that every answer can be checked.",
        ),
    },
    account=(
        "The circles so far must average at least {r_mean} mm, so the hunter keeps an account. His"
        " credit starts at 0. Each turn he adds the radius and takes away {r_mean}, and the credit"
        " may never fall below 0. So a wide circle pays for a small one later."
    ),
    departed="Departures from the printed rules",
    departures={
        "scale": "The scale is not 1:200 000 or 1:250 000.",
        "minor_roads": "Streets and tracks count as white roads.",
        "handicap": "Roadblocks after a yes and after a no: {yes}/{no}, not 5/3.",
        "r_min": "A circle’s radius is at least {r_min} mm.",
        "r_mean": "The circles so far average at least {r_mean} mm.",
        "r_max": "A circle’s radius is at most {r_max} mm.",
        "thinned_places": "Places are thinned out: only those with a dot stop the spy.",
        "landmarks": "Bus stops, landmarks or junctions stand in for named places.",
    },
    hunter_columns=(
        "Turn",
        "Centre: square",
        "East (mm)",
        "North (mm)",
        "Radius (mm)",
        "Credit (mm)",
        "Yes or no",
    ),
    hideouts="Tick where you start",
    spy_columns=("Turn", "Radius (mm)", "Yes or no", "Stop: square", "East (mm)", "North (mm)"),
)
_FRENCH = Words(
    copies=("Carte commune : le chasseur y trace", "Carte de l’espion : à garder cachée"),
    key={
        "place": "Lieu : arrêt obligatoire",
        "ringed": "Lieu de départ possible",
        "guide": "Cercle de départ",
        "border": "Frontière",
        "arrow": "Sortie",
        "roads": "Routes : toutes les couleurs se valent",
    },
    leaves=("Comment jouer", "Feuille du chasseur", "Carnet secret de l’espion"),
    settings=(
        *("Échelle", "Centre", "Territoire", "Rayon d’un cercle"),
        *("Barrages après un oui", "Barrages après un non", "Dernier tour"),
    ),
    rules={
        "Avant de commencer": (
            "Il faut deux compas, une règle, deux crayons et un livre dressé entre vous.",
            "La carte commune reste visible. L’espion cache sa carte et son carnet.",
            "L’espion choisit en secret un lieu entouré du cercle de départ et le coche dans son"
            " carnet.",
        ),
        "À chaque tour": (
            "Le chasseur trace un cercle de {r_min} à {r_max} mm de rayon, centré en deçà de la"
            " frontière. Au tour 1, son centre est sur le bord du cercle de départ.",
            "Il en note le centre : la case, puis les millimètres entiers à l’est et au nord de son"
            " coin inférieur gauche. L’espion trace le cercle d’après ces chiffres et répond sans"
            " mentir : oui s’il est dedans ou sur le bord, non sinon.",
            "Après un oui, le chasseur peut poser des barrages dans le cercle, et après un non hors"
            " du cercle : {yes} et {no} au plus. Un barrage est un trait en travers d’une route,"
            " et il est définitif. L’espion les recopie.",
            "Les barrages d’un même tour sont sur des routes différentes. Une route va d’un"
            " carrefour, d’un lieu, d’une impasse ou d’une sortie au suivant.",
            "L’espion ouvre son compas au même rayon et le pique là où il se trouve. Il roule"
            " autant qu’il veut, sans jamais sortir de sa portée ni franchir un barrage. Le premier"
            " lieu rencontré l’arrête, mais pas un nom sans pastille. Il peut s’arrêter"
            " avant, ou rester sur place.",
            "Il trace son trajet, note son arrêt de la même façon et dit seulement « c’est fait »."
            " En cas de doute sur une réponse, les chiffres notés font foi, pas le crayon.",
        ),
        "Fin de la partie": (
            "L’espion gagne s’il atteint une sortie.",
            "Le chasseur gagne dès qu’aucune route libre ne relie l’espion à une sortie, ce que"
            " l’espion doit annoncer aussitôt, ou si l’espion est encore là après le tour {last}.",
            "L’espion montre alors sa carte et son carnet, pour que l’on vérifie ses réponses.",
        ),
    },
    account=(
        "Les cercles déjà tracés doivent faire en moyenne au moins {r_mean} mm, et le chasseur en"
        " tient le compte. Son crédit part de 0. À chaque tour, il ajoute le rayon et retire"
        " {r_mean}, sans jamais passer sous 0. Un grand cercle en paie donc un petit plus tard."
    ),
    departed="Écarts aux règles imprimées",
    departures={
        "scale": "L’échelle n’est ni 1:200 000 ni 1:250 000.",
        "minor_roads": "Les rues et les chemins comptent comme des routes blanches.",
        "handicap": "Barrages après un oui et après un non : {yes}/{no}, au lieu de 5/3.",
        "r_min": "Le rayon d’un cercle est d’au moins {r_min} mm.",
        "r_mean": "Les cercles déjà tracés font en moyenne au moins {r_mean} mm.",
        "r_max": "Le rayon d’un cercle est d’au plus {r_max} mm.",
        "thinned_places": "Les lieux sont espacés : seules les pastilles arrêtent l’espion.",
        "landmarks": "Arrêts de bus, repères ou carrefours font office de lieux.",
    },
    hunter_columns=(
        "Tour",
        "Centre (case)",
        "Est (mm)",
        "Nord (mm)",
        "Rayon (mm)",
        "Crédit (mm)",
        "Oui ou non",
    ),
    hideouts="Cochez votre point de départ",
    spy_columns=("Tour", "Rayon (mm)", "Oui ou non", "Case d’arrêt", "Est (mm)", "Nord (mm)"),
)
WORDS: dict[Language, Words] = {"en": _ENGLISH, "fr": _FRENCH}
