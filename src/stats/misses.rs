//! Is it the strike ball or the spares? What each kind of miss costs.

use super::{Attempts, Conclusion, Counts, Difference, Figures, Sample, Verdict};

impl Counts {
    pub fn misses(&self) -> [(&'static str, Attempts); 4] {
        [
            ("Single pins", self.singles),
            ("Other makeables", self.multis),
            ("Washouts", self.washouts),
            ("Splits", self.splits),
        ]
    }
}

impl Figures {
    /// Makeables are put down to spare shooting, and splits and washouts to the throw that left them.
    pub fn blame(&self) -> Conclusion {
        let all = &self.counts;
        if all.opens.chances == 0 {
            return Conclusion::new(
                "These games are totals only.",
                "Enter the throws to see where the pins go.",
            );
        }
        let costs = |counts: &Counts| {
            [counts.singles + counts.multis, counts.splits + counts.washouts]
                .map(|missed| all.pins_lost(missed))
        };
        let excess = self.nights.iter().map(|night| {
            let [spares, first_ball] = costs(&night.counts);
            Sample::of(spares - first_ball, f64::from(night.counts.opens.chances) / 10.0)
        });
        let excess: Sample = excess.sum();
        let headline =
            match (Difference { size: excess.mean().unwrap_or(0.0), noise: excess.margin() })
                .verdict()
            {
                Verdict::Higher => {
                    "It is the spares: they cost more than the strike ball's splits."
                }
                Verdict::Lower => "It is the strike ball: its splits cost more than missed spares.",
                Verdict::WithinNoise => {
                    "It is both: the difference between them is within the noise."
                }
                Verdict::TooFew => "Too early to tell which costs more.",
            };
        let [spares, first_ball] = costs(all).map(|pins| all.per_game(pins).unwrap_or(0.0));
        let mut detail = format!(
            "Missed makeable spares cost {spares:.1} pins a game. Splits and washouts, which the strike ball leaves, cost {first_ball:.1}."
        );
        if all.carry.chances > 0 {
            detail += &format!(
                " An estimated {} of first balls find the pocket, and {} of those strike.",
                all.pocket.percent(),
                all.carry.percent()
            );
        }
        Conclusion::new(headline, detail)
    }
}
