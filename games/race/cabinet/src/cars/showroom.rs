//! Each class of car at rest, for the garage and the podium.

use norimono_cabinet::Phrase;
use norimono_cabinet::livery::{Owner, Paint, Vehicle};
use norimono_race::{Class, MAX_PLAYERS, Persona, Race};
use norimono_render::Mesh;
use norimono_sim::Game;

use super::design::Design;
use super::livery::Livery;
use super::{buggy, coupe, formula, parts, touring};

norimono_cabinet::phrases! {
    TOURING = "Touring", "ツーリング";
    FORMULA = "Formula", "フォーミュラ";
    COUPE = "Coupe", "クーペ";
    BUGGY = "Buggy", "バギー";
}

/// The race's cars.
pub const VEHICLES: &[Vehicle] = &[
    car(Class::Touring, TOURING, |owner| parked(&touring::DESIGN, owner)),
    car(Class::Formula, FORMULA, |owner| parked(&formula::DESIGN, owner)),
    car(Class::Coupe, COUPE, |owner| parked(&coupe::DESIGN, owner)),
    car(Class::Buggy, BUGGY, |owner| parked(&buggy::DESIGN, owner)),
];

const fn car(class: Class, title: Phrase, build: fn(Owner) -> (Mesh, Paint)) -> Vehicle {
    Vehicle { game: Race::NAME, name: class.name(), title, build }
}

fn parked(design: &Design, owner: Owner) -> (Mesh, Paint) {
    let livery = match owner {
        Owner::Player(seat, look) => Livery::of(seat as u8 % MAX_PLAYERS).with(look),
        Owner::Rival(name) => Livery::of(Persona::rival(name).map_or(0, |rival| rival.livery)),
    };
    let model = Mesh::new(|mesh| {
        mesh.append(&design.model(livery, true));
        for (axle, steer) in design.axles.into_iter().zip([0.3, 0.0]) {
            for place in axle.wheels(steer, 0.0) {
                mesh.with(place, |mesh| parts::wheel(mesh, design.rim.0, design.rim.1));
            }
        }
    });
    (model, livery.spray())
}
