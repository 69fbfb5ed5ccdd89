//! Keeping the level of a replay or of a room's game.

use anyhow::{Error, Result};
use norimono_cabinet::editing::Source;
use norimono_sim::Options;
use norimono_store::levels::LevelFile;
use norimono_store::{Storage, Task};

use super::{Catalogue, RunRequest, Session, files};

norimono_cabinet::phrases! {
    pub(crate) KEPT = "{} is among your levels", "{} を自分のステージに加えました";
    HERE_ALREADY = "You have this level already, as {}", "このステージは {} として保存済みです";
}

/// Starts to keep a session's level. The task gives what to tell the player, unless the store does.
pub(crate) fn start(
    catalogue: &Catalogue,
    storage: &Storage,
    session: &dyn Session,
) -> Task<Option<String>> {
    let options = Options::default().with_level(&session.options().level);
    let request =
        RunRequest { level: session.own_level(), ..RunRequest::new(session.game(), options) };
    let (catalogue, content) = (catalogue.clone(), session.table().level.clone());
    storage.later(async move |storage: &Storage| {
        let same_level = |path: std::path::PathBuf| {
            let found = files::open_level(&catalogue, &path, Some(request.game)).ok()?;
            let title =
                found.level.file.as_ref().map_or_else(|| files::title(&path), |it| it.name.clone());
            ((catalogue.workbench(request.game.name).ok()?.content)(&found.level)? == content)
                .then_some(title)
        };
        if let Some(title) = storage.levels().into_iter().find_map(same_level) {
            return Some(HERE_ALREADY.with(&[&title]));
        }
        match file_of(&catalogue, storage, &request) {
            Ok(file) => storage.add_received(file.clone()).await.then(|| KEPT.with(&[&file.name])),
            Err(cause) => Some(format!("{cause:#}")),
        }
    })
}

fn file_of(catalogue: &Catalogue, storage: &Storage, request: &RunRequest) -> Result<LevelFile> {
    let bench = catalogue.workbench(request.game.name)?;
    let design = (bench.design_of)(request, Source::Unknown).map_err(Error::msg)?;
    let file = bench.new_file(&request.options.level, design);
    Ok(LevelFile { name: storage.free_title(&file.name), ..file })
}
