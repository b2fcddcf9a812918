"""Make, prove and publish Nurikabe, its variants and Nurimeizu."""
