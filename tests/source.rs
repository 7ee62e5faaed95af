//! What ARCHITECTURE.md says of the source, and no compiler checks.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
    sync::{Arc, LazyLock, Mutex},
};

use regex::Regex;

const CRATES: [&str; 11] =
    [".", "apart", "attendance", "etl", "governance", "payroll", "search", "seed", "service", "sql", "text"];

/// Each file under a folder of the project that has this ending, by its path in that folder, without its unit tests.
fn files(folder: &str, ending: &str) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let paths = walkdir::WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path());
    let read = |path: &Path| fs::read_to_string(path).unwrap().split("#[cfg(test)]").next().unwrap().to_owned();
    let wanted = paths.filter(|path| path.extension().is_some_and(|it| it == ending));
    wanted.map(|path| (path.strip_prefix(&root).unwrap().to_owned(), read(&path))).collect()
}

fn code_of(name: &str) -> Vec<(PathBuf, String)> {
    let bare = |code: String| code.lines().filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n");
    files(&format!("{name}/src"), "rs").into_iter().map(|(path, code)| (path, bare(code))).collect()
}

/// Each is compiled once, and knows only ASCII's letters: otherwise these tests take many seconds.
fn regex(pattern: &str) -> Arc<Regex> {
    static MADE: Mutex<BTreeMap<String, Arc<Regex>>> = Mutex::new(BTreeMap::new());
    let make = || Arc::new(Regex::new(&pattern.replace(r"\w", "[[:word:]]").replace(r"\b", r"(?-u:\b)")).unwrap());
    Arc::clone(MADE.lock().unwrap().entry(pattern.to_owned()).or_insert_with(make))
}

fn all(pattern: &str, text: &str) -> Vec<String> {
    regex(pattern).captures_iter(text).map(|found| found[1].to_owned()).collect()
}

/// Each message's words and its hint's, in every variant, without the names of its variables.
pub(crate) fn messages(language: &str) -> &'static BTreeMap<String, String> {
    fn read(language: &str) -> BTreeMap<String, String> {
        let syntax = regex(r"(?m)^#.*|\$\w+|^ +\*?\[\w+\]|\.hint =");
        let sources: String = files(&format!("text/{language}"), "ftl").into_iter().map(|(_, source)| source).collect();
        let entry = regex(r"(?m)^(\w+) =(.*(?:\n .*)*)");
        entry
            .captures_iter(&sources)
            .map(|it| (it[1].to_owned(), syntax.replace_all(&it[2], "").into_owned()))
            .collect()
    }
    static BOTH: LazyLock<[BTreeMap<String, String>; 2]> = LazyLock::new(|| ["en", "pt"].map(read));
    &BOTH[usize::from(language == "pt")]
}

/// The build checks this too, with each message's variables.
#[test]
fn each_message_is_in_both_languages() {
    assert!(messages("en").len() > 1000 && messages("en").keys().eq(messages("pt").keys()));
}

#[test]
fn each_message_is_used_and_the_page_uses_none_that_is_missing() {
    let page: String = files("src/web/page", "js").into_iter().map(|(_, code)| code).collect();
    let missing: Vec<_> =
        all(r#""(page_\w+)""#, &page).into_iter().filter(|key| !messages("en").contains_key(key)).collect();
    assert_eq!(missing, [""; 0]);
    let code = CRATES.into_iter().flat_map(code_of).map(|(_, code)| code);
    let uses: String =
        code.chain([page]).chain(messages("en").values().chain(messages("pt").values()).cloned()).collect();
    let used: BTreeSet<String> = all(r"(\w+)", &uses).into_iter().collect();
    // These are looked up by a command's name, or by a code.
    let is_made = |key: &str| key.starts_with("help_") || key.starts_with("page_word_");
    assert_eq!(messages("en").keys().filter(|key| !used.contains(*key) && !is_made(key)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_page_is_never_told_to_pass_a_flag() {
    let flag = regex(r"(^|[\s`])--[a-z]");
    for language in [ponto_text::Language::English, ponto_text::Language::Portuguese] {
        let voice = ponto_text::Voice { language, front: ponto_text::Front::Page, data: Some("acme".to_owned()) };
        let is_for_a_terminal =
            |key: &str| ["terminal_", "help_", "usage_", "mcp_"].iter().any(|it| key.starts_with(it));
        let keys = messages("en")
            .keys()
            .filter(|key| !is_for_a_terminal(key))
            .flat_map(|key| [key.clone(), format!("{key}.hint")]);
        assert_eq!(
            keys.filter_map(|key| voice.look_up(&key)).filter(|said| flag.is_match(said)).collect::<Vec<_>>(),
            [""; 0]
        );
    }
}

#[test]
fn no_sentence_for_a_person_is_in_the_code() {
    // What a model reads, and the synthetic company's own words.
    let others = [
        "./mcp/",
        "./agent/history",
        "./agent/evaluation/models",
        "governance/catalogue",
        "attendance/measure/figures",
        "seed/",
    ];
    let sentence = regex(r"^\p{Lu}\p{Ll}*( [^ ]+)+[.?]$|\b(the|is|was|não)\b.* .* ");
    // A quote as a character, a fault of Ponto's own, and a reason for a lint.
    let no_sentence = regex(r#"'\\?"'|(internal\(|reason = )\s*"[^"]*""#);
    let mut found = Vec::new();
    for (name, (path, code)) in
        CRATES.into_iter().flat_map(|name| code_of(name).into_iter().map(move |file| (name, file)))
    {
        let path = format!("{name}/{}", path.display());
        let code = no_sentence.replace_all(&code, "").into_owned();
        let literals =
            all(r#""((?:[^"\\]|\\(?s:.))*)""#, &code).into_iter().filter(|literal| sentence.is_match(literal));
        found.extend(
            literals.filter(|_| !others.iter().any(|it| path.starts_with(it))).map(|it| format!("{path}: {it}")),
        );
    }
    assert_eq!(found, [""; 0]);
}

/// The first name of each path after `prefix`, as in `crate::{a::b, c}`.
fn first_names(code: &str, prefix: &str) -> Vec<String> {
    let mut flat = code.to_owned();
    let inner = regex(&format!(r"({prefix}::\{{[^{{}};]*)\{{[^{{}};]*\}}"));
    while inner.is_match(&flat) {
        flat = inner.replace_all(&flat, "$1").into_owned();
    }
    let lists = all(&format!(r"\b{prefix}::(\{{[^}}]*|\w+)"), &flat);
    lists.iter().flat_map(|list| all(r"(?:^|[{,])\s*(\w+)", list)).collect()
}

/// Which of a folder's modules each of them imports, with those below it.
fn imports_within(folder: &Path, code: &[(PathBuf, String)]) -> BTreeMap<String, BTreeSet<String>> {
    let is_root = |path: &Path| ["lib.rs", "main.rs", "mod.rs"].iter().any(|name| folder.join(name) == path);
    let root = &code.iter().find(|(path, _)| is_root(path)).unwrap().1;
    // A name that the root passes on stands for its module.
    let passed_on = all(r"(\w+::(?:\{[^{}]*\}|\w+))", root);
    let module_of = |name: String| {
        let mut paths = passed_on.iter().filter_map(|path| path.split_once("::"));
        let owner = paths.find(|(_, names)| names.split(['{', '}', ',']).any(|it| it.trim() == name));
        owner.filter(|_| !root.contains(&format!("mod {name};"))).map_or(name, |(module, _)| module.to_owned())
    };
    let mut imports = BTreeMap::<String, BTreeSet<String>>::new();
    for (path, code) in code.iter().filter(|(path, _)| path.starts_with(folder) && !is_root(path)) {
        let within = path.strip_prefix(folder).unwrap();
        let module = within.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        let from_the_crate: String = folder.iter().map(|name| format!("::{}", name.display())).collect();
        let is_a_child = within.iter().count() == 1 + usize::from(within.ends_with("mod.rs"));
        let mut names = first_names(code, &format!("crate{from_the_crate}"));
        names.extend(first_names(code, "super").into_iter().filter(|_| is_a_child));
        imports
            .entry(module.to_owned())
            .or_default()
            .extend(names.into_iter().map(module_of).filter(|it| it != module));
    }
    imports
}

#[test]
fn the_modules_of_a_folder_import_in_no_circle() {
    let mut seen = 0;
    for (name, code) in CRATES.map(|name| (name, code_of(name))) {
        for folder in code.iter().filter_map(|(path, _)| path.parent()).collect::<BTreeSet<_>>() {
            let mut imports = imports_within(folder, &code);
            seen += imports.values().flatten().filter(|other| imports.contains_key(*other)).count();
            while let Some(lowest) =
                imports.iter().find(|(_, others)| others.iter().all(|it| !imports.contains_key(it)))
            {
                imports.remove(&lowest.0.clone());
            }
            assert_eq!(imports, [].into(), "{name}/src/{}", folder.display());
        }
    }
    assert!(seen > 300, "{seen}");
}
