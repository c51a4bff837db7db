"""Reads a response's HTML."""

from html.parser import HTMLParser


def elements(response):
    """Each as its tag and its attributes."""
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(response.text)
    return found


def links(response):
    return [attributes["href"] for tag, attributes in elements(response) if tag == "a"]


def metas(response):
    tags = (attributes for tag, attributes in elements(response) if tag == "meta")
    return {each.get("name") or each.get("property"): each.get("content") for each in tags}
