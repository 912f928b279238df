"""Writes the manifest that lets a phone install the site as an app."""

import json

MANIFEST = "manifest.webmanifest"


def manifest_json(name: str, description: str | None) -> str:
    """The manifest has no `id`, which is relative to the origin and so the same for every fork."""
    icons = [("icon", 192, "any"), ("icon", 512, "any"), ("icon-maskable", 512, "maskable")]
    fields = {
        "name": name,
        "description": description or "",
        "lang": "pt-BR",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#fbf7ee",
        "theme_color": "#2b2024",
        "icons": [
            {
                "src": f"assets/images/{stem}-{size}.png",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for stem, size, purpose in icons
        ],
    }
    return json.dumps(fields, ensure_ascii=False)
