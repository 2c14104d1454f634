import os
import sys
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
sys.path[0] = str(Path(__file__).parents[1])

if __name__ == "__main__":
    from monkey.days import main

    main(*map(int, sys.argv[1:]))
