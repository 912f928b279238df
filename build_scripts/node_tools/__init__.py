"""Runs the outside tools that the build needs: Node, npm and esbuild."""
