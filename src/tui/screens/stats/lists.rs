//! What opens over the Stats screen: lists to choose from, and the definitions.

use super::StatsScreen;
use crate::{
    present::stats::scores_table,
    rules::{Pins, Place},
    series::{describe, said},
    stats::{Filter, Scored, record_with},
    text::Name,
    tui::{
        context::{Context, Request},
        dialogs::{Menu, Page},
    },
};

impl StatsScreen {
    pub(super) fn bowler_menu(&self) -> Menu<Context> {
        let mut menu = Menu::new("Whose games?");
        for bowler in self.bowlers.iter().cloned().map(Some).chain([None]) {
            let label = bowler.as_ref().map_or("Everyone, pooled".into(), Name::to_string);
            let filter = Filter { bowler, ..self.filter.clone() };
            menu.numbered(label, |cx: &mut Context| cx.request(Request::Filter(filter)));
        }
        menu
    }

    pub(super) fn frames(&self, leave: Pins) -> Menu<Context> {
        let mut menu = Menu::new(format!("{}, newest first", describe(leave)));
        for shown in self.all.iter().rev() {
            for (seat, first, attempt) in
                record_with(&shown.series, &self.filter, leave).into_iter().rev()
            {
                let series = &shown.series;
                let place = first.place();
                let outcome = attempt
                    .filter(|next| next.place().frame == place.frame)
                    .map_or("last ball".into(), said);
                let date = series.day();
                let game = seat.game;
                let thrower = series.thrower(seat, place);
                let label = format!(
                    "{date:10}  game {game}  frame {:2}  {thrower}: {outcome}",
                    place.frame
                );
                let shown = shown.clone();
                menu.item(label, move |cx: &mut Context| {
                    cx.request(Request::Replay(shown, seat, place))
                });
            }
        }
        menu
    }

    pub(super) fn replay(&self, game: Scored) -> Request {
        Request::Replay(self.all[game.series].clone(), game.seat, Place::START)
    }

    pub(super) fn games(&self, title: &str, scores: &[Scored]) -> Menu<Context> {
        let mut newest_first = scores.to_vec();
        newest_first.sort_by_key(|game| std::cmp::Reverse(game.series));
        let mut menu = Menu::new(format!("{title}, newest first"));
        let table = scores_table(&newest_first, &self.library(), true);
        for (game, label) in newest_first.into_iter().zip(table.lines().into_iter().skip(1)) {
            let request = self.replay(game);
            menu.item(label, |cx: &mut Context| cx.request(request));
        }
        menu
    }

    pub(super) fn definitions(&self) -> Page {
        let mut page = Page::new("Definitions");
        page.text("Figures cover finished games in standard scoring, unless the filter asks for another format. A total counts toward the average and the highs only.");
        for line in self.figures.lines() {
            page.term(line.label, line.definition);
        }
        for (term, meaning) in [
            (
                "Pins lost",
                "For each miss, the game rescored with that spare made, less the real score; divided by all games. A fill ball never thrown is worth the first-ball average.",
            ),
            ("Likely", "The range that the true rate is in, 19 times in 20."),
            ("Usual", "What the forecast expects of a bowler with the same average."),
            ("Tenth", "What the tenth frame scores, with its extra throws."),
            ("Pin stands", "Of first throws whose pins are known, gutter balls and fouls aside."),
            (
                "College",
                "From 563 games by one school's two squads in 2021-22 (irenekyc/bowling-stats-backend), mirrored for a left-hander.",
            ),
        ] {
            page.term(term, meaning);
        }
        for caveat in &self.figures.caveats() {
            page.text(caveat);
        }
        page
    }
}
