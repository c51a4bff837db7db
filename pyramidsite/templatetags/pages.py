"""Tags for the page's frame."""

from django import template

register = template.Library()


@register.simple_block_tag
def capture(content: str) -> str:
    """``{% capture as name %}`` lets a template use one block twice."""
    return content
