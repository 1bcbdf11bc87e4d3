//! Compares the commands and their options with `surface/options.txt`.

use std::fmt::Write;

use clap::{Arg, ArgAction, Command, CommandFactory};

use crate::Cli;

/// As in `-n, --count N = 1`.
fn describe(arg: &Arg, command: &Command) -> String {
    let shorts = arg.get_short().into_iter().chain(arg.get_all_short_aliases().unwrap_or_default());
    let longs = arg.get_long().into_iter().chain(arg.get_all_aliases().unwrap_or_default());
    let names =
        shorts.map(|short| format!("-{short}")).chain(longs.map(|long| format!("--{long}")));
    let mut words = vec![Vec::from_iter(names).join(", ")];
    if let Some(count) = arg.get_num_args().filter(|count| count.takes_values()) {
        let name = arg.get_value_names().unwrap_or_default().join(" ");
        words.push(if count.min_values() == 0 { format!("[{name}]") } else { name });
        let values = arg.get_possible_values();
        let values = Vec::from_iter(values.iter().flat_map(|value| value.get_name_and_aliases()));
        words.extend((!values.is_empty()).then(|| format!("({})", values.join("|"))));
        words.extend(arg.get_default_values().iter().map(|value| format!("= {}", value.display())));
    }
    words.extend(arg.get_env().map(|name| format!("${}", name.display())));
    let traits = [
        (arg.is_required_set(), "required"),
        (matches!(arg.get_action(), ArgAction::Append), "repeated"),
        (arg.get_value_delimiter().is_some(), "with-commas"),
        (arg.is_hide_set(), "hidden"),
    ];
    words.extend(traits.iter().filter(|(holds, _)| *holds).map(|(_, name)| name.to_string()));
    let rivals = command.get_arg_conflicts_with(arg).into_iter().filter_map(Arg::get_long);
    words.extend(rivals.map(|long| format!("!--{long}")));
    words.join(" ").trim().to_owned()
}

#[test]
fn the_options_are_those_on_record() {
    let (mut clew, mut text) = (Cli::command().disable_help_subcommand(true), String::new());
    clew.build();
    for command in std::iter::once(&clew).chain(clew.get_subcommands()) {
        writeln!(text, "\n{}: {}", command.get_name(), command.get_about().unwrap()).unwrap();
        let mut lines = Vec::from_iter(command.get_arguments().map(|arg| describe(arg, command)));
        lines.sort();
        lines.iter().for_each(|line| writeln!(text, "    {line}").unwrap());
    }
    let record = snapbox::file!["../surface/options.txt"].raw();
    snapbox::Assert::new().action_env("TRYCMD").eq(text.trim_start(), record);
}
