//! What holds whatever is pressed.

use std::f32::consts::PI;

use norimono_sim::{DT, RandomPresses, Rng};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::circuit::{Feature, Side, Station};
use crate::{Guide, Medals, Tuning};

fn any_options() -> impl Strategy<Value = Options> {
    let choices = (0..Race::MODES.len(), 0..BUILT_IN.len(), 0..Class::ALL.len(), any::<u64>());
    choices.prop_map(|(mode, level, class, seed)| {
        let mode = &Race::MODES[mode];
        let options = Options::mode(mode.name).with_level(mode.levels[level % mode.levels.len()]);
        let classes = mode.extras.iter().find(|extra| extra.name == "class").unwrap().choices;
        options.with_extra("class", classes[class % classes.len()]).with_seed(seed)
    })
}

fn assert_is_sound(race: &Race, car: &Car) {
    let pose = car.pose();
    assert!(pose.position.is_finite() && pose.rotation().is_finite());
    assert!(car.body.velocity.is_finite() && car.timing.progress.is_finite());
    let is_over_gap = race.circuit.roadway(car.location.station).feature == Feature::Gap;
    assert!(
        car.altitude >= 0.0 || is_over_gap || !car.is_driving(),
        "{} m under the road",
        -car.altitude
    );
    if let Some([first, last]) = race.circuit.extent() {
        let frame = &car.location.frame;
        assert!((car.body.position - frame.centre).dot(frame.direction).abs() < 0.5, "past an end");
        assert!((f64::from(first)..f64::from(last)).contains(&car.timing.progress));
    }
    assert!([car.revs, car.slip[0], car.slip[1]].iter().all(|share| (0.0..=1.0).contains(share)));
    for corner in car.outline(&race.tuning.handling).corners() {
        let place = race.circuit.locate(corner, car.location.station);
        let beyond = place.lateral.abs() - place.frame.edge(Side::of(place.lateral)).barrier;
        assert!(beyond < 0.05, "{beyond} m into a barrier at {} m", place.distance);
    }
}

/// Collects every number in a tuning.
fn numbers<'a>(value: &'a mut toml::Value, found: &mut Vec<&'a mut toml::Value>) {
    match value {
        toml::Value::Table(table) => table.iter_mut().for_each(|(_, value)| numbers(value, found)),
        toml::Value::Array(array) => array.iter_mut().for_each(|value| numbers(value, found)),
        toml::Value::Float(_) | toml::Value::Integer(_) => found.push(value),
        _ => {}
    }
}

/// A mode's tuning with many numbers changed wildly, each change kept if it passes the check.
fn strange_setup(options: Options) -> Setup<Race> {
    let (mut rng, mut setup) = (Rng::new(options.seed, 0), setup(options));
    for _ in 0..150 {
        let (mut table, mut found) = (toml::Value::try_from(setup.tuning).unwrap(), Vec::new());
        numbers(&mut table, &mut found);
        let factor = *rng.pick(&[f64::NAN, -1.0, 0.0, 0.1, 0.4, 0.7, 1.5, 3.0, 10.0, 1e9]).unwrap();
        match found.swap_remove(rng.below(found.len() as u32) as usize) {
            toml::Value::Float(number) => *number *= factor,
            toml::Value::Integer(number) => *number = (*number as f64 * factor) as i64,
            _ => unreachable!(),
        }
        let tuning = table.try_into::<Tuning>().ok().filter(|tuning| tuning.check(1).is_ok());
        setup.tuning = tuning.unwrap_or(setup.tuning);
    }
    setup
}

/// A road that no baking gives but that passes the check: coils that cross and fold over
/// themselves, cliffs, and barriers from closer than a car is long to wider than the bends.
fn strange_circuit(rng: &mut Rng) -> Arc<Circuit> {
    let like = oval(14).stations()[0];
    let (coil, coils) = *rng.pick(&[(13, 9), (20, 5), (100, 1), (60, 4)]).unwrap();
    let radius = 1000.0 / libm::sinf(PI / coil as f32);
    let climb = rng.range(0.0, 0.39) * radius;
    let mut margin = like.margins[0];
    (margin.road_mm, margin.barrier_mm) =
        *rng.pick(&[(2_000, 2_000), (2_000, 60_000), (20_000, 20_000), (20_000, 60_000)]).unwrap();
    (margin.kerb_mm, margin.run_off_mm) = (0, 0);
    let east = *rng.pick(&[0, 29_000_000]).unwrap();
    let stations = (0..coil * coils).map(|index| {
        let way = glam::Vec2::from_angle(2.0 * PI * index as f32 / coil as f32);
        let [x_mm, y_mm, z_mm] =
            [way.x * radius, way.x * climb, way.y * radius].map(|mm| mm as i32);
        Station { x_mm: x_mm + east, y_mm, z_mm, margins: [margin; 2], ..like }
    });
    Arc::new(Circuit::new(Default::default(), stations.collect()).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_passes_the_check_plays_without_a_panic_or_a_nan(options in any_options()) {
        let (mut rng, mut random) = (Rng::new(options.seed, 1), RandomPresses::new(options.seed));
        let mut setup = strange_setup(options);
        if rng.chance(0.6) {
            setup.level = strange_circuit(&mut rng);
            Medals::of(&setup.level, setup.tuning.class);
        }
        let mut run = Run::new(setup);
        let guide = Guide::new(run.game());
        Guide::ideal_lap_ms(run.game());
        for _ in 0..seconds(25.0) {
            run.step(&[guide.brake_for(&run.game().cars[0], random.press())]);
        }
        // A NaN anywhere is not equal to itself.
        prop_assert!(*run.game() == run.game().clone());
    }

    /// Bots keep the cars moving at speed, and random presses take over for spells.
    #[test]
    fn no_nan_no_car_under_the_road_or_beyond_a_barrier_and_no_unearned_lap(options in any_options()) {
        let (seed, mut race) = (options.seed, Race::new(&setup(options)));
        let mut drivers = Vec::from_iter((0..race.seats()).map(|seat| {
            (Driver::new(&race, seat, Skill::Expert, seed), RandomPresses::new(seed ^ seat as u64))
        }));
        let mut driven = vec![0.0; race.seats()];
        for tick in 0..seconds(110.0) {
            let seats = Vec::from_iter((0..).zip(&mut drivers).map(|(seat, (bot, random))| {
                let (sound, wild) = (bot.controls(&race), random.press());
                if (tick / 90 + seat) % (2 + seed % 30) as u32 == 0 { wild } else { sound }
            }));
            race.step(&seats, &mut Vec::new());
            for (car, driven) in race.cars.iter().zip(&mut driven) {
                assert_is_sound(&race, car);
                *driven += car.speed() * DT;
                // The tightest line is some 5% shorter than the centre line.
                prop_assert!(*driven >= 0.93 * car.timing.laps as f32 * race.circuit.course_length());
            }
        }
    }
}
