"""Free play: the Mesa of a site that offers no game, with clocks and notes and no game's rules."""
