"""Makes the site installable and usable with no signal: its manifest and service worker."""
