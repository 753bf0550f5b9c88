"""What the desktop entry runs, with a stand-in for xdg-open that only notes what it is given."""

import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from support.desktop import PATIENCE, answer_to, home_of, lines_of, open_manual
from support.program import PROGRAM, ROOT


class Desktop(unittest.TestCase):
    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        (self.home / "bin").mkdir()
        (self.home / "bin/punchboard").symlink_to(PROGRAM)
        self.script("punchboard-desktop", (ROOT / "packaging/linux/punchboard-desktop").read_text())
        self.script("xdg-open", '#!/bin/sh\necho "$1" >>"$HOME/opened"\n')
        (self.home / "opened").touch()
        (self.home / ".config").mkdir()
        (self.home / ".config/user-dirs.dirs").write_text('XDG_DOCUMENTS_DIR="$HOME/Moje dokumenty"\n')
        self.environment = {"HOME": str(self.home), "TMPDIR": str(self.home), "LANGUAGE": "en"}
        self.environment["PATH"] = f"{self.home}/bin:{os.defpath}"

    def script(self, name: str, text: str) -> None:
        (self.home / "bin" / name).write_text(text)
        (self.home / "bin" / name).chmod(0o755)

    def start(self, *arguments: str | Path) -> subprocess.Popen[bytes]:
        command: list[str | Path] = ["punchboard-desktop", *arguments]
        started = self.enterContext(subprocess.Popen(command, env=self.environment, stderr=subprocess.DEVNULL))
        self.addCleanup(self.quit)
        return started

    def quit(self) -> None:
        subprocess.run([PROGRAM, "open", "--quit"], env=self.environment, check=True)

    def opened(self, count: int) -> list[str]:
        return lines_of(self.home / "opened", count)

    def test_a_second_start_finds_the_first_and_a_dropped_table_gets_its_own(self) -> None:
        first = self.start()
        (address,) = self.opened(1)
        self.assertEqual(home_of(address)["folder"], str(self.home / "Moje dokumenty/Punchboard"))
        self.assertEqual(self.start().wait(PATIENCE), 0)
        self.assertEqual(self.opened(2), [address, address])

        (self.home / "żubry.csv").write_text("name\nŻubr\n", encoding="utf-8")
        dropped = self.start(self.home / "żubry.csv")
        self.assertEqual(home_of(self.opened(3)[2])["games"], [{"index": 0, "name": "żubry.csv"}])
        self.assertIsNone(first.poll())
        self.quit()
        self.assertEqual([first.wait(PATIENCE), dropped.wait(PATIENCE)], [0, 0])

    def test_a_dropped_table_of_a_game_opens_that_game(self) -> None:
        subprocess.run([PROGRAM, "new", "battle", self.home / "ford"], check=True, stdout=subprocess.DEVNULL)
        self.start(self.home / "ford/forces.xlsx")
        self.assertEqual(home_of(self.opened(1)[0])["games"], [{"index": 0, "name": "ford"}])

    def test_a_dropped_table_is_in_the_users_language_and_a_game_keeps_its_own(self) -> None:
        self.environment["LANGUAGE"] = "pl"
        (self.home / "żubry.csv").write_text("nazwa\nŻubr\n", encoding="utf-8")
        subprocess.run([PROGRAM, "new", "cards", self.home / "deck"], check=True, stdout=subprocess.DEVNULL)
        for count, (dropped, language) in enumerate([("żubry.csv", "pl"), ("deck", "en")], 1):
            self.start(self.home / dropped)
            state = json.loads(answer_to(f"{self.opened(count)[-1]}api/state?game=0"))
            self.assertEqual(state["game"]["language"], language)

    def test_the_manual_is_offered_once_it_is_installed(self) -> None:
        (self.home / "bin/punchboard").unlink()
        shutil.copy(PROGRAM, self.home / "bin/punchboard")
        manual = self.home / "share/doc/punchboard/docs/index.html"
        manual.parent.mkdir(parents=True)
        (self.home / "share/punchboard").symlink_to(Path(PROGRAM).parent / "share/punchboard")
        self.start()
        (address,) = self.opened(1)
        self.assertFalse(home_of(address)["manual"])
        with self.assertRaisesRegex(OSError, "404"):
            open_manual(address)
        manual.touch()
        self.assertTrue(home_of(address)["manual"])
        open_manual(address)
        self.assertEqual(self.opened(2)[1], str(manual))

    def test_it_lasts_while_a_page_asks_and_then_ends(self) -> None:
        studio = self.start("--idle", "2")
        (address,) = self.opened(1)
        for _ in range(12):
            self.assertTrue(home_of(address)["quits"])
            time.sleep(0.25)
        self.assertEqual(studio.wait(PATIENCE), 0)

    def test_a_studio_that_was_killed_is_not_taken_for_a_running_one(self) -> None:
        with subprocess.Popen([PROGRAM, "open", "--port", "0"], env=self.environment, stdout=subprocess.PIPE) as killed:
            self.opened(1)
            killed.kill()
        self.start()
        self.assertEqual(home_of(self.opened(2)[1])["games"], [])

    def test_the_lack_of_a_browser_is_told(self) -> None:
        self.script("xdg-open", "#!/bin/sh\nexit 3\n")
        for folder in [self.home, self.home / "bin"]:
            ran = subprocess.run([PROGRAM, "open"], env=self.environment | {"PATH": str(folder)},
                                 capture_output=True, encoding="utf-8", timeout=PATIENCE)
            self.assertEqual(ran.returncode, 1)
            self.assertIn("No web browser could be opened.", ran.stderr)

    def test_documents_that_take_no_folder_are_told(self) -> None:
        (self.home / "Moje dokumenty").touch()
        self.assertEqual(self.start().wait(PATIENCE), 1)
        self.assertIn("Drop a folder of your own", Path(self.opened(1)[0]).read_text(encoding="utf-8"))

    def test_a_failure_is_shown(self) -> None:
        (self.home / "notes.pdf").touch()
        self.assertEqual(self.start(self.home / "notes.pdf").wait(PATIENCE), 1)
        said = Path(self.opened(1)[0]).read_text(encoding="utf-8").splitlines()
        self.assertIn("This is not a game file", said[0])
        self.assertEqual(said[1], str(self.home / "notes.pdf"))
