from partygame.views.start import CODE_GUESSES

# An operator's RATE_LIMITS may name it by this path, as the first release's settings did.
is_no_guess = CODE_GUESSES.unless
