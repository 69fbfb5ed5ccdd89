//! Passes what happens to a viewed car on to its cameras and its pad.

use norimono_cabinet::Feedback;
use norimono_race::circuit::Surface;
use norimono_race::{Event, Race};
use norimono_render::Camera;
use norimono_sim::math::ramp;

use crate::camera::Cameras;

/// What is kept for one viewer.
pub struct ViewerState {
    seat: usize,
    pub cameras: Cameras,
    /// What it last saw through, for the HUD to hang names on cars.
    pub last_camera: Camera,
    /// Whether its car was against a barrier in the last tick.
    pub is_scraping: bool,
}

impl ViewerState {
    pub fn new(race: &Race, seat: usize) -> Self {
        let cameras = Cameras::new(race, seat);
        Self { seat, cameras, last_camera: Camera::default(), is_scraping: false }
    }

    /// Answers a tick.
    pub fn react(&mut self, race: &Race, events: &[Event], out: &mut Feedback) {
        self.is_scraping = false;
        events.iter().for_each(|event| self.feel(event, race, out));
        self.cameras.follow(race);
        let car = &race.cars()[self.seat];
        if car.is_driving() && car.surfaces.iter().any(|&surface| surface != Surface::Road) {
            let pace = ramp(0.0, 40.0, car.speed());
            self.cameras.shake.hit(0.03 * pace);
            out.rumble(self.seat, 0.25 * pace);
        }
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
            Event::Crash { seat, .. } if seat == own => 1.0,
            Event::Landed { seat, .. } | Event::Spin { seat, .. } if seat == own => 0.6,
            Event::PutBack { seat, .. } | Event::Joined { seat } if seat == own => {
                self.cameras = Cameras::new(race, self.seat);
                return;
            }
            _ => return,
        };
        self.cameras.shake.hit(blow);
        out.rumble(self.seat, blow);
    }
}
