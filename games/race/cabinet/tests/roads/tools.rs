//! What each tool and each row does to the level.

use std::sync::Arc;

use glam::{Vec2, Vec3Swizzles, vec2, vec3};
use norimono_cabinet::editing::{Gesture, Page, Workshop};
use norimono_race::circuit::{
    Circuit, Feature, Landmark, Light, Paving, Season, Side, Station, Theme, Weather, built_in,
};
use norimono_race::{Class, Race};
use norimono_race_cabinet::RaceWorkshop;
use norimono_render::Quality;
use norimono_sim::{Game, Run, Skill, seconds};

use crate::bench::{Bench, OVAL, away, build, middle_of};

fn with_items(items: &str) -> String {
    format!("{OVAL}items = [{items}]\n")
}

fn metres(circuit: &Circuit, is_one: impl Fn(&Station) -> bool) -> usize {
    2 * circuit.stations().iter().filter(|station| is_one(station)).count()
}

#[test]
fn a_point_is_dragged_added_and_removed() {
    let mut bench = Bench::open(OVAL);
    bench.drag(&[[300.0, 0.0], [350.0, 20.0]]);
    assert!(away(&bench.circuit(), [350.0, 20.0]) < 2.0);
    bench.drag(&[[0.0, -100.0], [0.0, -40.0]]);
    assert_eq!(bench.sketch().points.len(), 7);
    assert!(away(&bench.circuit(), [0.0, -40.0]) < 2.0);
    bench.editor.erase();
    assert!(away(&bench.circuit(), [0.0, -100.0]) < 2.0);
    for _ in 0..6 {
        let point = bench.sketch().points[0].position;
        bench.drag(&[[point.x, -point.y]]);
        bench.editor.erase();
    }
    assert_eq!(bench.sketch().points.len(), 3);
}

#[test]
fn a_finger_takes_a_point_from_twenty_units_and_leaves_bare_ground_to_the_camera() {
    let mut bench = Bench::open(OVAL);
    let point = bench.at([300.0, 0.0]);
    assert!(!bench.editor.gesture(Gesture::Press, point + Vec2::X * 30.0, &bench.lens));
    bench.drag_over(&[point + Vec2::X * 20.0]);
    assert_eq!(bench.editor.design(), OVAL);
    assert!(bench.editor.spot().unwrap().distance(vec3(300.0, 0.0, 0.0)) < 0.1);
}

#[test]
fn a_points_rows_set_its_height_width_and_banking() {
    let mut bench = Bench::open(OVAL);
    bench.drag(&[[300.0, 0.0]]);
    for (label, steps) in [("Height", 9), ("Width", 6), ("Banking", 10)] {
        bench.row(Page::Tool, label, steps);
    }
    let circuit = bench.circuit();
    let apex = circuit.frame(200.0 + 157.0);
    assert!((apex.height - 9.0).abs() < 0.6 && (apex.edges[0].road - 9.0).abs() < 0.2, "{apex:?}");
    assert!((apex.bank.atan().to_degrees() + 20.0).abs() < 0.5, "the outside is the high side");
    bench.row(Page::Tool, "Banking", -10);
    assert!(bench.sketch().items.is_empty());
}

#[test]
fn dragging_upward_makes_a_hill_that_a_car_can_climb() {
    let mut bench = Bench::open(OVAL);
    bench.take("Height");
    let point = bench.at([300.0, 0.0]);
    bench.drag_over(&[point, point - Vec2::Y * 150.0]);
    let (points, circuit) = (bench.sketch().points, bench.circuit());
    assert_eq!(points[2].height, 45.0);
    assert!(points[1].height > 20.0 && points[5].height == 0.0);
    assert!(circuit.frames().iter().all(|frame| frame.slope.abs() < 0.2));
}

#[test]
fn surfaces_tunnels_jumps_and_landmarks_go_where_they_are_put() {
    let mut bench = Bench::open(OVAL);
    bench.take("Surface");
    bench.drag(&[[-100.0, 100.0], [0.0, 100.0], [100.0, 100.0]]);
    bench.take("Jumps");
    for (kind, x) in [150.0, 70.0, -10.0, -120.0].into_iter().enumerate() {
        bench.row(Page::Tool, "To place", i32::from(kind > 0));
        bench.drag(&[[x, -100.0]]);
    }
    bench.take("Scenery");
    bench.drag(&[[300.0, 0.0]]);
    bench.row(Page::Tool, "To place", 3);
    bench.drag(&[[-350.0, 0.0]]);
    let circuit = bench.circuit();
    assert!(metres(&circuit, |it| it.roadway.paving == Paving::Gravel).abs_diff(200) < 6);
    assert!(metres(&circuit, |it| it.roadway.tunnel).abs_diff(314) < 24, "the whole bend");
    for (feature, x) in [(Feature::Boost, 70.0), (Feature::Crest, -10.0), (Feature::Gap, -124.0)] {
        assert!(middle_of(&circuit, feature).xz().distance(vec2(x, 100.0)) < 4.0, "{feature:?}");
    }
    let sight = circuit.setting().sights[0];
    assert_eq!((sight.landmark, sight.side), (Landmark::Castle, Side::Left));
    assert!(circuit.stations()[sight.station as usize].centre().x < -299.0);
}

#[test]
fn an_item_is_moved_by_its_badge_and_sized_by_its_rows() {
    let mut bench = Bench::open(&with_items("{ at = 3.5, gap = 10 }"));
    bench.take("Jumps");
    bench.drag_over(&[[0.0, -100.0], [100.0, -100.0]].map(|at| bench.at(at) - Vec2::Y * 30.0));
    bench.row(Page::Tool, "Length", 5);
    let circuit = bench.circuit();
    assert_eq!(metres(&circuit, |it| it.roadway.feature == Feature::Gap), 20);
    assert!((middle_of(&circuit, Feature::Gap).x - 96.0).abs() < 3.0);
    bench.row(Page::Tool, "Remove", 1);
    assert!(!bench.circuit().has(Feature::Gap));
}

#[test]
fn items_and_the_line_keep_their_places_while_the_rest_changes() {
    let mut bench = Bench::open(&with_items("{ at = 3.25, boost = true }"));
    let edits: [&dyn Fn(&mut Bench); 6] = [
        &|bench| bench.drag(&[[300.0, 0.0], [360.0, 0.0]]),
        &|bench| bench.drag(&[[150.0, -100.0]]),
        &|bench| bench.drag(&[[-100.0, 100.0]]),
        &|bench| bench.editor.erase(),
        &|bench| bench.row(Page::Level, "Reverse", 1),
        &|bench| bench.row(Page::Level, "Kind", 1),
    ];
    for (step, edit) in edits.into_iter().enumerate() {
        let before = bench.editor.design();
        edit(&mut bench);
        let circuit = bench.circuit();
        assert_ne!(bench.editor.design(), before, "{step}");
        assert!(
            middle_of(&circuit, Feature::Boost).xz().distance(vec2(100.0, 100.0)) < 3.0,
            "{step}"
        );
        assert!(circuit.frame(0.0).centre.distance(vec2(0.0, -100.0)) < 2.0, "{step}");
    }
}

#[test]
fn the_levels_rows_set_its_look_and_its_way_round() {
    let mut bench = Bench::open(OVAL);
    bench.row(Page::Level, "Season", 2);
    assert_eq!(bench.circuit().season(), Season::Autumn);
    for label in ["Look", "Light", "Weather", "Class", "Surface", "Width", "Reverse"] {
        bench.row(Page::Level, label, 1);
    }
    let circuit = bench.circuit();
    assert_eq!((circuit.theme(), circuit.light()), (Theme::Coast, Light::Night));
    assert_eq!(circuit.setting().weather, Weather::Rain);
    assert_eq!(RaceWorkshop::trial(&circuit).extras["class"], Class::Formula.name());
    assert_eq!(
        (circuit.roadway(0).paving, circuit.frame(0.0).edges[0].road),
        (Paving::Gravel, 6.5)
    );
    assert_eq!(norimono_levels::direction(&circuit), Some("anticlockwise"));
}

#[test]
fn the_start_goes_where_it_is_put_and_on_a_stage_trims_an_end() {
    let mut bench = Bench::open(OVAL);
    bench.take("Start");
    bench.drag(&[[50.0, -100.0]]);
    assert!(bench.circuit().frame(0.0).centre.distance(vec2(50.0, 100.0)) < 1.5);
    let mut bench = Bench::open(
        r#"kind = "stage"
        points = [{ x = 0, y = 0 }, { x = 900, y = 0 }]"#,
    );
    bench.editor.choose_tool(6);
    bench.drag(&[[100.0, 0.0]]);
    bench.drag(&[[700.0, 0.0]]);
    assert!((bench.circuit().course_length() - 600.0).abs() < 4.0);
}

#[test]
fn a_trim_takes_out_a_detour_or_keeps_a_stage() {
    let mut bench = Bench::open(&with_items("{ at = 2, boost = true }, { at = 4.5, ramp = 1 }"));
    let end = [[100.0, 100.0], [300.0, 0.0], [100.0, -100.0]];
    let whole = bench.editor.design();
    bench.take("Trim");
    bench.drag(&end);
    let cut = bench.circuit();
    assert!(cut.stage().is_none() && away(&cut, [300.0, 0.0]) > 80.0);
    assert_eq!([Feature::Boost, Feature::Ramp].map(|it| cut.has(it)), [false, true]);
    bench.editor.restore(&whole);
    bench.row(Page::Tool, "What you drag along", 1);
    bench.drag(&end);
    let kept = bench.circuit();
    assert!(kept.stage().is_some() && (kept.course_length() - 514.0).abs() < 6.0);
    assert_eq!([Feature::Boost, Feature::Ramp].map(|it| kept.has(it)), [true, false]);
}

#[test]
fn a_stroke_from_road_to_road_reroutes_it_and_one_from_a_stages_end_extends_it() {
    let mut bench = Bench::open(OVAL);
    bench.take("Draw");
    bench.drag(&[[-120.0, -100.0], [-60.0, 10.0], [60.0, 10.0], [120.0, -100.0]]);
    let circuit = bench.circuit();
    assert!(away(&circuit, [0.0, 10.0]) < 15.0 && away(&circuit, [0.0, -100.0]) > 60.0);
    assert!(away(&circuit, [300.0, 0.0]) < 2.0);
    let mut bench = Bench::open(
        r#"kind = "stage"
        points = [{ x = 0, y = 0 }, { x = 500, y = 0 }]"#,
    );
    bench.take("Draw");
    bench.drag(&[[0.0, 0.0], [-100.0, 20.0], [-150.0, 150.0]]);
    assert!(bench.circuit().frame(0.0).centre.distance(vec2(-150.0, -150.0)) < 12.0);
}

#[test]
fn what_cannot_be_built_is_marked_where_it_is() {
    let knot = "points = [{ x = 100, y = 173 }, { x = -100, y = 173 }, { x = -200, y = 0 },
        { x = -100, y = -173 }, { x = 100, y = -173 }, { x = 228, y = 21 }, { x = 194, y = -19 },
        { x = 201, y = -8 }, { x = 223, y = -16 }]";
    for (design, reason, place) in [
        (
            with_items("{ at = 3.5, ramp = 2 }, { at = 3.52, boost = true }"),
            "overlap",
            [0.0, 100.0],
        ),
        (with_items("{ at = 0.3, gap = 10 }"), "grid", [-80.0, -100.0]),
        (knot.into(), "room", [210.0, 0.0]),
    ] {
        let bench = Bench::open(&design);
        let [fault] = bench.editor.faults() else { panic!("no fault in {design}") };
        assert!(fault.reason.contains(reason), "{fault:?}");
        assert!(fault.place.unwrap().xz().distance(place.into()) < 40.0, "{fault:?}");
        assert!(RaceWorkshop::build(&design).is_err());
    }
}

#[test]
fn a_fault_goes_once_it_is_mended() {
    let mut bench = Bench::open(&with_items("{ at = 0.3, gap = 10 }"));
    bench.take("Start");
    bench.drag(&[[0.0, -100.0]]);
    bench.editor.update(0.0, Quality::Low);
    assert_eq!(bench.editor.faults(), []);
}

#[test]
fn the_proof_fails_at_a_gap_that_is_too_wide() {
    assert_eq!(RaceWorkshop::prove(&Arc::new(build(OVAL))), Ok(()));
    let circuit = Arc::new(build(&with_items("{ at = 3.15, gap = 60 }")));
    let place = RaceWorkshop::prove(&circuit).unwrap_err().place.unwrap();
    assert!(place.distance(middle_of(&circuit, Feature::Gap)) < 60.0, "{place}");
}

#[test]
fn a_test_drive_begins_just_before_the_spot_and_is_the_players_at_once() {
    let long = r#"points = [{ x = 2000, y = 0 }, { x = 0, y = 2000 }, { x = -2000, y = 0 }]"#;
    let levels = ["tsukuba", "drawbridge", "badlands"].map(|name| built_in(name).unwrap());
    for circuit in levels.into_iter().chain([Arc::new(build(long))]) {
        for share in [0.0, 0.3, 0.6, 0.999] {
            let spot = circuit.frame(share * circuit.course_length()).world(0.0);
            let setup = RaceWorkshop::test_drive(Arc::clone(&circuit), Some(spot)).unwrap();
            let mut run = Run::<Race>::with_bots(setup, Skill::Expert);
            let nearest = |run: &Run<Race>| run.game().cars()[0].body.position.distance(spot.xz());
            assert!(run.game().stand_in(0).is_none() && run.game().lights().is_none());
            let passes = (0..seconds(20.0)).any(|_| {
                run.step(&[]);
                nearest(&run) < 25.0
            });
            assert!(passes, "{circuit:?} at {share}");
        }
    }
}
