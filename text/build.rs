//! Checks that both languages have every message, with the same variables; and gives each message a struct, so that the compiler
//! checks its uses.

use std::{
    collections::{BTreeMap, BTreeSet},
    env,
    error::Error,
    fmt::Write,
    fs,
    path::PathBuf,
};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// The voice gives these to every message.
const GIVEN: [&str; 2] = ["front", "ponto"];

#[derive(Default)]
struct Message {
    has_hint: bool,
    variables: BTreeSet<String>,
    /// The other messages that it quotes, whose variables it needs too.
    quoted: BTreeSet<String>,
}

type Catalogue = BTreeMap<String, Message>;

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let (english, portuguese) = (read("en", &out)?, read("pt", &out)?);
    let (mut texts, mut failures) = (String::new(), String::new());
    for key in english.keys().chain(portuguese.keys()).collect::<BTreeSet<_>>() {
        let (en, pt) = (variables(&english, key, "en")?, variables(&portuguese, key, "pt")?);
        // A library's own words stand in English alone; Portuguese then says it from other variables.
        if (en != pt && !en.contains("english")) || english[key].has_hint != portuguese[key].has_hint {
            return Err(format!("{key} has other variables, or no hint, in one language").into());
        }
        let fields: String = en.union(&pt).map(|name| format!("pub {name}: (), ")).collect();
        writeln!(if english[key].has_hint { &mut failures } else { &mut texts }, "pub struct {key} {{ {fields}}}")?;
    }
    let keys: Vec<&String> = english.keys().collect();
    let code =
        format!("pub mod texts {{ {texts} }} pub mod failures {{ {failures} }} pub const ALL: &[&str] = &{keys:?};");
    Ok(fs::write(out.join("keys.rs"), code)?)
}

/// Also writes the language's files out as one.
fn read(language: &str, out: &std::path::Path) -> Result<Catalogue, Box<dyn Error>> {
    println!("cargo::rerun-if-changed={language}");
    let (mut catalogue, mut whole) = (Catalogue::new(), String::new());
    for path in fs::read_dir(language)?.map(|file| file.map(|file| file.path())).collect::<Result<BTreeSet<_>, _>>()? {
        let source = fs::read_to_string(&path)?;
        let resource = fluent_syntax::parser::parse(source.as_str()).map_err(|(_, faults)| {
            format!("{}, line {}: {}", path.display(), source[..faults[0].pos.start].lines().count(), faults[0])
        })?;
        for entry in resource.body {
            let Entry::Message(entry) = entry else { continue };
            let mut message = Message { has_hint: !entry.attributes.is_empty(), ..Message::default() };
            entry.value.iter().chain(entry.attributes.iter().map(|hint| &hint.value)).for_each(|it| message.note(it));
            if catalogue.insert(entry.id.name.to_owned(), message).is_some() {
                return Err(format!("{} has {} again", path.display(), entry.id.name).into());
            }
        }
        writeln!(whole, "{source}")?;
    }
    fs::write(out.join(format!("{language}.ftl")), whole)?;
    Ok(catalogue)
}

fn variables(catalogue: &Catalogue, key: &str, language: &str) -> Result<BTreeSet<String>, String> {
    let message = catalogue.get(key).ok_or(format!("{language}/ has no message {key}"))?;
    let mut all: BTreeSet<String> =
        message.variables.iter().filter(|it| !GIVEN.contains(&it.as_str())).cloned().collect();
    for other in message.quoted.iter().filter(|other| *other != key) {
        all.extend(variables(catalogue, other, language)?);
    }
    Ok(all)
}

impl Message {
    fn note(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
            match inline {
                InlineExpression::VariableReference { id } => self.variables.extend([id.name.to_owned()]),
                InlineExpression::MessageReference { id, .. } => self.quoted.extend([id.name.to_owned()]),
                _ => {}
            }
            if let Expression::Select { variants, .. } = expression {
                variants.iter().for_each(|variant| self.note(&variant.value));
            }
        }
    }
}
