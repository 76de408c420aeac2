"""The secret in a private link. Only its hash is stored."""

import secrets
from hashlib import sha256


def new_key() -> str:
    return secrets.token_urlsafe(16)


def hashed(key: str) -> str:
    return sha256(key.encode()).hexdigest()
