"""SW's rolls between sheets. Each is bound before its dice, and settled after them."""
