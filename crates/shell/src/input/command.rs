//! What a press means outside the rules: in menus, in the replay viewer and to the window.

use winit::keyboard::KeyCode;

use super::{PadInput, Source};

/// What the player is doing, which decides what a press means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Context {
    #[default]
    Menu,
    Play,
    Viewer,
    /// In the viewer, moving the camera round.
    Orbit,
    /// A menu in which letters are typed. Whatever retries in play, but Backspace, still does.
    Typing,
    /// A field in which a line of text is written.
    Writing,
    /// In the level editor, where keys and sticks move the pointer and the camera.
    Edit,
    /// Waiting for a key or button to bind.
    Listening,
}

/// One thing that the player asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    /// Go back; in play, pause.
    Back,
    Retry,
    /// This player, from 0, wants another camera.
    View(usize),
    FullScreen,
    FrameTimes,
    PadUnplugged,
    FocusLost,
    /// Watch the replay of the run in hand.
    Watch,
    BeatThisRun,
    Export,
    /// Change the initials beside it.
    Initials,
    /// From the tour, go to the cups.
    Cups,
    Garage,
    /// Go to the world's board for what is in hand.
    WorldRecords,
    /// On a board, play its setup.
    Play,
    /// There, add a run to the ghosts or take it off. On the results, chase those just above.
    Ghost,
    PlayPause,
    StepBack,
    StepForward,
    Slower,
    Faster,
    SeekBack,
    SeekForward,
    TakeOver,
    /// Follow another seat of the replay.
    NextSeat,
    /// Begin or end moving the camera round.
    Orbit,
    ZoomIn,
    ZoomOut,
    HideHud,
    /// Save the last seconds as a GIF.
    SaveClip,
    PreviousPage,
    NextPage,
    /// The pointer moved: see [`Input::pointer`](super::Input::pointer).
    Point,
    /// The left button went down there.
    Click,
    /// In the editor, it came up again.
    Release,
    /// In the editor, a second finger has come, so the first meant nothing.
    Cancel,
    Undo,
    Redo,
    TestDrive,
    /// Take the editor's tool of this number, from 0.
    Tool(usize),
    /// Move the keys' focus to the editor's panel.
    Panel,
    /// Bring the whole level into view.
    ShowAll,
    Share,
    /// Keep the level of the replay in hand.
    KeepLevel,
    Type(char),
    Erase,
    /// Take back the letter that was typed last.
    Backspace,
    /// Take back the last letter of a field, again and again while it is held.
    RubOut,
    /// With a pad, turn the last letter of a field this far through the alphabet.
    Spin(isize),
    Paste,
    /// What was pressed while [`Context::Listening`].
    Heard(Source),
}

impl Command {
    /// Whether holding its key gives it again and again.
    pub(super) fn repeats(self) -> bool {
        use Command::*;
        matches!(
            self,
            Up | Down
                | Left
                | Right
                | StepBack
                | StepForward
                | SeekBack
                | SeekForward
                | ZoomIn
                | ZoomOut
                | RubOut
                | Spin(_)
                | Undo
                | Redo
        )
    }
}

/// A command with its keys and its pad inputs. Hints name the first of each.
type Row = (Command, &'static [KeyCode], &'static [PadInput]);

/// These are fixed, so that no rebinding can lock a player out of the menus.
pub(super) fn fixed(context: Context) -> impl Iterator<Item = &'static Row> {
    use KeyCode::*;
    use PadInput::*;
    const WINDOW: &[Row] = &[(Command::FullScreen, &[F11], &[]), (Command::FrameTimes, &[F3], &[])];
    const PAUSE: &[Row] = &[(Command::Back, &[Escape], &[Start])];
    const MENU: &[Row] = &[
        (Command::Up, &[ArrowUp, KeyW], &[DPadUp, LeftStickUp]),
        (Command::Down, &[ArrowDown, KeyS], &[DPadDown, LeftStickDown]),
        (Command::Left, &[ArrowLeft, KeyA], &[DPadLeft, LeftStickLeft]),
        (Command::Right, &[ArrowRight, KeyD], &[DPadRight, LeftStickRight]),
        (Command::Confirm, &[Enter, Space, NumpadEnter], &[South, Start]),
        (Command::Back, &[Escape], &[East]),
        (Command::Retry, &[Backspace], &[PadInput::Select]),
        (Command::Watch, &[KeyR], &[West]),
        (Command::BeatThisRun, &[KeyB], &[North]),
        (Command::Export, &[KeyE], &[RightStickPress]),
        (Command::Initials, &[KeyI], &[LeftTrigger]),
        (Command::Cups, &[KeyC], &[RightTrigger]),
        (Command::Garage, &[KeyG], &[RightStickDown]),
        (Command::WorldRecords, &[KeyL], &[RightStickUp]),
        (Command::Play, &[KeyP], &[RightStickRight]),
        (Command::Ghost, &[KeyX], &[RightStickLeft]),
        (Command::Erase, &[Delete], &[LeftStickPress]),
        (Command::PreviousPage, &[PageUp], &[LeftBumper]),
        (Command::NextPage, &[Tab, PageDown], &[RightBumper]),
    ];
    const TYPING: &[Row] = &[(Command::Backspace, &[Backspace], &[])];
    const WRITING: &[Row] = &[
        (Command::Confirm, &[Enter, NumpadEnter], &[South, Start]),
        (Command::Back, &[Escape], &[East]),
        (Command::RubOut, &[Backspace], &[DPadLeft, LeftStickLeft]),
        (Command::Up, &[ArrowUp], &[LeftBumper]),
        (Command::Down, &[ArrowDown, Tab], &[RightBumper]),
        (Command::Spin(1), &[], &[DPadUp, LeftStickUp]),
        (Command::Spin(-1), &[], &[DPadDown, LeftStickDown]),
        (Command::Right, &[], &[DPadRight, LeftStickRight]),
        (Command::Type(' '), &[Space], &[West]),
    ];
    const VIEWER: &[Row] = &[
        (Command::PlayPause, &[Space], &[South]),
        (Command::SeekBack, &[ArrowLeft, KeyA], &[DPadLeft, LeftStickLeft]),
        (Command::SeekForward, &[ArrowRight, KeyD], &[DPadRight, LeftStickRight]),
        (Command::Faster, &[ArrowUp, KeyW], &[DPadUp, LeftStickUp]),
        (Command::Slower, &[ArrowDown, KeyS], &[DPadDown, LeftStickDown]),
        (Command::StepBack, &[KeyZ, Comma], &[LeftBumper]),
        (Command::StepForward, &[KeyX, Period], &[RightBumper]),
        (Command::View(0), &[KeyV], &[North]),
        (Command::NextSeat, &[Tab], &[LeftStickPress]),
        (Command::TakeOver, &[KeyT], &[West]),
        (Command::BeatThisRun, &[KeyB], &[Start]),
        (Command::Export, &[KeyE], &[RightStickPress]),
        (Command::Retry, &[Backspace, Home], &[PadInput::Select]),
        (Command::Back, &[Escape], &[East]),
    ];
    const FILMING: &[Row] = &[
        (Command::Orbit, &[KeyO], &[LeftTrigger]),
        (Command::HideHud, &[KeyH], &[RightTrigger]),
        (Command::SaveClip, &[KeyG], &[RightStickDown]),
        (Command::KeepLevel, &[KeyK], &[RightStickUp]),
    ];
    const ORBIT: &[Row] = &[
        (Command::Up, &[ArrowUp, KeyW], &[DPadUp, LeftStickUp]),
        (Command::Down, &[ArrowDown, KeyS], &[DPadDown, LeftStickDown]),
        (Command::Left, &[ArrowLeft, KeyA], &[DPadLeft, LeftStickLeft]),
        (Command::Right, &[ArrowRight, KeyD], &[DPadRight, LeftStickRight]),
        (Command::ZoomOut, &[KeyZ, Minus], &[LeftBumper]),
        (Command::ZoomIn, &[KeyX, Equal], &[RightBumper]),
    ];
    const EDIT: &[Row] = &[
        (Command::TestDrive, &[Enter, NumpadEnter], &[Start]),
        (Command::Click, &[Space], &[South]),
        (Command::Back, &[Escape], &[East]),
        (Command::Erase, &[Delete, Backspace], &[West]),
        (Command::Undo, &[KeyU, KeyCode::Undo], &[DPadLeft]),
        (Command::Redo, &[KeyI, Again], &[DPadRight]),
        (Command::PreviousPage, &[PageUp], &[LeftBumper]),
        (Command::NextPage, &[PageDown], &[RightBumper]),
        (Command::Panel, &[Tab], &[North]),
        (Command::ShowAll, &[Home], &[RightStickPress]),
        (Command::Share, &[KeyC], &[PadInput::Select]),
        (Command::Tool(0), &[Digit1], &[]),
        (Command::Tool(1), &[Digit2], &[]),
        (Command::Tool(2), &[Digit3], &[]),
        (Command::Tool(3), &[Digit4], &[]),
        (Command::Tool(4), &[Digit5], &[]),
        (Command::Tool(5), &[Digit6], &[]),
        (Command::Tool(6), &[Digit7], &[]),
        (Command::Tool(7), &[Digit8], &[]),
    ];
    let tables: &[&[Row]] = match context {
        Context::Menu => &[WINDOW, MENU],
        Context::Typing => &[WINDOW, TYPING, MENU],
        Context::Writing => &[WINDOW, WRITING],
        Context::Viewer => &[WINDOW, VIEWER, FILMING],
        Context::Orbit => &[WINDOW, ORBIT, VIEWER, FILMING],
        Context::Edit => &[WINDOW, EDIT],
        Context::Play | Context::Listening => &[WINDOW, PAUSE],
    };
    tables.iter().copied().flatten()
}

/// The fixed meaning of a press.
pub(super) fn meaning(context: Context, source: Source) -> Option<Command> {
    let row = fixed(context).find(|(_, keys, pad)| match source {
        Source::Key(key) => keys.contains(&key),
        Source::Pad(input) => pad.contains(&input),
    });
    row.map(|&(command, ..)| command)
}
