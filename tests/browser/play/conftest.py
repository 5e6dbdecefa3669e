import pytest

from tests.browser.play.person import log


@pytest.fixture
def sit(service, new_page):
    """`sit(seat)` opens that user's invite link in a browser of their own."""

    def open_link(seat, **options):
        page = new_page(f"{service.url}/#token={seat.token}", **options)
        log(page).wait_for()
        return page

    return open_link
