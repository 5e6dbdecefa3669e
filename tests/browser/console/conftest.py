import pytest

from tests.browser.console.pages import go, marked, sign_in
from tests.support import Table, samurai


@pytest.fixture
def table(service):
    """Aki is Ana's and Bo is Ben's, each with 2 Void points of 3. Every name is written as markup."""
    with Table(service, "l5r", marked("Table")) as table:
        for character, owner in (("aki", "ana"), ("bo", "ben")):
            table.gm.do("user.set", user=owner, name=marked(owner.title()))
            table.put(character, samurai(), owner, name=marked(character.title()))
        yield table


@pytest.fixture
def console(new_page, service):
    """`console(token, screen=None, **page_options)` is a browser that has opened a link."""
    pages = []

    def open_console(token, screen=None, **options):
        pages.append(sign_in(new_page(**options), service, token))
        return go(pages[-1], screen) if screen else pages[-1]

    yield open_console
    for page in pages:
        assert page.locator('img[src="x"]').count() == 0, "a user's text was taken as markup"
