"""`python -m nuripress`."""

from nuripress.cli import main

if __name__ == "__main__":
    main()
