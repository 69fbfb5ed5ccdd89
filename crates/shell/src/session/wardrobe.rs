//! What medals earn for the garage, and what each player wears. None of it reaches the rules.

use norimono_cabinet::livery::PATTERNS;
use norimono_cabinet::{MAX_VIEWERS, Phrase, colors};
use norimono_sim::{Entrant, Look};

/// Something to wear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reward {
    Pattern(u8),
    Color(u8),
}

/// The medals that earn each pattern, and each colour after the open ones. A gold counts as three, so
/// the first comes with the first event and the last with gold in all sixty.
const PATTERN_PRICES: [usize; PATTERNS.len()] = [0, 1, 8, 14, 26, 40, 48, 66, 87, 98, 122, 150];
const COLOR_PRICES: [usize; (Entrant::ALL_COLORS - Entrant::COLORS) as usize] =
    [4, 20, 33, 57, 76, 110, 135, 180];

impl Reward {
    /// All that has a price, the cheapest first.
    pub fn all() -> Vec<Self> {
        let patterns = (1..PATTERNS.len() as u8).map(Self::Pattern);
        let mut all =
            Vec::from_iter(patterns.chain((Entrant::COLORS..Entrant::ALL_COLORS).map(Self::Color)));
        all.sort_by_key(|reward| reward.price());
        all
    }

    /// In medals, which are not spent.
    pub fn price(self) -> usize {
        match self {
            Self::Pattern(pattern) => PATTERN_PRICES[usize::from(pattern)],
            Self::Color(color) => {
                color.checked_sub(Entrant::COLORS).map_or(0, |it| COLOR_PRICES[usize::from(it)])
            }
        }
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Pattern(pattern) => PATTERNS[usize::from(pattern)].name,
            Self::Color(color) => colors::name(color),
        }
    }

    /// A look with this in it.
    pub fn on(self, look: Look) -> Look {
        match self {
            Self::Pattern(pattern) => Look { pattern, ..look },
            Self::Color(color) => Look { color: Some(color), ..look },
        }
    }
}

/// A look without whatever some medals don't earn.
pub(crate) fn earned(look: Look, medals: usize) -> Look {
    let is_earned = |&color: &u8| Reward::Color(color).price() <= medals;
    Look {
        color: look.color.filter(is_earned),
        pattern: if Reward::Pattern(look.pattern).price() <= medals { look.pattern } else { 0 },
        trim: look.trim.filter(is_earned),
    }
}

/// What some players at one machine wear. Once one has a colour, any who has none, or one too like an
/// earlier player's, is dealt another.
pub(crate) fn dealt(chosen: [Look; MAX_VIEWERS], players: usize, medals: usize) -> Vec<Look> {
    let mut looks =
        Vec::from_iter(chosen.into_iter().take(players).map(|look| earned(look, medals)));
    let clashes = |color: u8, others: &[Look]| {
        let mut worn = others.iter().filter_map(|look| look.color);
        worn.any(|other| colors::are_alike(colors::color(color), colors::color(other)))
    };
    if looks.iter().any(|look| look.color.is_some()) {
        for seat in 0..looks.len() {
            if looks[seat].color.is_none_or(|color| clashes(color, &looks[..seat])) {
                looks[seat].color = (0..Entrant::COLORS).find(|&color| !clashes(color, &looks));
            }
        }
    }
    looks
}
