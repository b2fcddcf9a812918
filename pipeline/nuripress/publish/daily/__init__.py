"""A daily series: a private store, and the site and feeds drawn from it."""
