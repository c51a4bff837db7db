from pyramidsite.settings import *  # noqa: F403

ROOT_URLCONF = "tests.bench.support.floor"
