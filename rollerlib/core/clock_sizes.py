"""How many segments a clock that is bound by no game's rules may have."""

MIN_CLOCK_SIZE = 2
# With more than this, a finger cannot pick one segment on a phone.
MAX_CLOCK_SIZE = 24
