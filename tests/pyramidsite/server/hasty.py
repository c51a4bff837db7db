"""Settings with short time limits, and routes that misbehave."""

from pyramidsite.settings import *  # noqa: F403

ROOT_URLCONF = "tests.pyramidsite.server.hasty_urls"
HEADER_SECONDS = SEND_SECONDS = QUEUE_SECONDS = DATABASE_SECONDS = 2
