//! The `admin` command: what a server's operator does to its boards.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand};
use norimono_boards::api::Placing;
use norimono_server::Database;

use super::output::{complain, say};

#[derive(Args)]
pub(super) struct AdminArgs {
    /// The server's folder, as in `serve`
    #[arg(long, value_name = "DIR")]
    data: PathBuf,
    #[command(subcommand)]
    order: Order,
}

#[derive(Subcommand)]
enum Order {
    /// Remove an entry, which can't be sent again
    RemoveEntry {
        /// Its number, as in its link or in `boards`
        id: i64,
    },
    /// Remove a level with its board, and keep it from being published again
    RemoveLevel {
        /// Its key, as in its page's address
        key: String,
    },
    /// Remove a name with its entries and levels, and keep anyone from taking it again
    RemoveName {
        /// The name
        #[arg(allow_hyphen_values = true)]
        name: String,
    },
    /// Copy the database to a new file
    Backup {
        /// Where to put it
        file: PathBuf,
    },
    /// Look for damage in the database
    Check,
}

pub(super) fn run(AdminArgs { data, order }: &AdminArgs) -> Result<()> {
    let database = Database::open(data).with_context(|| data.display().to_string())?;
    match order {
        Order::RemoveEntry { id } => {
            let Placing { board, entry } = database.remove_entry(*id)?;
            say(format_args!("removed the entry of {} on {}", entry.name, board.name))
        }
        Order::RemoveLevel { key } => {
            let level = database.remove_level(key)?;
            say(format_args!("removed {}, by {}", level.board.level_title, level.maker.name))
        }
        Order::RemoveName { name } => {
            say(format_args!("removed {}", database.remove_name(name)?.name))
        }
        Order::Backup { file } => {
            database.back_up(file).with_context(|| file.display().to_string())?;
            say(format_args!("backed up to {}", file.display()))
        }
        Order::Check => {
            let faults = database.faults()?;
            faults.iter().for_each(complain);
            ensure!(faults.is_empty(), "the database is damaged; restore a backup");
            say("the database is sound")
        }
    }
}
