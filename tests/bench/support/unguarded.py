"""Settings for a server with no log line and no limit on its waits for the database."""

from pyramidsite.settings import *  # noqa: F403

REQUEST_LOG = False
DATABASE_SECONDS = 0
