//! Paints the country round a circuit: woods, a shore or a city's blocks.

use glam::Vec2;
use norimono_race::circuit::Theme;
use norimono_sim::Rng;

use super::canvas::{Canvas, Colour, SHADOW, WHITE};

/// How many trees or buildings would fit across the map's shorter side, and the fewest pixels
/// that each may have.
const PLOTS_ACROSS: f32 = 44.0;
const SMALLEST_PLOT: f32 = 7.0;

/// A theme's colours.
pub(super) struct ThemePalette {
    land: Colour,
    /// The ground near the road, laid on in several thin coats.
    clearing: Colour,
    /// The shaded and the lit side of a tree, or two kinds of roof.
    props: [Colour; 2],
    pub(super) verge: Colour,
    pub(super) run_off: Colour,
    pub(super) road: Colour,
}

impl ThemePalette {
    pub(super) fn of(theme: Theme) -> Self {
        let [land, clearing, shaded, lit, verge, run_off, road] = match theme {
            Theme::Parkland => {
                [0x4f9a4f, 0x8fcb62, 0x2c6e45, 0x3f8a4a, 0x9bd46c, 0xecd9a0, 0x363b49]
            }
            Theme::Coast => [0xc2a55c, 0xe8c77c, 0x5f7a45, 0x86954a, 0xb9c06a, 0xfbe5b4, 0x45394f],
            Theme::Mountain => {
                [0x56766a, 0xa3b394, 0x24493f, 0x376553, 0xadc495, 0xdcd3bd, 0x333845]
            }
            Theme::Desert => [0xd89c5c, 0xf4d090, 0x4c8448, 0x6ca458, 0xf0cc8c, 0xfbe8c0, 0x4c4450],
            Theme::Snow => [0xc4d4ec, 0xffffff, 0x24544c, 0xe8f0f8, 0xf8fafc, 0xe4ecf8, 0x444c60],
            Theme::Forest => [0x2c5c38, 0x64984c, 0x184430, 0x2c6c40, 0x74a850, 0x8cb060, 0x3c4048],
            Theme::Harbour => {
                [0x7c8490, 0xb0b4bc, 0x2c78b0, 0xd8582c, 0xb8bcc4, 0xc8ccd4, 0x3c4250]
            }
            Theme::City => [0x121730, 0x3b3f78, 0x242b52, 0x323b6b, 0x343a6b, 0x5f5490, 0x6b74a6],
        }
        .map(|rgb: u32| rgb << 8 | 0xff);
        Self { land, clearing: clearing & !0xff | 0x30, props: [shaded, lit], verge, run_off, road }
    }
}

/// Paints everything but the circuit, which runs through `route` and is `width` wide.
pub(super) fn draw(canvas: &mut Canvas, theme: Theme, route: &[Vec2], width: f32) {
    let (palette, size) = (ThemePalette::of(theme), canvas.size());
    let plot = (size.min_element() / PLOTS_ACROSS).max(SMALLEST_PLOT);
    let mut route = route.to_vec();
    route.dedup_by(|point, kept| point.distance(*kept) < 0.5 * plot);

    canvas.clear(palette.land);
    for plots in [2.0, 5.0, 9.0] {
        canvas.line(route.iter().copied(), width + plots * plot, palette.clearing);
    }
    let west = route.iter().map(|point| point.x).fold(f32::MAX, f32::min) - width - 0.5 * plot;
    let shore = if theme.has_sea() { west } else { -size.x };
    draw_sea(canvas, shore, plot);

    let mut rng = Rng::new(route.len() as u64, 0);
    let [columns, rows] = (size / plot).ceil().as_uvec2().to_array();
    for (column, row) in (0..=rows).flat_map(|row| (0..=columns).map(move |column| (column, row))) {
        let place = Vec2::new(column as f32, row as f32);
        let [a, b, c] = [(); 3].map(|()| rng.unit());
        let is_clear = |centre: Vec2| {
            let near = |point: &Vec2| point.distance(centre) < 0.5 * width + 0.9 * plot;
            centre.x > shore + plot && !route.iter().any(near)
        };
        if matches!(theme, Theme::City | Theme::Harbour) {
            let is_street = column % 4 == 0 || row % 3 == 0;
            let centre = place * plot - 0.5 * plot * Vec2::new((column % 4) as f32 / 4.0, 0.0);
            if !is_street && is_clear(centre) {
                draw_building(canvas, centre, plot * Vec2::new(0.75, 0.7 + 0.25 * a), b, &palette);
            }
        } else {
            let centre = (place + 0.8 * Vec2::new(a, b) - 0.4) * plot;
            let sparseness = match theme {
                Theme::Forest => -0.9,
                Theme::Mountain | Theme::Snow => 0.0,
                Theme::Desert => 0.9,
                _ => 0.5,
            };
            if woodland(place) > sparseness + c - 0.3 && is_clear(centre) {
                draw_tree(canvas, centre, plot * (0.38 + 0.2 * c), theme, &palette);
            }
        }
    }
}

/// How thickly trees grow on a plot, from about -1 to 1: waves that cross and make copses.
fn woodland(plot: Vec2) -> f32 {
    let wave = |x: f32, y: f32| libm::sinf(plot.dot(Vec2::new(x, y)) + 7.0 * x);
    0.5 * (wave(0.23, 0.11) + wave(-0.13, 0.31) + wave(0.41, -0.37) * 0.6)
}

fn draw_sea(canvas: &mut Canvas, shore: f32, plot: f32) {
    const SAND: Colour = 0xfbe2_adff;
    const BANDS: [(f32, Colour); 5] =
        [(0.0, SAND), (1.0, WHITE), (1.2, 0x5fc2_c4ff), (2.6, 0x3a9d_bbff), (5.5, 0x2c7c_adff)];
    let height = canvas.size().y;
    for (out, colour) in BANDS {
        let edge = (0..=100).map(|step| {
            let y = height * step as f32 / 100.0;
            let bays = 1.0 + woodland(Vec2::new(0.4 * out, 0.7 * y / plot));
            Vec2::new(shore - (out + bays) * plot, y)
        });
        let open_sea = [height, 0.0].map(|y| Vec2::new(shore.min(0.0) - 10.0 * plot, y));
        canvas.polygon(edge.chain(open_sea), colour);
    }
}

fn draw_tree(canvas: &mut Canvas, centre: Vec2, radius: f32, theme: Theme, palette: &ThemePalette) {
    let [shaded, lit] = palette.props;
    let at = |x: f32, y: f32| centre + Vec2::new(x, y) * radius;
    if matches!(theme, Theme::Mountain | Theme::Snow | Theme::Forest) {
        canvas.polygon([at(0.0, -1.4), at(0.8, 0.9), at(-0.8, 0.9)], shaded);
        canvas.polygon([at(0.0, -1.4), at(0.0, 0.9), at(-0.8, 0.9)], lit);
    } else {
        canvas.disc(at(0.3, 0.35), radius, SHADOW);
        canvas.disc(centre, radius, shaded);
        canvas.disc(at(-0.2, -0.2), 0.68 * radius, lit);
    }
}

/// A roof, on which `luck` from 0 to 1 may put a light.
fn draw_building(canvas: &mut Canvas, centre: Vec2, size: Vec2, luck: f32, palette: &ThemePalette) {
    const LIGHTS: [Colour; 3] = [0xffcf_70d0, 0x5fe0_f0c0, 0xff6f_b5c0];
    canvas.boxes([[centre - 0.5 * size, size]], palette.props[usize::from(luck > 0.6)]);
    if let Some(&light) = LIGHTS.get((luck * 20.0) as usize) {
        canvas.boxes([[centre - 0.3 * size, 0.25 * size]], light);
    }
}
