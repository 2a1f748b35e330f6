"""Prints the service's OpenAPI schema."""

import json

from app.http.routes import Replica, create_app
from app.settings import Settings

if __name__ == "__main__":
    print(json.dumps(create_app(Settings(), Replica()).openapi(), indent=1))
