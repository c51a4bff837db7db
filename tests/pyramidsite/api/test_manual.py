"""Runs the curl examples in docs/api.md, in order."""

import json
import os
import re
import shutil
import subprocess
from urllib.parse import urlsplit

import pytest
from django.urls import get_resolver, resolve

from tests.leaderboard.clubs.scenes import played_club
from tests.support.scores import score
from tests.support.servers import ROOT

MANUAL = (ROOT / "docs/api.md").read_text()
EXAMPLES = re.findall(r"```sh\n(curl .*?)\n```\s*(?:```json\n(.*?)\n```)?", MANUAL, re.DOTALL)


def fields(value):
    if isinstance(value, list):
        return [fields(each) for each in value[:1]]
    return {name: fields(each) for name, each in value.items()} if isinstance(value, dict) else ...


def test_no_example_or_answer_is_overlooked():
    from_the_first = MANUAL[MANUAL.index("```sh\ncurl") :]
    assert len(EXAMPLES) == from_the_first.count("```sh")
    assert sum(bool(shown) for _, shown in EXAMPLES) == from_the_first.count("```json") > 0


@pytest.mark.skipif(not shutil.which("curl"), reason="The examples need curl.")
def test_every_route_has_an_example_that_answers_as_shown(site):
    variables, routes = {"RESULT": score("Zoë", 83).id, "no_proxy": "*"}, set()
    variables["KEY"] = played_club().api_key
    for command, shown in EXAMPLES:
        line = command.replace("http://127.0.0.1:8000", site.url) + " -fsS -w '\\n%{url_effective}'"
        output = subprocess.check_output(["sh", "-c", line], env=os.environ | variables, text=True)
        body, url = output.rsplit("\n", maxsplit=1)
        answer = json.loads(body)
        assert not shown or fields(answer) == fields(json.loads(shown)), command
        if "token" in answer:
            variables |= {"ID": answer["id"], "TOKEN": answer["token"]}
        routes.add(resolve(urlsplit(url).path).url_name)
    _, api = get_resolver().namespace_dict["api"]
    assert routes == {name for name in api.reverse_dict if isinstance(name, str)} - {
        "docs",
        "schema",
    }
