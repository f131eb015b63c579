"""The warren between chases. It shows the page for the stage that the year is at."""

from hexchase.core.appearance import Season
from hexchase.game.client import Client
from hexchase.solo.campaign import rules, text
from hexchase.solo.campaign.outings import Chase
from hexchase.solo.campaign.saved import Campaign
from hexchase.solo.campaign.year import Ware
from hexchase.solo.store import StoreError
from hexchase.ui import art, dialogs, places
from hexchase.ui.app import App
from hexchase.ui.campaign import cards
from hexchase.ui.campaign.chase import OutingScreen
from hexchase.ui.campaign.choosing import ChoosingPage
from hexchase.ui.campaign.ending import draw_ending
from hexchase.ui.campaign.evening import draw_evening
from hexchase.ui.campaign.founding import FoundingPage
from hexchase.ui.campaign.scouting import Scouting
from hexchase.ui.kit import Box, Ui, theme
from hexchase.ui.screen import Screen


def open_campaign(app: App, seed: int | None) -> None:
    try:
        campaign = Campaign(seed)
    except StoreError as error:
        dialogs.tell(app, "The campaign cannot be opened", str(error))
        return
    app.push(screen := CampaignScreen(app, campaign))
    if seed not in (None, campaign.year.seed):
        screen.offer_new_year(seed)
    elif campaign.year.stage == "chase":
        screen.resume()


class CampaignScreen(Screen):
    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(app)
        self.campaign, self.scouting = campaign, Scouting(app)
        self._is_out = False
        self._turn_page()

    def _turn_page(self) -> None:
        year = self.campaign.year
        self._founding = FoundingPage(self.app, self.campaign, self._turn_page)
        self._choosing = ChoosingPage(year, self.scouting, self._set_out)
        self.app.controls.focus = None

    def update(self, seconds: float) -> None:
        year = self.campaign.year
        for notice in self.campaign.take_notices():
            self.app.notify(notice)
        if year.stage != "ended":
            party = [] if rules.party_objection(self._choosing.party) else self._choosing.party
            self.scouting.work(year, [party, *([member] for member in year.living)])

    def revealed(self) -> None:
        was_out, self._is_out = self._is_out, False
        if was_out and self.campaign.year.stage == "chase":
            self.app.pop()  # Whoever leaves in the middle of a chase wants the title page.
        elif was_out:
            self._turn_page()

    def closed(self) -> None:
        self.scouting.close()
        self.campaign.close()

    def resume(self) -> None:
        self._go_out(self.campaign.chase())

    def _set_out(self, chase: Chase) -> None:
        self._go_out(self.campaign.set_out(chase))

    def _go_out(self, client: Client) -> None:
        self._is_out = True
        self.app.push(OutingScreen(self.app, client, self.campaign.year))

    def _end_evening(self, ware: Ware | None) -> None:
        self.campaign.end_evening(ware)
        if ware:
            self.app.play_sound("good")
        self._turn_page()

    def _begin_again(self, seed: int | None = None) -> None:
        self.campaign.begin_again(seed)
        self._turn_page()

    def offer_new_year(self, seed: int | None = None) -> None:
        answers = {"Keep this year": None, "Give it up": lambda: self._begin_again(seed)}
        dialogs.ask(self.app, "Begin a new year?", text.giving_up(self.campaign.year), answers)

    def draw(self, ui: Ui) -> None:
        year = self.campaign.year
        season = Season.SPRING if year.ending == "won" else year.season
        ui.surface.blit(art.picture("warren", ui.surface.size, season))
        room = ui.window().inset(12, 8)
        self._draw_head(ui, ui.panel(room.top(58), pad=9))
        match year.stage:
            case "founding":
                self._founding.draw(ui, room)
            case "choosing":
                self._choosing.draw(ui, room)
            case "chase":
                middle = ui.panel(room.centred(360, 90), pad=18)
                ui.button(middle, "Back to the chase", self.resume, "play", "enter", primary=True)
            case "evening":
                draw_evening(ui, room, year, self._end_evening)
            case "ended":
                draw_ending(ui, room, year, self._begin_again, self.back)

    def _draw_head(self, ui: Ui, box: Box) -> None:
        year, app = self.campaign.year, self.app
        ui.button(box.left(44), "Back", self.back, "back", icon_only=True)
        help_ = places.Rules("solo")
        ui.button(box.right(44), "Rules", lambda: app.go(help_), "book", "r", icon_only=True)
        if not self.campaign.is_under_way:
            ui.label(box, "A year in the warren", theme.TITLE._replace(size=26), align="centre")
            return
        ui.button(box.right(44), "New year", self.offer_new_year, "flag", icon_only=True)
        cards.draw_stores(ui, box.right(500), year)
        cards.draw_calendar(ui, box.right(340, gap=14), year)
        ui.label(box, text.date_text(year), theme.STRONG)
