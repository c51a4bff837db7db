// A wrong code is answered with this page. As a plain visit, Back can return to it without resending.

history.replaceState(null, "", location.href);
