//! Passes what happens to a viewed car on to its cameras and its pad.

use norimono_cabinet::{Action, Feedback, Phrase};
use norimono_race::circuit::Surface;
use norimono_race::{Car, Event, Race};
use norimono_render::Camera;
use norimono_sim::math::ramp;
use norimono_sim::{Ticks, seconds};

use crate::camera::Cameras;
use crate::words;

/// A car is stuck once it has gained less than this many metres in this long with a pedal down.
const HEADWAY: f64 = 5.0;
const STUCK_AFTER: Ticks = seconds(2.0);
/// Grinding along a barrier below this speed is no headway, in m/s.
const GRINDING: f32 = 9.0;

/// What is kept for one viewer.
pub struct ViewerState {
    seat: usize,
    pub cameras: Cameras,
    /// What it last saw through, for the HUD to hang names on cars.
    pub last_camera: Camera,
    /// Whether its car was against a barrier in the last tick.
    pub is_scraping: bool,
    /// Where its car last made headway, and for how long it has tried to since.
    struggle: (f64, Ticks),
}

impl ViewerState {
    pub fn new(race: &Race, seat: usize) -> Self {
        let cameras = Cameras::new(race, seat);
        Self {
            seat,
            cameras,
            last_camera: Camera::default(),
            is_scraping: false,
            struggle: (race.cars()[seat].timing.progress, 0),
        }
    }

    /// Answers a tick.
    pub fn react(&mut self, race: &Race, events: &[Event], out: &mut Feedback) {
        self.is_scraping = false;
        events.iter().for_each(|event| self.feel(event, race, out));
        self.cameras.follow(race);
        let car = &race.cars()[self.seat];
        self.watch_progress(race, car);
        if car.is_driving()
            && !car.is_airborne()
            && car.surfaces.iter().any(|&surface| surface != Surface::Road)
        {
            let pace = ramp(0.0, 40.0, car.speed());
            self.cameras.shake.hit(0.03 * pace);
            out.rumble(self.seat, 0.25 * pace);
        }
    }

    /// The control that would free its car, if that is stuck.
    pub fn way_out(&self, race: &Race) -> Option<(Action, Phrase)> {
        let way = if race.rules().put_back {
            (Action::Special, words::BACK_ON_THE_ROAD)
        } else {
            (Action::Brake, words::REVERSE)
        };
        (self.struggle.1 >= STUCK_AFTER).then_some(way)
    }

    fn watch_progress(&mut self, race: &Race, car: &Car) {
        let (mark, ticks) = self.struggle;
        let is_racing =
            car.is_driving() && race.lights().is_none() && car.timing.finish_ms.is_none();
        self.struggle = if !is_racing || car.timing.progress > mark + HEADWAY {
            (car.timing.progress, 0)
        } else if self.is_scraping && car.speed() < GRINDING {
            (car.timing.progress, ticks + 1)
        } else {
            (
                mark.min(car.timing.progress),
                ticks + u32::from(car.throttle > 0.0 || car.is_off_course()),
            )
        };
    }

    fn feel(&mut self, event: &Event, race: &Race, out: &mut Feedback) {
        let own = self.seat as u8;
        let blow = match *event {
            Event::Bump { seats, speed, .. } if seats.contains(&own) => {
                0.5 * ramp(0.0, 10.0, speed)
            }
            Event::Scrape { seat, speed, .. } if seat == own => {
                self.is_scraping = true;
                0.04 + 0.6 * ramp(0.0, 15.0, speed)
            }
            Event::Touchdown { seat, speed, cost, .. } if seat == own => {
                0.4 * ramp(1.0, 12.0, speed) + cost
            }
            Event::Boosted { seat } if seat == own => 0.15,
            Event::Crash { seat, .. } if seat == own => 1.0,
            Event::Landed { seat, .. } | Event::Spin { seat, .. } if seat == own => 0.6,
            Event::PutBack { seat, .. } | Event::Joined { seat } if seat == own => {
                *self = Self { last_camera: self.last_camera, ..Self::new(race, self.seat) };
                return;
            }
            _ => return,
        };
        self.cameras.shake.hit(blow);
        out.rumble(self.seat, blow);
    }
}
