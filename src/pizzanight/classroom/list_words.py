"""The words around the names in a class list: headings, titles and totals, in each of our languages."""

import re
import unicodedata
from enum import Enum, auto


class Heading(Enum):
    FIRST_NAME = auto()
    NAME = auto()
    """The whole name, or the half that has no column of its own: "Nombre, Apellidos", "Nom, Prénom"."""
    SURNAME = auto()
    PUPIL = auto()
    """As often over an id as over a name."""


def _words(text: str) -> list[str]:
    """Without capitals, punctuation, or the accents and vowel marks that people leave out."""
    letters = unicodedata.normalize("NFKD", text[:80].casefold().replace("(s)", ""))
    bare = "".join(letter for letter in letters if not unicodedata.category(letter).startswith("M"))
    return re.findall(r"[^\W_]+|#", bare)


_PUPILS = set(
    _words("pupil pupils student students children learner learners")
    + _words("alumno alumna alumnos alumnas alumnado estudiante estudiantes élève élèves étudiant enfant")
    + _words("छात्र छात्रा विद्यार्थी الطالب الطالبة الطلاب الطالبات التلميذ التلميذة التلاميذ")
)
# "Child" alone is a surname, so it heads nothing.
_LINKS = set(_words("child s of the and a de del la l y et का و"))


def _key(text: str) -> str:
    """The same for "Pupil's first name", "first_name" and "FirstName"."""
    words = _words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:80]))
    return "".join(word for word in words if word not in _PUPILS and word not in _LINKS)


_SPELLINGS = {
    Heading.FIRST_NAME: (
        "first name, first names, first, forename, forenames, given name, given names, legal first name",
        "legal forename, nombre de pila, primer nombre, prénom, prénoms",
        "पहला नाम, प्रथम नाम, الاسم الأول, الاسم الشخصي",
    ),
    Heading.NAME: (
        "name, names, full name, display name, last name first name, surname first name, surname forename",
        "nombre, nombres, nombre completo, nombre y apellidos, nombre y apellido, nombres y apellidos",
        "apellidos y nombre, apellido y nombre, apellidos y nombres, nom, noms, nom complet, nom et prénom",
        "nom et prénoms, prénom et nom, नाम, पूरा नाम, اسم, الاسم, الأسماء",
        "الاسم الكامل, الاسم الثلاثي, الاسم الرباعي, الاسم واللقب",
    ),
    Heading.SURNAME: (
        "surname, surnames, last name, last, family name, legal surname, legal last name",
        "apellido, apellidos, primer apellido, segundo apellido, apellido 1, apellido 2, apellido paterno",
        "apellido materno, nom de famille, उपनाम, अंतिम नाम, कुलनाम, सरनेम",
        "اسم العائلة, العائلة, اللقب, النسب, الاسم الأخير, الاسم العائلي",
    ),
}
_HEADINGS = {
    _key(spelling): kind
    for kind, lines in _SPELLINGS.items()
    for line in lines
    for spelling in line.split(",")
}
# Not "sum", "suma" or "media": pupils have those names.
_TOTALS = {
    _key(total)
    for total in (
        *("total", "totals", "subtotal", "grand total", "count", "average", "class average"),
        *("promedio", "moyenne", "effectif", "कुल", "कुल योग", "औसत"),
        *("المجموع", "الإجمالي", "العدد", "المعدل"),
    )
}
_TITLES = set(
    _words("class year grade room list roster register clase curso grado grupo lista classe liste")
    + _words("कक्षा सूची الصف الفصل قائمة")
)
_GENDERS = set(
    _words("male female boy girl hombre mujer masculino femenino masculin féminin garçon fille")
    + _words("पुरुष महिला लड़का लड़की ذكر أنثى")
)


def heading(cell: str) -> Heading | None:
    """
    >>> heading("Nom de l'élève :"), heading("Parent's name")
    (<Heading.NAME: 2>, None)
    """
    if key := _key(cell):
        return _HEADINGS.get(key)
    return Heading.PUPIL if _PUPILS.intersection(_words(cell)) else None


def is_gender(cell: str) -> bool:
    return "".join(_words(cell)) in _GENDERS


def is_total(cell: str) -> bool:
    """Such as "Total: 28" or "28 pupils"."""
    words = _words(cell)
    counts = len(words) == 2 and words[0].isdigit() and words[1] in _PUPILS
    return counts or _key(re.sub(r"\d", "", cell)) in _TOTALS


def is_title(cell: str) -> bool:
    """Only what can't be a pupil: "Class 5B" and "Class list", but not "Franz List" or "Ada (class 5)"."""
    words = _words(cell)
    rest = (word in _TITLES or word in _PUPILS or re.search(r"\d", word) for word in words[1:])
    return cell.endswith(":") or (bool(words) and words[0] in _TITLES and any(rest))
