//! A level's proof: the bot plays it, in the background, to show that it can be finished.

use glam::UVec2;
use norimono_cabinet::editing::Fault;
use norimono_store::Task;
use norimono_store::levels::LevelFile;
use web_time::Instant;

use crate::session::{Catalogue, LevelCard, RunRequest, files};

const MAP_SIZE: UVec2 = UVec2::new(480, 360);
/// A level that is being edited is proved once it has been left alone for this many seconds, or for
/// this many times as long as the last proof took: in a browser a proof holds up the picture.
const PATIENCE: f32 = 0.8;
const PATIENCE_PER_PROOF: f32 = 8.0;

norimono_cabinet::phrases! {
    pub(super) PROVING = "The bot is trying it…", "ボットが試しています…";
}

/// A level that builds.
pub(super) struct Proven {
    /// The run that it is shared for.
    pub request: RunRequest,
    pub card: LevelCard,
    /// What stopped the bot, if anything did.
    pub fault: Option<Fault>,
}

/// A proven level, or why it doesn't build.
pub(super) type Verdict = Result<Proven, String>;

#[derive(Default)]
pub(super) struct Proof {
    verdict: Option<Verdict>,
    /// With the seconds that it took.
    task: Option<Task<(Verdict, f32)>>,
    /// Seconds until it is begun, and what the last one took.
    wait: f32,
    cost: f32,
}

impl Proof {
    /// The proof of what is no level.
    pub fn failed(cause: String) -> Self {
        Self { verdict: Some(Err(cause)), ..Self::default() }
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    /// The level has changed.
    pub fn lapse(&mut self) {
        (self.verdict, self.task) = (None, None);
        self.wait = PATIENCE.max(PATIENCE_PER_PROOF * self.cost);
    }

    /// Lets time pass in which the level, which `file` gives, is left alone.
    pub fn update(
        &mut self,
        seconds: f32,
        catalogue: &Catalogue,
        file: impl FnOnce() -> LevelFile,
    ) {
        self.wait -= seconds;
        if self.verdict.is_none() && self.task.is_none() && self.wait <= 0.0 {
            let (catalogue, file) = (catalogue.clone(), file());
            self.task = Some(Task::spawn(move || {
                let began = Instant::now();
                let verdict = prove(&catalogue, file).map_err(|cause| format!("{cause:#}"));
                (verdict, began.elapsed().as_secs_f32())
            }));
        }
        if let Some((verdict, cost)) = self.task.as_mut().and_then(Task::poll) {
            (self.verdict, self.cost, self.task) = (Some(verdict), cost, None);
        }
    }
}

fn prove(catalogue: &Catalogue, file: LevelFile) -> anyhow::Result<Proven> {
    let (bench, name) = (catalogue.workbench(&file.game)?, file.name.clone());
    let level = files::build(catalogue, file)?.level;
    let fault = (bench.prove)(&level).err();
    let request = bench.trial_request(level, &name)?;
    Ok(Proven { card: catalogue.card(&request, MAP_SIZE)?, request, fault })
}
