//! The man page and the shells' completions, both made from the command line's own grammar.

use std::io::{self, Write};

use anyhow::{Context, Result};
use clap_complete::Shell;
use clap_mangen::Man;

const ENVIRONMENT: &str = ".SH ENVIRONMENT
.TP
NORIMONO_HOME
The folder for settings, records and levels, in place of the usual ones.
.TP
NORIMONO_LOG
What is logged to standard error, such as debug.
";

pub(super) fn print_manual(grammar: clap::Command) -> Result<()> {
    print(&manual(grammar)?)
}

pub(super) fn print_completions(mut grammar: clap::Command, shell: Shell) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut grammar, "norimono", &mut script);
    print(&script)
}

fn print(text: &[u8]) -> Result<()> {
    io::stdout().write_all(text).and_then(|()| io::stdout().flush()).context("standard output")
}

/// One page with a section for each command, where clap would make a page of each.
fn manual(grammar: clap::Command) -> io::Result<Vec<u8>> {
    let mut grammar = grammar.disable_help_subcommand(true);
    grammar.build();
    let (top, mut page) = (Man::new(grammar.clone()), Vec::new());
    top.render_title(&mut page)?;
    top.render_name_section(&mut page)?;
    top.render_synopsis_section(&mut page)?;
    top.render_options_section(&mut page)?;
    let mut commands = Vec::from_iter(grammar.get_subcommands());
    commands.sort_by_key(|command| command.get_display_order());
    for command in commands {
        let brief = command.clone().mut_args(|it| if is_common(&it) { it.hide(true) } else { it });
        let (man, mut section) = (Man::new(brief), Vec::new());
        man.render_description_section(&mut section)?;
        man.render_synopsis_section(&mut section)?;
        man.render_options_section(&mut section)?;
        writeln!(page, ".SH \"NORIMONO {}\"", command.get_name().to_uppercase())?;
        for line in String::from_utf8_lossy(&section).lines() {
            writeln!(page, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
    }
    let games = grammar.get_after_help().unwrap_or_default();
    write!(page, ".SH GAMES\n.nf\n{games}\n.fi\n{ENVIRONMENT}")?;
    Ok(page)
}

/// Whether every command takes a flag, so that the top of the page tells of it once.
fn is_common(flag: &clap::Arg) -> bool {
    flag.is_global_set() || flag.get_id() == "help"
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::Catalogue;

    #[test]
    fn the_manual_describes_every_command_and_flag() {
        let grammar = super::super::args::grammar(&Catalogue::default());
        let page = String::from_utf8(manual(grammar.clone()).unwrap()).unwrap();
        assert_eq!(page.matches("How much work goes into the picture").count(), 1);
        for command in grammar.get_subcommands() {
            let heading = format!(".SH \"NORIMONO {}\"", command.get_name().to_uppercase());
            let section = page.split_once(&heading).unwrap().1.split(".SH").next().unwrap();
            for flag in command.get_arguments().filter_map(clap::Arg::get_long) {
                assert!(section.replace('\\', "").contains(&format!("--{flag}")), "{flag}");
            }
        }
    }
}
