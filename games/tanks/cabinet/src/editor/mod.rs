//! The arena editor. A press begins to sculpt the ground or to arrange what stands on it; once a
//! frame the blueprint is inspected, and its [`Picture`] follows.

mod arrange;
pub(crate) mod faults;
mod marks;
mod panel;
mod picture;
mod sculpt;
mod tools;

use glam::{Vec2, Vec3};
use norimono_cabinet::Phrase;
use norimono_cabinet::editing::{Editor, Extent, Fault, Gesture, Lens, Mirror, Page, Panel, Tool};
use norimono_cabinet::hud::GOLD;
use norimono_render::{Camera, Color, Overlay, Quality, Scene};
use norimono_tanks::{Arena, Blueprint, CoverKind, Inspection, Item, ItemKind, Terrain};

use self::arrange::{Arranging, Task, Twin};
use self::marks::Sight;
use self::picture::Picture;
use self::sculpt::{Brush, Clay, PRESS_DOSE, Sculpting};
use self::tools::{COVER_KINDS, TOOLS, Use};

norimono_cabinet::phrases! {
    SUMMARY = "Starts: {}, cover: {}", "出撃地点 {}、障害物 {}";
    FULL = "The arena has all of these that it can take. Drag or remove one", "これ以上は置けません。動かすか消してください";
}

/// The furthest from the middle that a tool goes, in metres: a little past the fence.
const REACH: f32 = 124.0;
/// The longest that a brush works for in one frame, in seconds, so that a stall leaves no mountain.
const LONGEST_FRAME: f32 = 0.1;

/// What the pointer is doing while it is down.
enum Hold {
    /// With the ground at the press, which the pointer is found on, or a rising hill would push it about.
    Ground(Sculpting, Terrain),
    Things(Arranging),
}

pub(crate) struct ArenaEditor {
    blueprint: Blueprint,
    clay: Clay,
    /// The ground as of the last update.
    terrain: Terrain,
    tool: usize,
    cover: CoverKind,
    brush: Brush,
    mirror: Mirror,
    hold: Option<Hold>,
    /// The place under the pointer, and the last that was pressed on or dragged to.
    pointed: Option<Vec2>,
    touched: Option<Vec2>,
    /// Places in the blueprint's list.
    hovered: Option<usize>,
    selected: Option<usize>,
    /// Whether the blueprint has changed since the last update.
    is_stale: bool,
    faults: Vec<Fault>,
    picture: Option<Picture>,
    seconds: f32,
}

impl ArenaEditor {
    pub fn new(blueprint: Blueprint) -> Self {
        Self {
            terrain: blueprint.arena().terrain().clone(),
            clay: Clay::of(&blueprint),
            blueprint,
            tool: 0,
            cover: CoverKind::Rock,
            brush: Brush { size: 40, strength: 3 },
            mirror: Mirror::Off,
            hold: None,
            pointed: None,
            touched: None,
            hovered: None,
            selected: None,
            is_stale: true,
            faults: Vec::new(),
            picture: None,
            seconds: 0.0,
        }
    }

    fn in_hand(&self) -> Use {
        Use::of(self.tool, self.cover)
    }

    fn is_full(&self, kind: ItemKind) -> bool {
        self.blueprint.all(kind).count() >= kind.most()
    }

    fn is_masonry(&self, index: usize) -> bool {
        matches!(
            self.blueprint.items[index].kind,
            ItemKind::Cover(CoverKind::Wall | CoverKind::Tower)
        )
    }

    fn twins(&self, index: usize) -> Vec<Twin> {
        arrange::twins(&self.blueprint.items, index, self.mirror)
    }

    /// Forgets all that names a thing by its place in the list, which has changed.
    fn let_go(&mut self) {
        (self.hold, self.hovered, self.selected, self.is_stale) = (None, None, None, true);
    }

    /// Once anything has changed it is another level, and so its ground may be rounded too.
    fn finish_change(&mut self) {
        self.clay.cast(&mut self.blueprint);
        (self.hold, self.is_stale) = (None, true);
    }

    /// Goes on from a blueprint that has been changed as a whole.
    fn start_afresh(&mut self) {
        self.clay = Clay::of(&self.blueprint);
        self.let_go();
    }

    fn press(&mut self, place: Vec2, is_on_knob: bool) {
        let kind = match self.in_hand() {
            Use::Put(kind) => kind,
            Use::Sculpt(effect) => {
                let level = self.terrain.height(place);
                let stroke = Sculpting::new(effect, self.brush, self.mirror, place, level);
                stroke.hold(&mut self.clay, &mut self.blueprint, PRESS_DOSE);
                self.hold = Some(Hold::Ground(stroke, self.terrain.clone()));
                return;
            }
        };
        let offset = |index: usize| place - self.blueprint.items[index].at.place();
        let flags = self.blueprint.all(ItemKind::Flag).map(|(index, _)| index);
        let nearest_flag = flags.min_by(|&a, &b| offset(a).length().total_cmp(&offset(b).length()));
        let item = arrange::varied(Item::new(kind, place), place);
        let task = match (self.selected.filter(|_| is_on_knob), self.hovered, nearest_flag, kind) {
            (Some(index), ..) => Task::Turn(self.twins(index)),
            (_, Some(index), _, ItemKind::Cover(CoverKind::Wall))
                if self.is_masonry(index) && self.selected != Some(index) =>
            {
                Task::Row(item, Some(index))
            }
            (_, Some(index), ..) => Task::Move(self.twins(index), offset(index)),
            (.., Some(index), ItemKind::Flag) if self.is_full(kind) => {
                Task::Move(self.twins(index), Vec2::ZERO)
            }
            (.., ItemKind::Cover(CoverKind::Wall)) => Task::Row(item, None),
            (.., ItemKind::Cover(CoverKind::Tree)) => Task::Plant(None),
            _ => Task::Place(item),
        };
        // A flag that is fetched from afar was taken hold of where it stood.
        let from = match &task {
            Task::Move(group, grip) if *grip == Vec2::ZERO => {
                self.blueprint.items[group[0].0].at.place()
            }
            _ => place,
        };
        self.hold = Some(Hold::Things(Arranging::begin(&self.blueprint, task, self.mirror, from)));
        self.drag(place);
    }

    fn drag(&mut self, place: Vec2) {
        match &mut self.hold {
            Some(Hold::Ground(stroke, _)) => {
                stroke.drag(&mut self.clay, &mut self.blueprint, place)
            }
            Some(Hold::Things(drag)) => {
                (self.selected, self.hovered) = (drag.drag(&mut self.blueprint, place), None)
            }
            None => {}
        }
    }

    fn inspect_selection(&mut self, kind: ItemKind, panel: &mut dyn Panel) {
        let Some(index) = self.selected else {
            return panel
                .heading(&panel::PLACED.with(&[&self.blueprint.all(kind).count(), &kind.most()]));
        };
        let item = panel::item(panel, self.blueprint.items[index]);
        if item != self.blueprint.items[index] {
            let group = self.twins(index);
            arrange::set(&mut self.blueprint.items, &group, item);
            self.finish_change();
        }
        if panel.button(panel::REMOVE) {
            self.erase();
        }
    }
}

impl Editor for ArenaEditor {
    fn design(&self) -> String {
        self.blueprint.to_string()
    }

    fn restore(&mut self, design: &str) {
        if let Ok(blueprint) = Blueprint::parse(design) {
            self.blueprint = blueprint;
            self.start_afresh();
        }
    }

    fn tools(&self) -> &'static [Tool] {
        &TOOLS
    }

    fn tool(&self) -> usize {
        self.tool
    }

    fn choose_tool(&mut self, tool: usize) {
        self.tool = tool.min(TOOLS.len() - 1);
        self.let_go();
    }

    fn gesture(&mut self, gesture: Gesture, at: Vec2, lens: &Lens) -> bool {
        let terrain =
            if let Some(Hold::Ground(_, before)) = &self.hold { before } else { &self.terrain };
        let sight = Sight { lens, terrain };
        let under = sight.place(at);
        let place = under.clamp(Vec2::splat(-REACH), Vec2::splat(REACH));
        let is_on_knob =
            self.selected.is_some_and(|index| sight.is_on_knob(&self.blueprint.items[index], at));
        let picks = self.hold.is_none() && matches!(self.in_hand(), Use::Put(_));
        self.hovered = picks.then(|| sight.pick(&self.blueprint.items, at)).flatten();
        // A press on the slab is for the tool, and one on the table moves the camera.
        let is_inside =
            under.abs().max_element() <= Terrain::HALF || self.hovered.is_some() || is_on_knob;
        self.pointed = (is_inside || self.hold.is_some()).then_some(place);
        match gesture {
            Gesture::Press if is_inside => self.press(place, is_on_knob),
            Gesture::Drag | Gesture::Release if self.hold.is_some() => self.drag(place),
            Gesture::Cancel | Gesture::Tap => {
                self.let_go();
                return false;
            }
            _ => return false,
        }
        match self.hold.take_if(|_| gesture == Gesture::Release) {
            Some(Hold::Things(drag)) if !drag.has_changed(&self.blueprint) => {}
            Some(_) => self.finish_change(),
            None => {}
        }
        (self.touched, self.is_stale) = (Some(place), true);
        true
    }

    fn erase(&mut self) {
        if let Some(index) = self.selected.or(self.hovered) {
            let group = self.twins(index);
            let mut places = 0..;
            self.blueprint
                .items
                .retain(|_| places.next().is_some_and(|at| group.iter().all(|twin| twin.0 != at)));
            self.finish_change();
            self.let_go();
        }
    }

    fn inspect(&mut self, page: Page, panel: &mut dyn Panel) {
        match (page, self.in_hand()) {
            (Page::Level, _) => {
                if panel::level(panel, &mut self.blueprint) {
                    self.start_afresh();
                    self.finish_change();
                }
                return;
            }
            (_, Use::Sculpt(_)) => panel::brush(panel, &mut self.brush),
            (_, Use::Put(ItemKind::Cover(cover))) => {
                if let Some(cover) = panel.pick(panel::KIND, cover, &COVER_KINDS) {
                    (self.cover, self.selected) = (cover, None);
                }
            }
            (_, Use::Put(_)) => {}
        }
        if self.mirror.rows(panel) {
            panel::fold(&mut self.blueprint, self.mirror);
            self.start_afresh();
        }
        if let Use::Put(kind) = self.in_hand() {
            self.inspect_selection(kind, panel);
        }
    }

    fn update(&mut self, seconds: f32, quality: Quality) {
        self.seconds += seconds;
        let is_under_the_brush = matches!(self.hold, Some(Hold::Ground(..)));
        if let Some(Hold::Ground(stroke, _)) = &mut self.hold {
            stroke.hold(&mut self.clay, &mut self.blueprint, seconds.min(LONGEST_FRAME));
        }
        self.picture.take_if(|picture| picture.quality != quality);
        if !(std::mem::take(&mut self.is_stale) || is_under_the_brush || self.picture.is_none()) {
            return;
        }
        let arena = self.blueprint.arena();
        let inspection = Inspection::of(&self.blueprint, &arena);
        self.terrain = arena.terrain().clone();
        self.faults = faults::of(&inspection, &self.terrain);
        match &mut self.picture {
            Some(picture) => picture.follow(arena, &inspection.cut_off, is_under_the_brush),
            None => self.picture = Some(Picture::new(arena, &inspection.cut_off, quality)),
        }
    }

    fn faults(&self) -> &[Fault] {
        &self.faults
    }

    fn hint(&self) -> Phrase {
        match self.in_hand() {
            Use::Put(kind) if kind != ItemKind::Flag && self.is_full(kind) => FULL,
            tool => tool.hint(),
        }
    }

    fn summary(&self, _: bool) -> String {
        let [starts, cover] =
            [ItemKind::Start, ItemKind::Cover(self.cover)].map(|it| self.blueprint.all(it).count());
        SUMMARY.with(&[&starts, &cover])
    }

    fn spot(&self) -> Option<Vec3> {
        self.pointed.or(self.touched).map(|place| self.terrain.point(place))
    }

    fn extent(&self) -> Extent {
        Extent {
            centre: Vec3::ZERO,
            size: Vec2::splat(2.0 * REACH + 20.0),
            nearest: 30.0,
            pitch: 0.85,
        }
    }

    fn ground(&self, at: Vec2) -> f32 {
        self.terrain.height(at)
    }

    fn draw(&mut self, camera: Camera, scene: &mut Scene) {
        if self.picture.is_none() {
            self.update(0.0, scene.quality());
        }
        let has_contours = matches!(self.in_hand(), Use::Sculpt(_));
        self.picture
            .iter()
            .for_each(|it| it.draw(&self.blueprint, camera, scene, self.seconds, has_contours));
    }

    fn draw_marks(&self, lens: &Lens, overlay: &mut Overlay) {
        let (sight, items) = (Sight { lens, terrain: &self.terrain }, &self.blueprint.items);
        self.mirror
            .draw_axes(lens, overlay, Vec2::splat(Arena::HALF), &|at| self.terrain.point(at));
        for (team, (_, flag)) in (0..).zip(self.blueprint.all(ItemKind::Flag)) {
            sight.badge(overlay, flag.at.place(), team);
        }
        let tint = |image: usize| if image == 0 { GOLD } else { Color::WHITE };
        match (self.in_hand(), self.pointed, self.hovered) {
            (_, _, Some(index)) => sight.outline(overlay, &items[index], Color::WHITE),
            (Use::Sculpt(_), Some(place), _) => {
                for (image, &sign) in self.mirror.signs().iter().enumerate() {
                    sight.brush(overlay, place * sign, self.brush.radius(), tint(image));
                }
            }
            (Use::Put(kind), Some(place), _) if self.hold.is_none() => {
                let item = arrange::varied(Item::new(kind, place), place);
                for &sign in arrange::mirror_for(kind, self.mirror).signs() {
                    sight.outline(overlay, &arrange::image(item, sign), Color::WHITE.alpha(0.55));
                }
            }
            _ => {}
        }
        if let Some(index) = self.selected {
            for (image, (twin, _)) in self.twins(index).into_iter().enumerate() {
                sight.outline(overlay, &items[twin], tint(image));
            }
            sight.draw_knob(overlay, &items[index]);
        }
    }
}
