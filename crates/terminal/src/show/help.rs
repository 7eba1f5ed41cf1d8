//! Help and the manual page, both made from the commands themselves.

use std::io;

use clap::Command;
use clap_mangen::Man;

use super::{BOLD, paint};

/// The end of a command's help.
pub(crate) fn examples(commands: &[&str]) -> String {
    // Left to the terminal's wrapping, a long one would be pasted as two commands.
    let line = |command: &&str| match command.get(..76).filter(|_| command.len() > 78) {
        Some(fitting) => {
            let (first, rest) = command.split_at(fitting.rfind(" --").unwrap_or(0));
            format!("\n  {first} \\\n     {rest}")
        }
        None => format!("\n  {command}"),
    };
    let lines: String = commands.iter().map(line).collect();
    paint(BOLD.underline(), "Examples:") + &lines
}

/// One page for the program, with a section for each command.
pub(crate) fn manual(command: Command) -> io::Result<String> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let mut page = Vec::new();
    let man = Man::new(command.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    let mut page = String::from_utf8_lossy(&page).into_owned();
    command.get_subcommands().try_for_each(|command| describe(command, &mut page))?;
    Ok(page)
}

fn describe(command: &Command, page: &mut String) -> io::Result<()> {
    let (man, mut section) = (Man::new(command.clone()), Vec::new());
    man.render_description_section(&mut section)?;
    man.render_synopsis_section(&mut section)?;
    man.render_options_section(&mut section)?;
    let name = command.get_bin_name().unwrap_or(command.get_name()).to_uppercase();
    *page += &format!(".SH \"{name}\"\n");
    *page += &String::from_utf8_lossy(&section).replace(".SH ", ".SS ");
    command.get_subcommands().try_for_each(|command| describe(command, page))
}
