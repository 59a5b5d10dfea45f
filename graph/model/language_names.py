"""The English names of languages, for messages."""


def language_name(code: str) -> str:
    """
    >>> language_name("es")
    'Spanish'
    """
    from babel import Locale

    return str(Locale("en").languages.get(code, code))
