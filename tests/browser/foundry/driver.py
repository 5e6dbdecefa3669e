"""A Foundry world with the module in it, and its users' browsers."""

from tests.browser.foundry.proxy import Proxy
from tests.browser.foundry.server import FoundryServer
from tests.browser.foundry.site import log_out
from tests.browser.foundry.worlds import GM, SYSTEMS, users
from tests.support import Table, eventually

API = "game.modules.get('croupier').api"


class Tab:
    """One tab of one user's browser."""

    def __init__(self, page, world, query):
        self.page, self.world, self.query = page, world, query
        self.mark = page.locator(".croupier.cr-mark")
        self.panel = page.locator("#croupier-play")
        self.roll_button = self.panel.locator(".cr-roll-form [type=submit]")
        self.setup = page.locator("#croupier-setup")
        self.disputes = page.locator("#croupier-disputes")
        self.question = page.locator(".croupier-question")
        self.toolbox = page.locator("#l5r5e-gm-toolbox")
        self.tracker = page.locator("#tracker")
        self.cards = page.locator(".chat-message:visible")
        self.notices = page.locator("#notifications li")

    def until(self, expression, argument=None):
        self.page.wait_for_function(expression, arg=argument, polling=25)

    def reaches(self, status):
        self.until("(status) => document.querySelector('.cr-mark-status')?.dataset.status === status", status)
        return self

    def enter(self):
        """Log in, or reload."""
        self.page.goto(f"{self.world.origin}/{self.world.module.prefix}/game.html?{self.query}", wait_until="commit")
        self.until("globalThis.game?.ready")
        return self

    def leave(self):
        log_out(self.page)

    def record_frames(self):
        """All that the page sends on the sockets that it opens from now on."""
        sent = []
        self.page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
        return sent

    def retry_now(self):
        self.page.evaluate("dispatchEvent(new Event('online'))")

    def import_(self, file, use, argument=None):
        """Run `use(module, argument)` with one of the module's own files."""
        source = f"async (argument) => ({use})(await import('./modules/croupier/scripts/{file}'), argument)"
        return self.page.evaluate(source, argument)

    def intent(self, name, /, **args):
        return self.page.evaluate(f"([name, args]) => {API}.intent(name, args)", [name, args])

    def edit(self, uuid, changes):
        """As a sheet does it."""
        self.page.evaluate("([uuid, changes]) => foundry.utils.fromUuidSync(uuid).update(changes)", [uuid, changes])

    def create(self, kind, parent=None, **data):
        create = "globalThis[kind].create(data, {parent: parent && foundry.utils.fromUuidSync(parent)})"
        return self.page.evaluate(f"async ([kind, parent, data]) => (await {create}).uuid", [kind, parent, data])

    def delete(self, uuid):
        self.page.evaluate("(uuid) => foundry.utils.fromUuidSync(uuid).delete()", uuid)

    def value(self, uuid, path):
        read = "([uuid, path]) => foundry.utils.getProperty(foundry.utils.fromUuidSync(uuid)._source, path)"
        return self.page.evaluate(read, [uuid, path])

    def sees(self, uuid, path, value):
        eventually(lambda: self.value(uuid, path) == value, f"{path} of {uuid} to be {value}")

    def sees_mirrored(self, *actors):
        for uuid in actors:
            self.sees(uuid, "flags.croupier.mirrored.character", uuid)

    def set_roll_mode(self, mode):
        """By version 14's name for it: public, gm, blind or self."""
        name = "game.release.generation >= 14 ? ['messageMode', mode] : ['rollMode', `${mode}roll`]"
        self.page.evaluate(f"(mode) => game.settings.set('core', ...({name}))", mode)

    def click_on_sheet(self, actor, **options):
        self.page.evaluate("([actor, options]) => standIn.clickOnSheet(actor, options)", [actor, options])

    def target(self, *tokens):
        self.page.evaluate("(tokens) => standIn.target(tokens)", tokens)

    def statuses(self, actor):
        return set(self.page.evaluate("(uuid) => [...foundry.utils.fromUuidSync(uuid).statuses]", actor))

    def sees_statuses(self, actor, *statuses):
        eventually(lambda: self.statuses(actor) == set(statuses), f"{actor} to have {statuses}")

    def toggle(self, actor, status):
        """As on a token."""
        self.page.evaluate("([uuid, id]) => foundry.utils.fromUuidSync(uuid).toggleStatusEffect(id)", [actor, status])

    def setting(self, key):
        return self.page.evaluate("(key) => game.settings.get(...key.split('.'))", key)

    def roll(self, *, called=False):
        """Press Roll in the panel's form, or on the card of a call, and give the roll that it made."""
        before = self.world.rolled
        (self.panel.locator("[data-roll] [type=submit]") if called else self.roll_button).click()
        [made] = eventually(lambda: self.world.rolled - before, "a roll")
        return self.world.view["rolls"][made]

    def use_toolbox(self, action, **click):
        self.toolbox.locator(f"[data-action={action}]").click(position={"x": 4, "y": 4}, **click)

    def say(self, text):
        self.page.get_by_label("Chat message").fill(text)
        self.page.get_by_label("Chat message").press("Enter")

    def press(self, name, within=None):
        (within or self.panel).get_by_role("button", name=name).first.click()

    def open_setup(self):
        self.page.evaluate("void new (game.settings.menus.get('croupier.setup').type)().render({force: true})")

    def pair_by_hand(self, url, code):
        self.setup.get_by_label("Service address").fill(url)
        self.setup.get_by_label("Pairing code").fill(code)
        self.setup.get_by_role("button", name="Pair", exact=True).click()

    @property
    def animations(self):
        return self.page.evaluate("game.dice3d.shown")

    @property
    def tokens(self):
        return [each["token"] for each in self.page.evaluate("game.settings.get('croupier', 'signIns')")]


class World:
    """`console` is a GM's seat outside Foundry. Browsers reach the service through `link`, which a test may cut."""

    def __init__(self, service, site, browsers, system="l5r5e", version=13, tls=None, prefix="", game=None, **host):
        self.service, self.site, self.browsers = service, site, browsers
        self.table = Table(service, game or ("l5r" if system == "l5r5e" else "world-trigger"), "The Gate at Dusk")
        self.console = self.table.gm
        self.link = Proxy(service.port, prefix, tls)
        host = {"duplicate_ids": "throw" if version == 13 else "overwrite", **host}
        documents = users() | SYSTEMS[system]()
        self.foundry = FoundryServer(version=version, system=system, documents=documents, **host)
        self.install(site.module)
        self.front = Proxy(site.port, tls=tls) if tls else None
        self.origin = (self.front or site).origin

    def install(self, module, *tabs):
        self.module, self.foundry.manifest = module, module.manifest
        self.launch(self.foundry, *tabs)

    def open(self, user, beside=None, language="en"):
        """A new browser, or another tab of the one that `beside` is in."""
        page = beside.page.context.new_page() if beside else self.browsers.lend()
        return Tab(page, self, f"user={user}&language={language}").enter()

    def join(self, user, beside=None, language="en"):
        return self.open(user, beside, language).reaches("online")

    def pairing_code(self):
        return self.console.do("pairing.create")["code"]

    def pair(self, tab=None):
        """The GM's browser, paired."""
        tab = tab or self.open(GM)
        tab.import_(
            "connection/pairing.mjs", "({pair}, args) => pair(...args)", [self.link.url, self.pairing_code(), True]
        )
        return tab.reaches("online")

    @property
    def view(self):
        """The console's, with all that browsers have done so far."""
        self.console.ask("history", limit=1)
        return self.console.view

    @property
    def rolled(self):
        return {id for id, roll in self.view["rolls"].items() if roll["step"] != "called"}

    def check(self, character, faces, **args):
        """A whole check in Air from the console, keeping the first two dice."""
        roll = self.console.do("check.roll", character=character, ring="air", faces=faces, **args)["roll"]
        self.console.do("check.keep", roll=roll, dice=[0, 1])
        return roll

    def holds(self, character, field, value):
        wanted = f"the service to hold {value} as {field} of {character}"
        eventually(lambda: self.view["characters"].get(character, {}).get(field) == value, wanted)

    def sheet(self, character):
        return self.view["sheets"][character]

    def causes(self, character):
        return [(event["cause"], event["delta"]) for event in self.console.ledger(character)]

    def copy(self, *tabs):
        """Shut the world down, duplicate it, and launch the copy. Gives the original."""
        original = self.foundry
        self.launch(original.copy("test-world-copy"), *tabs)
        return original

    def launch(self, foundry, *tabs):
        for tab in tabs:
            tab.leave()
        self.foundry = self.site.server = foundry
        for tab in tabs:
            tab.enter()

    def cut(self, *tabs):
        self.link.go_down()
        for tab in tabs:
            tab.reaches("offline")

    def restore(self, *tabs):
        self.link.come_back()
        for tab in tabs:
            tab.retry_now()
            tab.reaches("online")

    def close(self):
        for proxy in filter(None, (self.link, self.front)):
            proxy.stop()
        self.table.close()
