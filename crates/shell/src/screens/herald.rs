//! The card that slides in when medals have earned something for the garage.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use norimono_cabinet::hud::{GOLD, INK, MUTED};
use norimono_cabinet::livery::{Owner, Vehicle};
use norimono_render::{Anchor, Color, Overlay, Picture, Rect, TextStyle};
use norimono_sim::Look;

use super::portrait;
use crate::session::wardrobe::Reward;

/// The seconds that it waits, for a medal to have its own moment, and that it then stays.
const DELAY: f32 = 1.2;
const STAY: f32 = 5.0;
const SIZE: Vec2 = vec2(400.0, 100.0);

norimono_cabinet::phrases! {
    NEW_LIVERY = "New livery!", "新しい模様!";
    NEW_COLOR = "New colour!", "新しい色!";
    WHERE = "It is in the garage", "ガレージで使えます";
    AND_MORE = "And {} more, in the garage", "ほかに{}個、ガレージで使えます";
}

#[derive(Default)]
pub(crate) struct Herald {
    /// The medals that have been accounted for, once the records have been read.
    medals: Option<usize>,
    news: Option<News>,
}

struct News {
    /// The dearest of what was earned together, and how many others there are.
    reward: Reward,
    others: usize,
    picture: Option<Picture>,
    /// Seconds since it came up, which are negative before that.
    age: f32,
}

impl Herald {
    /// Takes the player's medals, and lets time pass. What they had at the start is no news. True at the
    /// moment when a card comes up.
    pub fn update(
        &mut self,
        medals: usize,
        seconds: f32,
        vehicle: Option<&Vehicle>,
        look: Look,
    ) -> bool {
        let before = self.medals.replace(medals).unwrap_or(medals);
        if medals > before {
            let mut earned = Reward::all();
            earned.retain(|reward| (before + 1..=medals).contains(&reward.price()));
            if let Some(reward) = earned.pop() {
                let model =
                    vehicle.map(|vehicle| (vehicle.build)(Owner::Player(0, reward.on(look))).0);
                let picture = model.and_then(|model| portrait::take(&model, INK.mix(GOLD, 0.3)));
                self.news = Some(News { reward, others: earned.len(), picture, age: -DELAY });
            }
        }
        self.news.take_if(|news| news.age > STAY);
        self.news.as_mut().is_some_and(|news| {
            let was_waiting = news.age < 0.0;
            news.age += seconds;
            was_waiting && news.age >= 0.0
        })
    }

    /// Whether it knows what the player had at the start.
    pub fn is_counting(&self) -> bool {
        self.medals.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.news.is_some()
    }

    /// Draws the card in the lower left, where a menu has room, if it is up.
    pub fn draw(&self, overlay: &mut Overlay) {
        let Some(News { reward, others, picture, age }) =
            self.news.as_ref().filter(|news| news.age >= 0.0)
        else {
            return;
        };
        let away = (-7.0 * age).exp() * (9.0 * age).cos() + (age + 0.3 - STAY).max(0.0) * 4.0;
        let card = overlay
            .bounds()
            .place(Anchor::BOTTOM_LEFT, SIZE)
            .shifted(vec2(36.0 - away * SIZE.x, -57.0));
        let window = card.inset(8.0).place(Anchor::LEFT, portrait::SIZE.as_vec2() / 2.0);
        for ray in 0..14_u8 {
            let (way, flight) =
                (Vec2::from_angle(TAU * f32::from(ray) / 14.0), (age * 1.1).min(1.0));
            let ends = [flight.powi(2), flight.sqrt()]
                .map(|share| window.center() + way * (60.0 + 110.0 * share));
            overlay.line(ends, 5.0, GOLD.alpha(1.0 - flight));
        }
        overlay.panel(card.inset(-3.0), 12.0, GOLD);
        overlay.panel(card, 10.0, INK);
        picture.iter().for_each(|picture| overlay.picture(window, picture));

        let words =
            Rect { min: window.at(Anchor::TOP_RIGHT) + vec2(16.0, 8.0), max: card.max - 14.0 };
        let style = |height| TextStyle::display(height).flat().fit(words.size().x);
        let heading = if matches!(reward, Reward::Pattern(_)) { NEW_LIVERY } else { NEW_COLOR };
        overlay.text(words.min, style(13.0).color(GOLD), heading);
        overlay.text(
            words.min + Vec2::Y * 22.0,
            style(24.0).graded(Color::WHITE, GOLD),
            reward.name(),
        );
        let line = if *others > 0 { AND_MORE.with(&[others]) } else { WHERE.to_string() };
        let small = TextStyle::body(11.5).flat().color(MUTED).anchor(Anchor::BOTTOM_LEFT);
        overlay.text(words.at(Anchor::BOTTOM_LEFT), small.fit(words.size().x), line);
    }
}
