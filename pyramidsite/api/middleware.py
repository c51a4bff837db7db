from typing import Final

from django.http import HttpResponse

from pyramidsite.web.request import Handler, SiteRequest

# The API reads no cookie, so another site's script can do nothing here that curl could not.
ANY_ORIGIN: Final = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Expose-Headers": "ETag, Location, Retry-After",
}
PREFLIGHT: Final = {
    "Access-Control-Allow-Headers": "Authorization, Content-Type, If-None-Match",
    "Access-Control-Allow-Methods": "GET, HEAD, POST",
    "Access-Control-Max-Age": "86400",
}


def api_middleware(get_response: Handler) -> Handler:
    """Outside the views, so that a 404, a 429 and a 503 can be read from any origin too."""

    def middleware(request: SiteRequest) -> HttpResponse:
        if not request.path_info.startswith(("/api/v1/", "/api/schema")):
            return get_response(request)
        if not request.path_info.endswith("/"):
            # A redirect would turn a POST into a GET, and curl would not follow it.
            request.path_info += "/"
        preflight = request.method == "OPTIONS"
        response = HttpResponse(status=204, headers=PREFLIGHT) if preflight else None
        response = response or get_response(request)
        for name, value in ANY_ORIGIN.items():
            response[name] = value
        return response

    return middleware
