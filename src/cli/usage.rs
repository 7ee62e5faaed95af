//! The command line's help, and what is said of a command line that is wrong, in the reader's language.
//!
//! Clap has words of its own, which are English. They are left alone in English, and replaced in any other language.

use std::{
    error::Error as _,
    num::{IntErrorKind, ParseIntError},
};

use clap::{
    Arg, ArgAction, Command, ValueEnum,
    builder::{PossibleValue, PossibleValuesParser, StyledStr, TypedValueParser, ValueParser},
    error::{ContextKind, ContextValue, ErrorKind},
};
use ponto_text::{Language, SerdeFault, Text, Voice, text};

use super::{arguments::GLOBAL_HEADING, requests::Verb};
use crate::mcp::Confirm;

/// Fills in the help. Call it last: it may build the command, after which clap takes no new argument.
pub(super) fn described(command: Command, voice: &Voice) -> Command {
    let mut command = describe_command(command, &[], voice).about(voice.say(&text!(help_ponto)));
    if voice.language == Language::English {
        return command;
    }
    // Only now are there a `help` command and the flags for help and version.
    command.build();
    translate_frame(command, voice)
}

/// `path` has the names that lead to the command, its own included.
fn describe_command(command: Command, path: &[&str], voice: &Voice) -> Command {
    command.mut_args(|argument| describe_argument(argument, path, voice)).mut_subcommands(|subcommand| {
        let name = subcommand.get_name().to_owned();
        let path = [path, &[name.as_str()]].concat();
        let about = voice.look_up(&format!("help_{}", path.join("_"))).unwrap_or_default();
        describe_command(subcommand.about(about), &path, voice)
    })
}

/// The message for `name` under the longest part of the path that has one.
fn nearest_help(path: &[&str], name: &str, voice: &Voice) -> Option<String> {
    let mut owners = (1..=path.len()).rev().map(|length| path[..length].join("_")).chain(["option".to_owned()]);
    owners.find_map(|owner| voice.look_up(&format!("help_{owner}_{name}")))
}

fn describe_argument(mut argument: Arg, path: &[&str], voice: &Voice) -> Arg {
    let id = argument.get_id().to_string();
    if let Some(help) = nearest_help(path, &id, voice) {
        argument = argument.help(help);
    }
    if let Some(heading) = argument.get_help_heading().and_then(|key| voice.look_up(key)) {
        argument = argument.help_heading(heading);
    }
    let help_of = |value: &str| nearest_help(path, &format!("{id}_{value}"), voice);
    // Clap keeps the values' help inside the parser, which cannot be made again without naming its type.
    argument = match (path, id.as_str()) {
        (["requests", "decide"], "decision") => argument.value_parser(described_values::<Verb>(help_of)),
        (["mcp"], "confirm") => argument.value_parser(described_values::<Confirm>(help_of)),
        _ => argument,
    };
    if voice.language == Language::English { argument } else { translate_values(argument, voice) }
}

fn described_values<T: ValueEnum + Send + Sync + 'static>(help_of: impl Fn(&str) -> Option<String>) -> ValueParser {
    let values =
        T::value_variants().iter().filter_map(T::to_possible_value).map(|value| match help_of(value.get_name()) {
            Some(help) => value.help(help),
            None => value,
        });
    PossibleValuesParser::new(values).try_map(|name| T::from_str(&name, false)).into()
}

/// Says what clap would of an argument's value: what stands for it, its default, and what it may be.
fn translate_values(mut argument: Arg, voice: &Voice) -> Arg {
    if !argument.get_action().takes_values() {
        return argument;
    }
    let help = Text::from(argument.get_help().map(ToString::to_string));
    let default =
        argument.get_default_values().first().map(|value| text!(help_default, value = value.to_string_lossy()));
    let default = Text::from(default);
    let values = if argument.is_hide_possible_values_set() { Vec::new() } else { argument.get_possible_values() };
    let names = Text::join(", ", values.iter().map(PossibleValue::get_name));
    let names = if names.is_empty() { names } else { text!(help_possible_values, values = names) };
    if values.iter().any(|value| value.get_help().is_some()) {
        let lines = values.iter().map(|value| match value.get_help() {
            Some(help) => format!("- {}: {help}", value.get_name()),
            None => format!("- {}", value.get_name()),
        });
        let list = Text::lines([format!("{}:", voice.say(&text!(help_heading_values)))].into_iter().chain(lines));
        argument = argument.long_help(voice.say(&Text::paragraphs([&help, &list, &default])));
    }
    if let Some([name]) = argument.get_value_names() {
        let key = format!("help_placeholder_{}", name.to_lowercase().replace(['-', '.', '='], "_"));
        let name = voice.look_up(&key).unwrap_or_else(|| name.to_string());
        argument = argument.value_name(name);
    }
    argument
        .help(voice.say(&Text::join(" ", [help, default, names])))
        .hide_default_value(true)
        .hide_possible_values(true)
}

/// Replaces the headings, the line of usage, and the help of what clap adds to a command when it is built.
fn translate_frame(command: Command, voice: &Voice) -> Command {
    let mut command = command
        .subcommand_help_heading(voice.say(&text!(help_heading_commands)))
        .subcommand_value_name(voice.say(&text!(help_placeholder_command)))
        .mut_args(|argument| translate_heading_and_flags(argument, voice))
        .mut_subcommands(|subcommand| translate_frame(subcommand, voice));
    if command.get_name() == "help" {
        command = command.about(voice.say(&text!(help_help)));
    }
    let options = format!("[{}]", voice.say(&text!(help_placeholder_options)));
    let usage = without_heading(&command.render_usage().to_string()).replace("[OPTIONS]", &options);
    let (heading, style) = (voice.say(&text!(help_heading_usage)), *command.get_styles().get_usage());
    let template = format!("{{about-with-newline}}\n{style}{heading}:{style:#} {{usage}}\n\n{{all-args}}");
    command.override_usage(usage).help_template(template)
}

fn translate_heading_and_flags(argument: Arg, voice: &Voice) -> Arg {
    // Clap shows headings of ours in the order of their first arguments, and adds these flags after the global options.
    let global =
        |flag: Arg, help| flag.help(voice.say(&help)).help_heading(voice.look_up(GLOBAL_HEADING).unwrap_or_default());
    match argument.get_action() {
        ArgAction::Help if argument.get_long_help().is_some() => {
            global(argument, text!(help_flag_help_summary)).long_help(voice.say(&text!(help_flag_help_whole)))
        }
        ArgAction::Help => global(argument, text!(help_flag_help)),
        ArgAction::Version => global(argument, text!(help_flag_version)),
        _ if argument.get_help_heading().is_some() => argument,
        _ if argument.is_positional() => {
            // Under a heading of ours, they would be sorted by name.
            let position = argument.get_index().unwrap_or_default();
            argument.help_heading(voice.say(&text!(help_heading_arguments))).display_order(position)
        }
        _ => argument.help_heading(voice.say(&text!(help_heading_options))),
    }
}

/// Clap gives a line of usage only with its heading before it.
fn without_heading(usage: &str) -> &str {
    usage.split_once(' ').map_or(usage, |(_, line)| line)
}

/// All that is to be printed, without colours and with its last line break. For help or the version, it is that.
pub(super) fn refusal(error: &clap::Error, voice: &Voice) -> String {
    let is_display = matches!(
        error.kind(),
        ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand | ErrorKind::DisplayVersion
    );
    if is_display || voice.language == Language::English {
        // The plain form would drop the fault's marks, which are control characters, and keep what is between them.
        let mut rendered = error.render().ansi().to_string();
        if let Some(fault) = own_fault(error) {
            rendered = rendered.replace(&fault.to_string(), &voice.say(&fault.0));
        }
        return StyledStr::from(rendered).to_string();
    }
    let indented = |line: Text| format!("  {}", voice.say(&line));
    let choices = choices(error).map(indented);
    let fault = Text::lines([text!(usage_error, fault = fault(error)), choices.into()]);
    let suggested = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    let similar: Vec<String> = suggested.into_iter().flat_map(|kind| context(error, kind)).collect();
    let tip =
        if similar.is_empty() { String::new() } else { indented(text!(usage_similar, names = in_quotes(&similar))) };
    let heading = voice.say(&text!(help_heading_usage));
    let usage =
        context(error, ContextKind::Usage).first().map(|usage| format!("{heading}: {}", without_heading(usage)));
    let said = voice.say(&Text::paragraphs([fault, tip.into(), usage.into(), text!(usage_try_help)]));
    // As in clap's own rendering, nothing that was typed may drive the terminal.
    format!("{}\n", StyledStr::from(said))
}

fn own_fault(error: &clap::Error) -> Option<&SerdeFault> {
    error.source()?.downcast_ref()
}

fn context(error: &clap::Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        None | Some(ContextValue::None) => Vec::new(),
        Some(ContextValue::Strings(all)) => all.clone(),
        Some(one) => vec![one.to_string()],
    }
}

fn in_quotes(names: &[String]) -> Text {
    Text::join(", ", names.iter().map(|name| format!("'{name}'")))
}

fn fault(error: &clap::Error) -> Text {
    let [argument, value, command] =
        [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::InvalidSubcommand]
            .map(|kind| context(error, kind).join(", "));
    let others = context(error, ContextKind::PriorArg);
    match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => text!(usage_missing_value, argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            Text::join(": ", [text!(usage_invalid_value, value, argument), why_invalid(error).into()])
        }
        ErrorKind::TooManyValues => text!(usage_extra_value, value, argument),
        ErrorKind::UnknownArgument => text!(usage_unknown_argument, argument),
        ErrorKind::InvalidSubcommand => text!(usage_unknown_command, command),
        ErrorKind::MissingRequiredArgument => text!(usage_missing_arguments, arguments = argument),
        ErrorKind::MissingSubcommand => text!(usage_missing_command, command),
        ErrorKind::ArgumentConflict if others == [argument.as_str()] => text!(usage_repeated_argument, argument),
        ErrorKind::ArgumentConflict if !argument.is_empty() && !others.is_empty() => {
            text!(usage_conflict, argument, others = in_quotes(&others))
        }
        _ => text!(usage_not_understood),
    }
}

fn why_invalid(error: &clap::Error) -> Option<Text> {
    if let Some(SerdeFault(text)) = own_fault(error) {
        return Some(text.clone());
    }
    let cause = error.source()?;
    if cause.is::<chrono::ParseError>() {
        return Some(text!(usage_not_an_instant));
    }
    Some(match cause.downcast_ref::<ParseIntError>()?.kind() {
        IntErrorKind::Zero => text!(usage_number_is_zero),
        IntErrorKind::PosOverflow => text!(usage_number_too_large),
        _ => text!(usage_not_a_whole_number),
    })
}

/// What would have been accepted.
fn choices(error: &clap::Error) -> Option<Text> {
    let [values, commands] =
        [ContextKind::ValidValue, ContextKind::ValidSubcommand].map(|kind| Text::join(", ", context(error, kind)));
    if !values.is_empty() {
        Some(text!(help_possible_values, values))
    } else if !commands.is_empty() {
        Some(text!(usage_commands, commands))
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::{super::arguments::Arguments, *};

    fn voice(language: Language) -> Voice {
        Voice { language, ..Voice::default() }
    }

    fn refused(line: &str, language: Language) -> String {
        let voice = voice(language);
        let error = described(Arguments::command(), &voice).try_get_matches_from(line.split(' ')).expect_err(line);
        refusal(&error, &voice)
    }

    #[test]
    fn every_command_and_argument_has_help() {
        fn check(command: &Command, path: &[&str]) {
            for argument in command.get_arguments() {
                let id = argument.get_id().as_str();
                assert!(nearest_help(path, id, &voice(Language::Portuguese)).is_some(), "{path:?} {id}");
            }
            for subcommand in command.get_subcommands() {
                let path = [path, &[subcommand.get_name()]].concat();
                assert!(subcommand.get_about().is_some_and(|about| !about.to_string().is_empty()), "{path:?}");
                check(subcommand, &path);
            }
        }
        check(&describe_command(Arguments::command(), &[], &voice(Language::Portuguese)), &[]);
    }

    #[test]
    fn portuguese_help_has_none_of_claps_words() {
        for line in ["ponto --help", "ponto etl -h", "ponto help mcp", "ponto requests decide --help", "ponto month"] {
            let help = refused(line, Language::Portuguese);
            for word in
                ["Usage", "Commands", "Arguments", "Options", "OPTIONS", "COMMAND", "Print", "default", "values"]
            {
                assert!(!help.contains(word), "{help}");
            }
        }
    }

    #[test]
    fn a_values_fault_is_said_in_the_readers_language() {
        let line = "ponto seed --out x --employees 0";
        assert_eq!(
            refused(line, Language::English),
            "error: invalid value '0' for '--employees <N>': 0 is not in 1..=1000000\n\nFor more information, try '--help'.\n"
        );
        assert_eq!(
            refused(line, Language::Portuguese),
            "erro: o valor '0' não serve para '--employees <N>': 0 não está entre 1 e 1000000\n\nPara saber mais, use '--help'.\n"
        );
    }
}
