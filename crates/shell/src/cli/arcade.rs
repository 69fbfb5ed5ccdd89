//! The catalogue as a server's boards need it.

use anyhow::{Context, Result, anyhow, ensure};
use glam::UVec2;
use norimono_boards::{Board, Evidence, Proof, Reason, Refusal};
use norimono_cabinet::Figure;
use norimono_server::{Arcade, Billing, Exhibit, Heading};
use norimono_sim::Measure;
use norimono_store::levels::{LevelFile, LevelFileError, code};

use super::destination::png;
use crate::screens::SetupWords;
use crate::session::{Catalogue, files};

const MAP_SIZE: UVec2 = UVec2::new(456, 244);

pub(super) struct Served(pub Catalogue);

impl Served {
    fn build(&self, sent: LevelFile) -> Result<Exhibit> {
        ensure!(!sent.name.is_empty(), "it needs a name");
        // The maker and the result that a file states are not proved. The gallery has its own.
        let file = LevelFile { maker: String::new(), to_beat: None, ..sent };
        let (bench, code, title) =
            (self.0.workbench(&file.game)?, code::encode(&file)?, file.name.clone());
        let level = files::build(&self.0, file)?.level;
        (bench.prove)(&level)
            .map_err(|fault| anyhow!(fault.reason.trim_end_matches('.').to_owned()))?;
        let digest = (bench.digest)(&level)?;
        let card = self.0.card(&bench.trial_request(level, &title)?, MAP_SIZE)?;
        let board = self
            .0
            .board(&card.own_table, card.mode.measure, &title)
            .context("its setup has no board")?;
        let map = card.map.context("it has no map")?;
        Ok(Exhibit {
            board,
            digest,
            code,
            map: png(map.rgba(), map.size(), image::ColorType::Rgba8)?,
        })
    }
}

impl Arcade for Served {
    fn check(&self, replay: &[u8], evidence: &Evidence) -> Result<Proof, Refusal> {
        self.0.checker().check(replay, self.0.tour(), evidence)
    }

    fn exhibit(&self, text: &str) -> Result<Exhibit, Refusal> {
        let file =
            code::decode(text).ok_or_else(|| Reason::Damaged.because("it is no level's code"))?;
        let file = file.map_err(|cause| match cause {
            LevelFileError::Newer => Reason::OtherVersion.because(cause),
            LevelFileError::TooLarge => Reason::TooLarge.because(cause),
            _ => Reason::Damaged.because(cause),
        })?;
        self.build(file).map_err(|cause| {
            Reason::Damaged.because(format_args!("the level can't be published: {cause:#}"))
        })
    }

    fn games(&self) -> Vec<Billing> {
        let billing = |game: crate::session::GameListing| {
            let [red, green, blue, _] = game.info.accent.to_bytes();
            Billing { name: game.name, title: game.info.title.text(), accent: [red, green, blue] }
        };
        self.0.games().map(billing).collect()
    }

    fn heading(&self, board: &Board) -> Heading {
        let SetupWords { mode_and_level, details, .. } =
            SetupWords::new(&board.setup, &board.level_title, &self.0);
        Heading { title: mode_and_level, details, has_ghosts: self.0.has_ghosts(board) }
    }

    fn figure(&self, measure: Measure, result: i64) -> String {
        Figure::score(measure, result).text(false)
    }
}
