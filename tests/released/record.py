"""Records what the released program answers. $PUNCHBOARD must have been built from the released commit."""

import json
import lzma
import tempfile
from pathlib import Path

from released.games import ANSWERS, answers_to, questions, unpack

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        answers = answers_to([question for game in unpack(folder) for question in questions(game, folder)], folder)
    ANSWERS.write_bytes(lzma.compress(json.dumps(answers, ensure_ascii=False).encode()))
    print(f"recorded {len(answers)} answers")
