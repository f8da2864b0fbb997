"""The checker must fail for each way in which a page can be wrong. `echo` stands in for knobel."""

import shutil
import unittest
from pathlib import Path

from check import check, difference

ECHO = Path(shutil.which("echo") or "/bin/echo")


def block(language: str, *lines: str) -> str:
    return "\n".join([f"```{language}", *lines, "```", ""])


def console(*lines: str) -> str:
    return block("console", *lines)


class Matching(unittest.TestCase):
    def test_wildcards_stand_for_lines_and_for_text(self) -> None:
        self.assertIsNone(difference(["...", "b [..] ms", "...", "d"], "a\nb 1.5 ms\nd\nd \n"))

    def test_everything_else_is_literal_and_in_order(self) -> None:
        for expected in (["a"], ["b"], ["a", "b", "c"], ["...", "b", "...", "a"], [".", "b"], []):
            with self.subTest(expected):
                self.assertIsNotNone(difference(expected, "a\nb\n"))

    def test_dots_in_a_picture_are_holes(self) -> None:
        self.assertIsNotNone(difference(["##..."], "##ooo"))


class Checking(unittest.TestCase):
    def assert_fails(self, reason: str, page: str, expected: str = "") -> None:
        (message,) = check({"page.md": page}, expected, ECHO)
        self.assertIn(reason, message)

    def test_a_right_page_passes(self) -> None:
        page = console("$ knobel a > file", "$ cat file; false", "a", "[exit 1]")
        page += block("sh", "knobel b \\", "  c   # comment") + "`knobel d e`, `knobel d NAME`"
        expected = console("$ knobel b c", "b c", "$ knobel d e", "instead: {} f  # why", "d e f")
        self.assertEqual(list(check({"page.md": page}, expected, ECHO)), [])

    def test_wrong_output(self) -> None:
        self.assert_fails("out of place: 'b'", console("$ knobel a", "b"))
        self.assert_fails("out of place: 'b'", block("sh", "knobel a"), console("$ knobel a", "b"))

    def test_output_that_is_not_shown(self) -> None:
        self.assert_fails("not expected: 'a'", console("$ knobel a"))
        self.assert_fails("not expected: 'a'", console("$ knobel a >&2"))

    def test_wrong_status(self) -> None:
        self.assert_fails("exit status 0, not 1", console("$ knobel a", "a", "[exit 1]"))
        self.assert_fails("exit status 1, not 0", console("$ false | knobel a", "a"))

    def test_command_without_an_expectation(self) -> None:
        for page in (block("sh", "knobel a"), block("", "knobel a"), "Run `knobel tables\nlist`."):
            with self.subTest(page):
                self.assert_fails("show its output", page)

    def test_stale_expectation(self) -> None:
        self.assert_fails("no page needs", "", console("$ knobel a", "a"))

    def test_repeated_expectation(self) -> None:
        self.assert_fails("twice", block("sh", "knobel a"), console("$ knobel a", "a") * 2)

    def test_expectation_that_says_nothing(self) -> None:
        self.assert_fails("nothing but wildcards", console("$ knobel a", "...", "[..]"))

    def test_exemption_without_a_reason(self) -> None:
        self.assert_fails("reason", block("sh", "knobel a"), console("$ knobel a", "instead: :"))
