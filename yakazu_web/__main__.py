"""`python -m yakazu_web` is the `yakazu` command."""

from yakazu_web.cli import main

if __name__ == "__main__":
    main()
