"""Installs, starts and uninstalls the program for Windows. packaging/windows/try sets up the Wine that this needs."""

import getpass
import os
import shutil
import subprocess
import unittest
from pathlib import Path

from support.desktop import PATIENCE, home_of, lines_of, open_manual, wait_until

DRIVE = Path(os.environ["WINEPREFIX"]) / "drive_c"
USER = DRIVE / "users" / getpass.getuser()
START_MENU = USER / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs"
INSTALLED = USER / "AppData/Local/Programs/Punchboard"
LISTING = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Punchboard"
OPENED = Path.home() / "opened"


def on_windows(path: Path) -> str:
    return "C:\\" + str(path.relative_to(DRIVE)).replace("/", "\\")


def wine(*command: str | Path) -> int:
    return subprocess.run(["wine", *command], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL).returncode


def answers(address: str) -> bool:
    try:
        return bool(home_of(address))
    except OSError:
        return False


def windows_on_screen() -> list[str]:
    search = ["xdotool", "search", "--onlyvisible", "--name", "."]
    return subprocess.run(search, stdout=subprocess.PIPE, text=True).stdout.split()


class Installer(unittest.TestCase):
    def setUp(self) -> None:
        OPENED.write_text("")
        self.assertEqual(wine(os.environ["INSTALLER"], "/S"), 0)
        self.addCleanup(shutil.rmtree, INSTALLED, ignore_errors=True)

    def uninstall(self) -> None:
        self.assertEqual(wine("reg", "query", LISTING), 0)
        wine(INSTALLED / "Uninstall.exe", "/S")
        wait_until(lambda: wine("reg", "query", LISTING) != 0)

    def test_it_starts_from_the_menu_is_found_again_and_goes_without_the_games(self) -> None:
        wine("start", on_windows(START_MENU / "Punchboard.lnk"))
        (address,) = lines_of(OPENED, 1)
        self.assertEqual(home_of(address)["folder"], f"C:/users/{USER.name}/Documents/Punchboard")
        self.assertEqual(windows_on_screen(), [])
        self.assertEqual(wine(INSTALLED / "Punchboard.exe"), 0)
        self.assertEqual(lines_of(OPENED, 2), [address, address])
        open_manual(address)
        self.assertTrue(lines_of(OPENED, 3)[2].endswith("/Punchboard/share/doc/punchboard/docs/index.html"))

        games = [USER / "Documents/Punchboard/Żubry", INSTALLED / "share/Łosie"]
        for game in games:
            self.assertEqual(wine(INSTALLED / "bin/punchboard.exe", "new", "cards", on_windows(game)), 0)
        self.assertEqual(home_of(address)["games"], [{"index": 0, "name": "Żubry"}])

        self.uninstall()
        self.assertFalse(answers(address))
        self.assertEqual([game for game in games if (game / "game.toml").exists()], games)
        self.assertEqual([*INSTALLED.glob("*"), *INSTALLED.glob("*/*")], [games[1].parent, games[1]])
        self.assertEqual([*START_MENU.glob("Punchboard*"), *USER.glob("Desktop/Punchboard*")], [])

    def test_a_dropped_table_opens_and_a_second_installing_ends_its_studio(self) -> None:
        table = DRIVE / "moje karty ąę.csv"
        table.write_text("name\nŻubr\n", encoding="utf-8")
        wine("start", on_windows(USER / "Desktop/Punchboard.lnk"))
        lines_of(OPENED, 1)  # so the usual port is taken
        wine("start", on_windows(USER / "Desktop/Punchboard.lnk"), on_windows(table))
        address = lines_of(OPENED, 2)[1]
        self.assertEqual(home_of(address)["games"], [{"index": 0, "name": table.name}])

        self.assertEqual(wine(os.environ["INSTALLER"], "/S"), 0)
        self.assertFalse(answers(address))
        self.assertEqual(wine(INSTALLED / "bin/punchboard.exe", "check", on_windows(table)), 0)
        self.uninstall()
        self.assertFalse(INSTALLED.exists())

    def test_a_quoted_folder_may_end_in_a_backslash(self) -> None:
        (DRIVE / "start.bat").write_text(f'{on_windows(INSTALLED)}\\bin\\punchboard.exe new cards "C:\\my game\\"\n')
        self.assertEqual(wine("cmd", "/c", r"C:\start.bat"), 0)
        self.assertTrue((DRIVE / "my game/game.toml").exists())
        self.uninstall()

    def test_a_failure_to_start_is_told_in_a_window(self) -> None:
        with subprocess.Popen(["wine", INSTALLED / "Punchboard.exe", r"C:\nothing"]) as launcher:
            wait_until(lambda: bool(windows_on_screen()))
            subprocess.run(["xdotool", "windowfocus", "--sync", windows_on_screen()[0], "key", "Return"], check=True)
            self.assertEqual(launcher.wait(PATIENCE), 1)
        self.uninstall()
