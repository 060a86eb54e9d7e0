//! How the series went: each bowler's scores against their average, and what cost the most.

use super::scene::Scene;
use crate::{
    present::Table,
    series::describe,
    stats::Outing,
    text::{counted, listed},
    tui::{
        commands::Command,
        ui::*,
        widgets::{links::Links, rack::Thumbnail, table::TableView},
    },
};

fn against_usual(scene: &Scene, outing: &Outing) -> Option<(i32, u16)> {
    let usual = scene
        .background
        .usual_average(&outing.bowler, scene.cx)
        .or(scene.series.book(&outing.bowler).average())?;
    Some((i32::from(outing.average()?) - i32::from(usual), usual))
}

/// For the bowler in focus.
pub fn lines(scene: &Scene) -> Vec<Line<'static>> {
    let (theme, outing) =
        (scene.ui.theme, Outing::of(scene.series, scene.series.bowler(scene.focus)));
    let Some(average) = outing.average() else { return Vec::new() };
    let scores = match &outing.scores[..] {
        [only] => only.to_string(),
        scores => format!("{}: average {average}", listed(scores, ", ")),
    };
    let verdict = against_usual(scene, &outing).map(|(over, usual)| match over {
        0 => format!(", the usual {usual}").set_style(PLAIN),
        1.. => format!(", {over} over the usual {usual}").set_style(theme.good),
        _ => format!(", {} under the usual {usual}", -over).set_style(PLAIN),
    });
    let cost = outing.costliest.map(|(leave, pins)| {
        let words = format!("The {} cost the most: {}. ", describe(leave), counted(pins, "pin"));
        Line::from_iter([
            words.into(),
            scene.ui.key(Command::PractiseCostliest),
            " practises it.".into(),
        ])
    });
    let says_more = outing.scores.len() > 1 || verdict.is_some();
    let scores = Line::from_iter([scores.set_style(theme.strong)].into_iter().chain(verdict));
    says_more.then_some(scores).into_iter().chain(cost).collect()
}

pub fn render(scene: &Scene, area: Rect, buf: &mut Buffer) {
    let Scene { ui, series, focus, .. } = *scene;
    let outings: Vec<_> =
        scene.facts.seats.iter().map(|&seat| Outing::of(series, series.bowler(seat))).collect();
    let at = scene.facts.seats.iter().position(|&seat| seat == focus).unwrap_or(0);
    let costliest = outings.get(at).and_then(|outing| outing.costliest);
    if outings.len() > 1 && area.width >= 58 {
        let table = Table::of(&outings)
            .words("Bowler", |outing| &outing.bowler)
            .figures("Average", Outing::average)
            .figures("v usual", |outing| {
                against_usual(scene, outing).map(|(over, _)| format!("{over:+}"))
            })
            .words("Cost the most", |own| {
                listed(
                    own.costliest.map(|(leave, pins)| format!("{leave}: {}", counted(pins, "pin"))),
                    "",
                )
            })
            .words("Games", |outing| listed(&outing.scores, " "))
            .build();
        let inner = inside(ui.panel("How it went"), area, buf);
        TableView { selected: Some(at), ..TableView::new(ui, &table) }.render(inner, buf);
    } else {
        let inner =
            inside(ui.panel(&format!("How it went for {}", series.bowler(focus))), area, buf);
        let [words, picture] =
            if inner.height >= 10 { vertical![==5, *=1].areas(inner) } else { [inner, Rect::ZERO] };
        prose(lines(scene)).render(words, buf);
        costliest
            .map(|(leave, _)| Thumbnail::new(ui, leave, ui.theme.bad))
            .render(middle(picture, 7, 4), buf);
    }
    if let Some((leave, _)) = costliest {
        Links::new(ui)
            .hint(Command::PractiseCostliest, &format!("practise the {leave}"))
            .render_below(area, buf);
    }
}
