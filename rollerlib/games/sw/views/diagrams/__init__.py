"""What a `mapa` fence shows: its drawing, and the rule's answer in words."""
