"""The site's menu: the order of its pages, their titles, and folding it when it is long."""
