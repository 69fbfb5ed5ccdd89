//! Waiting, usually for less than a blink, while a game or a replay is made ready.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use norimono_render::{Anchor, Quality, TextStyle};
use norimono_store::{Notice, RunId, Storage, Task, export, read_file};

use super::event_actions::demonstration;
use super::game::Author;
use super::notices::in_words;
use super::{EditorScreen, GameScreen, Go, Load, Purpose, Screen, Shell};
use crate::session::{Catalogue, files, find_event};
use crate::ui::Ui;
use crate::ui::sounds::REFUSE;

/// A wait shorter than this, in seconds, isn't worth a word.
const UNNOTICED: f32 = 0.25;

norimono_cabinet::phrases! {
    LOADING = "Loading", "読み込み中";
}

/// What has been made ready.
enum Ready {
    Screen(Box<dyn Screen>),
    /// A stored replay's bytes, which have yet to be verified.
    Fetched(Vec<u8>),
    /// An export's name and bytes.
    Export(String, Vec<u8>),
    /// What a server's answer leads to.
    Next(Load),
}

enum Work {
    Fetching(Task<Result<Vec<u8>, Notice>>),
    Building(Task<Result<Ready>>),
    Asking(Task<Result<Load>>),
}

pub(crate) struct Loading {
    work: Work,
    /// Which stored replay it is, and what is to be done with it.
    record: (RunId, Purpose),
    /// Where the finished screen goes.
    arrive: fn(Box<dyn Screen>) -> Go,
    waited: f32,
}

impl Loading {
    pub fn new(load: Load, shell: &Shell) -> Self {
        let (mut record, mut arrive) =
            ((RunId::default(), Purpose::Watch), Go::Instead as fn(_) -> _);
        let work = match load {
            Load::Run(request, Some(path)) => {
                build(shell, move |games| GameScreen::on_file(games, *request, &path))
            }
            Load::Run(request, None) => {
                build(shell, move |games| Ok(GameScreen::playing(games.start(&request)?)))
            }
            Load::Replay(packer, initials) => build(shell, move |games| {
                let session = games.open_replay(&packer.finish())?;
                Ok(GameScreen::watching(session, Author::Initials(initials)))
            }),
            Load::Record(id, purpose) => {
                record = (id.clone(), purpose);
                Work::Fetching(shell.records.replay(&id))
            }
            Load::Trial(file) => build(shell, move |games| {
                let (bench, name) = (games.workbench(&file.game)?, file.name.clone());
                let request = bench.trial_request(files::build(games, *file)?.level, &name)?;
                Ok(GameScreen::playing(games.start(&request)?))
            }),
            Load::Edit(path) => make(shell, move |games, storage, quality| {
                EditorScreen::on_file(games, storage, &path, quality)
            }),
            Load::EditCopy(request) => make(shell, move |games, storage, quality| {
                EditorScreen::on_copy(games, storage, &request, quality)
            }),
            Load::Event(name) => build(shell, move |games| {
                Ok(GameScreen::playing(games.start(&games.enter(find_event(games, &name)?)?)?))
            }),
            Load::Demonstration(event) => build(shell, move |games| {
                let session = games.open_replay(&demonstration(event, games)?)?;
                Ok(GameScreen::watching(session, Author::Initials(Default::default())))
            }),
            Load::Screen(screen) => make(shell, screen),
            Load::Afresh(load) => return Self { arrive: Go::Afresh, ..Self::new(*load, shell) },
            Load::Alone(load) => return Self { arrive: Go::Alone, ..Self::new(*load, shell) },
            Load::Asked(task) => Work::Asking(task),
            Load::File(path) if is_export(&path) => Work::Building(Task::spawn(move || {
                let name = path.display().to_string();
                let bytes = read_file(&path, export::MAX_MIB).with_context(|| name.clone())?;
                Ok(Ready::Export(name, bytes))
            })),
            Load::File(path) => {
                arrive = Go::Afresh;
                build(shell, move |games| GameScreen::open(games, &path))
            }
        };
        Self { work, record, arrive, waited: 0.0 }
    }

    fn poll(&mut self) -> Option<Result<Ready>> {
        match &mut self.work {
            Work::Building(task) => task.poll(),
            Work::Asking(task) => Some(task.poll()?.map(Ready::Next)),
            Work::Fetching(task) => {
                Some(task.poll()?.map(Ready::Fetched).map_err(|notice| anyhow!(in_words(&notice))))
            }
        }
    }
}

/// An export is a zip archive, and may have been packed again as one.
pub(crate) fn is_export(path: &Path) -> bool {
    files::has_extension(path, &[export::EXTENSION, "zip"])
}

fn build(
    shell: &Shell,
    game: impl FnOnce(&Catalogue) -> Result<GameScreen> + Send + 'static,
) -> Work {
    make(shell, move |games, _, quality| Ok(Box::new(game(games)?.with_cabinet(quality))))
}

fn make(
    shell: &Shell,
    screen: impl FnOnce(&Catalogue, &Storage, Quality) -> Result<Box<dyn Screen>> + Send + 'static,
) -> Work {
    let (catalogue, storage, quality) =
        (shell.catalogue.clone(), shell.storage.clone(), shell.quality);
    Work::Building(Task::spawn(move || screen(&catalogue, &storage, quality).map(Ready::Screen)))
}

impl Screen for Loading {
    fn run(&mut self, ui: &mut Ui, shell: &mut Shell) -> Go {
        self.waited += ui.seconds;
        if self.waited > UNNOTICED {
            let style = TextStyle::display(30.0).anchor(Anchor::CENTER);
            ui.overlay.text(ui.overlay.bounds().center(), style, LOADING);
        }
        match self.poll() {
            Some(Ok(Ready::Screen(screen))) => return (self.arrive)(screen),
            Some(Ok(Ready::Fetched(bytes))) => {
                let (id, purpose) = self.record.clone();
                let initials = shell.records.get(&id).map(|run| run.initials);
                self.work = build(shell, move |games| {
                    let author = Author::Initials(initials.unwrap_or_default());
                    let session = games.open_replay(&bytes)?;
                    Ok(match purpose {
                        Purpose::Watch => GameScreen::watching(session, author),
                        Purpose::Beat => GameScreen::watching(session, author).challenged(),
                        Purpose::Continue => GameScreen::continuing(session, id),
                    })
                });
                return Go::Stay;
            }
            Some(Ok(Ready::Next(load))) => {
                self.work = Self::new(load, shell).work;
                return Go::Stay;
            }
            Some(Ok(Ready::Export(name, bytes))) => shell.merge_data(name, bytes),
            Some(Err(error)) => {
                shell.tell(format_args!("{error:#}"));
                shell.play(&REFUSE);
            }
            None if ui.goes_back() => {}
            None => return Go::Stay,
        }
        Go::Back
    }

    fn is_still(&self) -> bool {
        false
    }
}
