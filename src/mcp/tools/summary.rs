//! The compact form of a long result. Some hosts give a model every field, and put a long result out of its reach.

use ponto_text::{Result, Voice, fail, text};
use rmcp::model::JsonObject;
use serde_json::{Value, json};

const ARGUMENT: &str = "resumo";
/// With its other fields, the result stays under 10,000.
const MOST_CHARS: usize = 8_500;

pub(super) const RECOMMENDED: &str = " Set resumo, unless a program will read the fields.";

/// `list` is the field that the result's text already shows.
pub(super) fn offer(arguments: &mut JsonObject, list: &str) {
    let description = format!("Only text and totals, without {list}.");
    arguments["properties"][ARGUMENT] = json!({ "type": "boolean", "description": description });
}

/// Takes the argument out of the others.
pub(super) fn is_asked_for(arguments: &mut JsonObject) -> Result<bool> {
    match arguments.shift_remove(ARGUMENT).unwrap_or_default() {
        Value::Null => Ok(false),
        Value::Bool(is_asked) => Ok(is_asked),
        _ => Err(fail!(InvalidArgument, mcp_invalid_argument, argument = ARGUMENT, fault = text!(mcp_not_a_boolean))),
    }
}

pub(super) fn of(mut answer: Value, list: &str, voice: &Voice) -> Value {
    answer.as_object_mut().map(|fields| fields.shift_remove(list));
    let mut answer = voice.json(&answer);
    let (whole, mut length) = (answer["result"].as_str().unwrap_or_default(), 0);
    let fits = |line: &&str| {
        // As JSON writes it.
        length += json!(line).to_string().chars().count();
        length <= MOST_CHARS
    };
    let kept: Vec<&str> = whole.lines().take_while(fits).collect();
    let left_out = whole.lines().count() - kept.len();
    if left_out > 0 {
        answer["result"] = format!("{}\n\n{}", kept.join("\n"), voice.say(&text!(mcp_summary_is_cut, left_out))).into();
        answer.get_mut("truncated").into_iter().for_each(|truncated| *truncated = true.into());
    }
    answer
}
