"""The pages to print fit their paper."""

import re
import shutil

import pytest
from playwright.sync_api import sync_playwright

import xadrez_sorte as xs

PAPERS = pytest.mark.parametrize("paper", ["Letter", "A4"])


@pytest.fixture(scope="module")
def sheets():
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()

        def count(html, paper):
            page.set_content(html)
            return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))

        yield count


@pytest.fixture(scope="module")
def longest_reviews():
    """For each number of moments, the longest page from many games, with very wide names."""
    pages = []
    for number in range(60):
        game = xs.simulate(1, 1, 2, seed=3, first_game=number, start="pawns").game(number)
        game.tags.update(White="W" * 60, Black="M" * 60)
        review = xs.review(game)
        pages += [review.html(side, language) for side in xs.Color for language in ("en", "pt")]
    pages.sort(key=lambda page: len(re.sub("<svg.*?</svg>", "", page, flags=re.S)))
    return {page.count("<section"): page for page in pages}


@PAPERS
def test_a_review_fits_one_sheet(sheets, longest_reviews, paper):
    assert max(longest_reviews) >= 3
    assert {sheets(page, paper) for page in longest_reviews.values()} == {1}


@PAPERS
def test_a_worksheet_fits_three_sheets(sheets, paper):
    games = [xs.simulate(1, 1, 2, seed=it, rules="free-knight").game(0) for it in range(3)]
    own = xs.worksheet.html(1, "pt", games=games, player=xs.WHITE)
    assert [sheets(it, paper) for it in (own, xs.worksheet.html(2, grade="hard"))] == [3, 3]
