//! The rows beside the picture: for the tool in hand and what is selected, and for the whole level.

use std::ops::RangeInclusive;

use norimono_cabinet::Phrase;
use norimono_cabinet::editing::{Page, Panel};
use norimono_race::circuit::{Ends, Paving, Roadwork, Side, Sketch, Theme, Waypoint};

use super::desk::{Desk, Target, Tool};
use super::gestures::lowest_height;
use super::words;

const SURFACES: [Roadwork; 5] = [
    Roadwork::Pave(Paving::Gravel),
    Roadwork::Bank(14.0),
    Roadwork::Pave(Paving::Snow),
    Roadwork::Pave(Paving::Ice),
    Roadwork::Pave(Paving::Asphalt),
];
const JUMPS: [Roadwork; 4] =
    [Roadwork::Ramp(1.5), Roadwork::Boost, Roadwork::Crest(2.0), Roadwork::Gap(14.0)];
/// In degrees.
const BANKS: RangeInclusive<f32> = 0.0..=34.0;

impl Desk {
    pub fn inspect(&mut self, page: Page, panel: &mut dyn Panel) {
        match (page, self.tool, self.selected) {
            (Page::Level, ..) | (_, Tool::Draw, _) => self.level_rows(page, panel),
            (_, Tool::Start, _) => self.start_rows(panel),
            (_, Tool::Trim, _) => {
                let keeps = panel.pick(words::WHAT_IS_SWEPT, self.keeps, words::TRIMS);
                self.keeps = keeps.unwrap_or(self.keeps);
                self.kind_row(panel);
            }
            (_, _, Some(Target::Point(index))) => self.point_rows(index, panel),
            (_, Tool::Shape | Tool::Height, _) => {
                panel.heading(&words::NO_POINT);
                self.level_rows(page, panel);
            }
            _ => {
                self.brush_row(panel);
                if let Some(Target::Item(index)) = self.selected {
                    self.item_rows(index, panel);
                }
            }
        }
    }

    /// A tool's page that has nothing else to show has the chief of these rows.
    fn level_rows(&mut self, page: Page, panel: &mut dyn Panel) {
        let mut sketch = self.sketch().clone();
        if let Some(theme) = panel.pick(words::LOOK, sketch.theme, words::THEMES) {
            set_theme(&mut sketch, theme);
        }
        if page == Page::Level {
            setting_rows(&mut sketch, panel);
        }
        let surface = panel.pick(words::SURFACE, sketch.surface, words::PAVINGS);
        sketch.surface = surface.unwrap_or(sketch.surface);
        if let Some(width) = metres(panel, words::WIDTH, sketch.width, Waypoint::WIDTHS, 1.0) {
            for point in &mut sketch.points {
                let wider = ((point.width + width - sketch.width) * 10.0).round() / 10.0;
                point.width = wider.clamp(*Waypoint::WIDTHS.start(), *Waypoint::WIDTHS.end());
            }
            sketch.width = width;
        }
        if sketch != *self.sketch() {
            self.change(&mut |old| old.clone_from(&sketch));
        }
        self.kind_row(panel);
        if page == Page::Level {
            self.reverse_row(panel);
        }
    }

    fn kind_row(&mut self, panel: &mut dyn Panel) {
        if let Some(ends) = panel.pick(words::KIND, self.sketch().ends, words::KINDS) {
            self.change(&mut |sketch| sketch.set_ends(ends));
            (self.selected, self.hovered) = (None, None);
        }
    }

    fn reverse_row(&mut self, panel: &mut dyn Panel) {
        if self.has_road() && panel.button(words::REVERSE) {
            self.change(&mut Sketch::reverse);
            (self.selected, self.hovered) = (None, None);
        }
    }

    fn start_rows(&mut self, panel: &mut dyn Panel) {
        self.reverse_row(panel);
        let file_start = self.file_start.filter(|_| self.sketch().ends == Ends::Joined);
        if let Some(place) = file_start.filter(|_| panel.button(words::FILE_START)) {
            self.put_start(self.nearest(place));
        }
    }

    fn point_rows(&mut self, index: usize, panel: &mut dyn Panel) {
        let (point, count) = (self.sketch().points[index], self.sketch().points.len());
        panel.heading(&words::POINT.with(&[&(index + 1), &count]));
        let heights = lowest_height(self.sketch()).min(point.height)..=*Waypoint::HEIGHTS.end();
        if let Some(height) = metres(panel, words::HEIGHT, point.height, heights, 1.0) {
            self.change(&mut |sketch| sketch.set_height(index, height));
        }
        if let Some(width) = metres(panel, words::WIDTH, point.width, Waypoint::WIDTHS, 1.0) {
            self.change(&mut |sketch| sketch.points[index].width = width);
        }
        self.bank_row(index, panel);
        if index < self.sketch().legs()
            && let Some(is_straight) = panel.switch(words::STRAIGHT, point.is_straight)
        {
            self.change(&mut |sketch| sketch.points[index].is_straight = is_straight);
        }
        if panel.button(words::REMOVE) {
            self.erase();
        }
    }

    /// Banks the whole bend that a point is in.
    fn bank_row(&mut self, point: usize, panel: &mut dyn Panel) {
        let here = self.metres_of(Target::Point(point));
        let bank = self.bank_at(here);
        let degrees = match bank.map(|index| self.sketch().items[index].roadwork) {
            Some(Roadwork::Bank(degrees)) => degrees,
            _ => 0.0,
        };
        let Some(degrees) = stepped(panel, words::BANKING, degrees, BANKS, 2.0, "°") else {
            return;
        };
        let roadwork = Roadwork::Bank(degrees);
        match bank {
            Some(index) if degrees == 0.0 => self.change(&mut |it| _ = it.items.remove(index)),
            Some(index) => self.change(&mut |it| it.items[index].roadwork = roadwork),
            None => _ = self.add_item(roadwork, self.usual_stretch(roadwork, here)),
        }
        self.select(Target::Point(point));
    }

    fn brush_row(&mut self, panel: &mut dyn Panel) {
        let landmarks = words::LANDMARKS.iter().map(|it| Roadwork::Landmark(it.0, Side::Left));
        let all = SURFACES.into_iter().chain(JUMPS).chain([Roadwork::Tunnel]).chain(landmarks);
        let own = all.filter(|&roadwork| Tool::of(roadwork) == self.tool);
        let choices = Vec::from_iter(own.map(|roadwork| (roadwork, words::roadwork(roadwork))));
        for brush in self.brushes.iter_mut().filter(|brush| Tool::of(**brush) == self.tool) {
            *brush = panel.pick(words::TO_PLACE, *brush, &choices).unwrap_or(*brush);
        }
    }

    fn item_rows(&mut self, index: usize, panel: &mut dyn Panel) {
        use Roadwork::{Bank, Crest, Gap, Landmark, Pave, Ramp};
        let item = self.sketch().items[index];
        panel.heading(&words::SELECTED.with(&[&words::roadwork(item.roadwork)]));
        let changed = match item.roadwork {
            Pave(paving) => panel.pick(words::SURFACE, paving, words::PAVINGS).map(Pave),
            Bank(degrees) => stepped(panel, words::ANGLE, degrees, 2.0..=34.0, 2.0, "°").map(Bank),
            Crest(height) => metres(panel, words::HEIGHT, height, 0.5..=20.0, 0.5).map(Crest),
            Ramp(height) => metres(panel, words::HEIGHT, height, 0.5..=5.0, 0.5).map(Ramp),
            Gap(length) => metres(panel, words::LENGTH, length, 4.0..=60.0, 2.0).map(Gap),
            Landmark(landmark, side) => {
                let other = panel.pick(words::LANDMARK, landmark, words::LANDMARKS);
                let side = panel.pick(words::SIDE, side, words::SIDES).unwrap_or(side);
                Some(Landmark(other.unwrap_or(landmark), side))
            }
            _ => None,
        };
        if let Some(roadwork) = changed.filter(|&roadwork| roadwork != item.roadwork) {
            self.change(&mut |sketch| sketch.items[index].roadwork = roadwork);
        }
        let item = self.sketch().items[index];
        let [from, to] = self.curve().stretch(&item);
        let lengths = item.roadwork.length().max(10.0)..=self.curve().length().max(400.0);
        if item.has_stretch()
            && let Some(length) = metres(panel, words::LENGTH, (to - from).round(), lengths, 10.0)
        {
            let stretch = [-0.5, 0.5].map(|way| from.midpoint(to) + way * length);
            self.set_item(index, item.roadwork, stretch);
        }
        if panel.button(words::REMOVE) {
            self.erase();
        }
    }
}

fn setting_rows(sketch: &mut Sketch, panel: &mut dyn Panel) {
    let (theme, light) = (sketch.theme, sketch.light());
    let setting = &mut sketch.setting;
    if theme == Theme::Parkland {
        let season = setting.season.unwrap_or_default();
        setting.season = panel.pick(words::SEASON, season, words::SEASONS).or(setting.season);
    }

    setting.light = panel.pick(words::LIGHT, light, words::LIGHTS).or(setting.light);
    let weather = panel.pick(words::WEATHER, setting.weather, words::WEATHERS);
    setting.weather = weather.unwrap_or(setting.weather);
    let class = setting.class.unwrap_or_default();
    setting.class = panel.pick(words::CLASS, class, words::CLASSES).or(setting.class);
}

/// Lifts the whole road if some of it would be in the new theme's sea, or on its beach.
fn set_theme(sketch: &mut Sketch, theme: Theme) {
    sketch.theme = theme;
    let lowest = sketch.points.iter().map(|point| point.height).fold(f32::MAX, f32::min);
    if theme.has_sea() && lowest < Sketch::SHORE {
        for point in &mut sketch.points {
            let lifted = ((point.height - lowest + Sketch::SHORE) * 10.0).round() / 10.0;
            point.height = lifted.min(*Waypoint::HEIGHTS.end());
        }
    }
}

fn metres(
    panel: &mut dyn Panel,
    label: Phrase,
    value: f32,
    range: RangeInclusive<f32>,
    step: f32,
) -> Option<f32> {
    stepped(panel, label, value, range, step, " m")
}

/// A number that moves from one multiple of a step to the next. Gives its new value, if it changed.
fn stepped(
    panel: &mut dyn Panel,
    label: Phrase,
    value: f32,
    range: RangeInclusive<f32>,
    step: f32,
    unit: &str,
) -> Option<f32> {
    let steps = panel.stepper(label, &format_args!("{value}{unit}"));
    let new = ((value / step).round() + steps as f32) * step;
    Some(new.clamp(*range.start(), *range.end())).filter(|&new| steps != 0 && new != value)
}
