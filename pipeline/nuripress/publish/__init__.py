"""Books, sheets and the daily feed, all drawn from records."""
