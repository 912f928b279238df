"""What every part of the builder uses: errors, progress, folders, site paths and the cache."""
