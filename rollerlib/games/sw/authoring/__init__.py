"""What SW adds to pages: its directives, its chart, and the order of its menu."""
