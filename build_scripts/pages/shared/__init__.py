"""What several stages use: the scanned page, the catalog, mistakes, addresses and HTML."""
