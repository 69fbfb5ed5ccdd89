//! The figures of docs/cups.md: how bots that are held to on/off keys and a 200 ms delay do in each cup.
//!
//! ```sh
//! cargo run --release -p norimono --example cup_figures -- [TRIES] [CUP]...
//! ```

use std::error::Error;
use std::path::Path;

use norimono::Arcade;
use norimono::sim::{Skill, TICKS_PER_SECOND};
use norimono_race::{Driver, Race};
use norimono_tour::Cup;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let tries: u32 = arguments.first().map_or(Ok(10), |tries| tries.parse())?;
    let is_wanted = |cup: &&Cup| arguments.len() < 2 || arguments.contains(&cup.name);
    println!("Of {tries} tries: the cups won, the podiums, and the mean place.\n");
    println!("| Cup | `easy` | `normal` | `hard` | `expert` | Minutes |");
    for built_in in Arcade::new().catalogue().cups().iter().filter(is_wanted) {
        // The file is read as it is now, so that a change to it needs no new build.
        let file =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("cups/{}.toml", built_in.name));
        let cup = Cup::parse(&built_in.name, &std::fs::read_to_string(file)?)?;
        print!("| `{}` |", cup.name);
        let mut ticks = 0;
        for skill in Skill::ALL {
            let mut places = Vec::new();
            for seed in 1..=tries {
                let (runs, standings) = cup.attempt::<Race>(skill, Driver::pushing, seed.into())?;
                ticks += runs.iter().map(|run| run.tick()).sum::<u32>();
                places.extend(standings.best_of(1).map(|(place, _)| u32::from(place)));
            }
            let within = |best| places.iter().filter(|&&place| place <= best).count();
            print!(
                " {}, {}, {:.1} |",
                within(1),
                within(3),
                places.iter().sum::<u32>() as f32 / tries as f32
            );
        }
        println!(" {:.1} |", ticks as f32 / (4 * tries * 60 * TICKS_PER_SECOND) as f32);
    }
    Ok(())
}
