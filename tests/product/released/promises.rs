//! What is recorded of a release, and how far a later one may differ from it.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;
use serde_json::{Map, Value, json};

use super::release::{Release, Seen};
use crate::support::*;

/// One file of a release's record: a JSON object with a line for each case.
pub struct Promise {
    pub file: &'static str,
    /// Asked only while recording. The tests take their cases from the record.
    pub cases: fn(&Release) -> Vec<String>,
    pub observe: fn(&Release, &str) -> Seen,
    /// Takes what was recorded, and then what is seen today.
    pub compare: fn(&Value, &Value) -> Seen<()>,
}

pub const FLAGS: Promise = Promise { file: "flags.json", cases: commands, observe: flags, compare: has_members };
pub const NAMES: Promise = Promise { file: "names.json", cases: kinds_of_name, observe: names, compare: has_members };
pub const FILES: Promise =
    Promise { file: "files.json", cases: |_| listed_in("commands.txt"), observe: written, compare: has_members };
pub const ANSWERS: Promise = Promise { file: "answers.json", cases: solvable, observe: answer, compare: has_fields };
pub const STEPS: Promise = Promise { file: "steps.json", cases: steppable, observe: numbering, compare: has_steps };
pub const SEEDS: Promise =
    Promise { file: "seeds.json", cases: |_| listed_in("seeds.txt"), observe: answer_key, compare: has_fields };
pub const LESSONS: Promise = Promise { file: "lessons.json", cases: lessons, observe: slides, compare: has_fields };

const DETAILS: [&str; 5] = ["auto", "fine", "normal", "summary", "result"];
/// Fields whose keys are the names of positions. Unlike other objects, they may not gain any.
const BY_NAME: [&str; 3] = ["values", "bounds", "distances"];
/// Longer texts are recorded as their start and a hash.
const LONGEST_TEXT: usize = 300;
const LONGEST_RHYME: usize = 40;

/// A list may gain members.
fn has_members(then: &Value, now: &Value) -> Seen<()> {
    let now = strings(now);
    let lost: Vec<&str> = strings(then).into_iter().filter(|member| !now.contains(member)).collect();
    if lost.is_empty() { Ok(()) } else { Err(format!("lost {lost:?}")) }
}

/// An object may gain fields, at any depth. All else stays.
fn has_fields(then: &Value, now: &Value) -> Seen<()> {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => then.iter().try_for_each(|(key, then)| {
            let now = now.get(key).ok_or(format!("lost `{key}`"))?;
            has_fields(then, now).map_err(|cause| format!("{key}: {cause}"))
        }),
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
            then.iter().zip(now).try_for_each(|(then, now)| has_fields(then, now))
        }
        _ if then == now => Ok(()),
        _ => Err(format!("was {then}, is {now}")),
    }
}

/// Steps keep their number and their order. Some of a kind may get a line of pseudocode of their own.
fn has_steps(then: &Value, now: &Value) -> Seen<()> {
    let mut now = now.clone();
    for (detail, old) in then.as_object().into_iter().flatten() {
        let [before, after] = [&old[1], &now[detail][1]].map(|rhyme| rhyme.as_str().unwrap_or_default());
        let mut came_from = BTreeMap::new();
        let is_finer = after.chars().zip(before.chars()).all(|(new, old)| *came_from.entry(new).or_insert(old) == old);
        if is_finer && after.len() == before.len() && !before.contains('…') {
            now[detail][1] = old[1].clone();
        }
    }
    has_fields(then, &now)
}

fn listed_in(file: &str) -> Vec<String> {
    let text = read(project("tests/released/inputs").join(file));
    text.lines().filter(|line| !line.starts_with('#')).map(String::from).collect()
}

fn commands(release: &Release) -> Vec<String> {
    let help = release.run("--help").unwrap();
    let rows = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let verbs = rows.filter(|row| !row.starts_with("   ")).filter_map(|row| row.split_whitespace().next());
    let verbs = verbs.filter(|verb| *verb != "help").map(|verb| format!("{verb} --help"));
    ["--help".to_owned()].into_iter().chain(verbs).collect()
}

/// Each flag as `--json` or `--output=`, with `-o is --output` and `--lang=es` for its letter and its values.
fn flags(release: &Release, command: &str) -> Seen {
    // The flags of limits are listed apart, so the command is also shown to take them.
    let limits = release.run("limits").unwrap_or_default();
    let raised = limits.split_whitespace().filter(|word| word.starts_with("--")).map(|flag| format!("{flag} 9 "));
    let help = release.run(&command.replace("--help", &(String::from_iter(raised) + "--help")))? + limits.as_str();
    let mut entries: Vec<(String, String)> = Vec::new();
    let mut found = Vec::new();
    for line in help.lines() {
        let is_entry = line.starts_with("  ") && !line.starts_with("       ");
        let words: Vec<&str> = line.split([' ', ',']).filter(|word| !word.is_empty()).collect();
        if is_entry && words[0].starts_with(['<', '[']) {
            entries.push(("argument".into(), line.into()));
        } else if is_entry && words[0].starts_with('-') {
            let long = *words.iter().find(|word| word.starts_with("--")).ok_or(line)?;
            found.push(if line.contains(" <") { format!("{long}=") } else { long.into() });
            if words[0] != long {
                found.push(format!("{} is {long}", words[0]));
            }
            entries.push((long.into(), line.into()));
        } else if let Some((_, text)) = entries.last_mut() {
            *text += &format!("\n{}", line.trim());
        }
    }
    for (flag, text) in entries {
        found.extend(possible_values(&text).iter().map(|value| format!("{flag}={value}")));
    }
    Ok(found.into())
}

/// clap lists them in brackets, or a line each if they have descriptions.
fn possible_values(help: &str) -> Vec<&str> {
    match help.split_once("[possible") {
        Some((_, rest)) => rest.split([':', ']']).nth(1).unwrap().split(',').map(str::trim).collect(),
        None => help.lines().filter_map(|line| line.strip_prefix("- ")?.split(':').next()).collect(),
    }
}

fn kinds_of_name(_: &Release) -> Vec<String> {
    ["Bundled games", "Families", "Algorithms", "Keys"].map(String::from).into()
}

fn names(release: &Release, kind: &str) -> Seen {
    if kind != "Keys" {
        return Ok(release.listed(kind)?.into());
    }
    let mut keys = BTreeSet::new();
    collect_keys(&release.json("schema")?, &mut keys);
    Ok(Value::from_iter(keys))
}

/// The properties that a schema has anywhere.
fn collect_keys(schema: &Value, keys: &mut BTreeSet<String>) {
    if let Some(properties) = schema["properties"].as_object() {
        keys.extend(properties.keys().cloned());
    }
    let fields = schema.as_object().into_iter().flat_map(Map::values);
    for inner in fields.chain(schema.as_array().into_iter().flatten()) {
        collect_keys(inner, keys);
    }
}

/// The files that a command writes, and the lines in them that the templates of `inputs/site` begin with `@@`.
fn written(release: &Release, command: &str) -> Seen {
    let place = tempfile::tempdir().unwrap();
    release.run_in(place.path(), command)?;
    let mut found = Vec::new();
    for (name, bytes) in contents(place.path()) {
        if name.contains("/.gamedeck-") {
            continue;
        }
        found.push(name.clone());
        let text = String::from_utf8(bytes).unwrap_or_default();
        found.extend(text.lines().filter_map(|line| line.strip_prefix("@@ ")).map(|line| format!("{name}: {line}")));
    }
    Ok(found.into())
}

/// Each bundled game with each algorithm that takes it, and the keys that change a run.
fn runs(release: &Release) -> Vec<String> {
    let (games, algorithms) = (release.files("games", ".toml"), release.listed("Algorithms").unwrap());
    let pairs = games.iter().flat_map(|game| algorithms.iter().map(move |name| format!("{game} -a {name}")));
    let mut runs: Vec<String> =
        Vec::from_iter(pairs).into_par_iter().filter(|run| release.run(&format!("solve {run}")).is_ok()).collect();
    runs.extend(listed_in("keys.txt"));
    runs
}

fn solvable(release: &Release) -> Vec<String> {
    let stored = ["started", "exported", "editor"].map(|folder| release.files(folder, ""));
    [runs(release), stored.concat(), release.files("course", ".toml")].concat()
}

fn answer(release: &Release, run: &str) -> Seen {
    release.json(&format!("solve --json {run}")).map(compact)
}

fn answer_key(release: &Release, sheet: &str) -> Seen {
    let place = tempfile::tempdir().unwrap();
    release.run_in(place.path(), &format!("worksheet {sheet} -o sheet.pdf"))?;
    let key = serde_json::from_str(&read(place.path().join("sheet-key.json")));
    key.map(compact).map_err(|cause| cause.to_string())
}

/// A table by name becomes one text, and so does a long list of names.
fn compact(value: Value) -> Value {
    let field = |(key, value): (String, Value)| match value {
        Value::Object(table) if BY_NAME.contains(&key.as_str()) => {
            let sorted = BTreeMap::from_iter(table);
            let rows: Vec<String> = sorted.iter().map(|(name, value)| format!("{name}={value}")).collect();
            (key, abridged(&rows.join(" ").replace('"', "'"), LONGEST_TEXT).into())
        }
        _ => (key, compact(value)),
    };
    match value {
        Value::Object(fields) => Value::Object(fields.into_iter().map(field).collect()),
        Value::Array(ref items) if items.iter().all(Value::is_string) && value.to_string().len() > LONGEST_TEXT => {
            abridged(&value.to_string().replace('"', "'"), LONGEST_TEXT).into()
        }
        Value::Array(items) => items.into_iter().map(compact).collect(),
        _ => value,
    }
}

fn abridged(text: &str, longest: usize) -> String {
    if text.len() <= longest {
        return text.into();
    }
    let fnv = text.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("{}… #{fnv:08x}", String::from_iter(text.chars().take(longest / 4)))
}

/// The runs that are small enough to have steps, each with the details at which it has them.
fn steppable(release: &Release) -> Vec<String> {
    let with_details = |run: String| {
        let works = |detail: &&str| release.run(&format!("solve --steps {run} --detail {detail}")).is_ok();
        let details: Vec<&str> = DETAILS.into_iter().filter(works).collect();
        (!details.is_empty()).then(|| format!("{run} at {}", details.join(" ")))
    };
    runs(release).into_par_iter().filter_map(with_details).collect()
}

/// At each detail, the number of steps and their rhyme.
fn numbering(release: &Release, case: &str) -> Seen {
    let (run, details) = case.split_once(" at ").unwrap();
    let mut found = Map::new();
    for detail in details.split(' ') {
        let answer = release.json(&format!("solve --json --steps {run} --detail {detail}"))?;
        let steps = answer["steps"].as_array().ok_or("no steps")?;
        let is_whole =
            |step: &Value| step["caption"].is_string() && step["formula"].is_string() && step["lines"].is_array();
        if !steps.iter().all(is_whole) {
            return Err("a step lacks its caption, formula or lines".into());
        }
        found.insert(detail.into(), json!([steps.len(), abridged(&rhyme(steps), LONGEST_RHYME)]));
    }
    Ok(found.into())
}

/// A letter for each step, the same for steps on the same lines of pseudocode. It changes when steps
/// change places, but not when they are reworded or the lines are numbered anew.
fn rhyme(steps: &[Value]) -> String {
    let mut kinds = indexmap::IndexSet::new();
    steps.iter().map(|step| char::from(b'a' + kinds.insert_full(step["lines"].to_string()).0 as u8)).collect()
}

fn lessons(release: &Release) -> Vec<String> {
    let own = ["citing", "sections"].map(|name| format!("inputs/lessons/{name}.md"));
    [release.files("games/lessons", ".md"), release.files("course/lessons", ".md"), own.into()].concat()
}

/// The number of slides, which `deck` reports.
fn slides(release: &Release, lesson: &str) -> Seen {
    let report = release.run_in(tempfile::tempdir().unwrap().path(), &format!("deck {lesson}"))?.err;
    let count = report.lines().find_map(|line| line.strip_prefix("Wrote ")?.split(' ').next());
    Ok(count.ok_or(report.as_str())?.into())
}

#[test]
fn a_record_allows_additions_and_nothing_else() {
    let then = compact(json!({"value": "3", "best_line": [0, 1], "values": {"A": "3"}, "start": null}));
    let allows = |key: &str, value: Value| {
        let mut now = json!({"value": "3", "best_line": [0, 1], "values": {"A": "3"}, "start": null});
        now[key] = value;
        has_fields(&then, &compact(now)).is_ok()
    };
    assert!(allows("pruned", json!([])));
    assert!(!allows("value", json!(3)));
    assert!(!allows("best_line", json!([0, 1, 0])));
    assert!(!allows("values", json!({"A": "3", "B": "1"})));
    assert!(has_fields(&json!({"start": null}), &json!({})).is_err());
    let allows_rhyme = |rhyme: &str| has_steps(&json!({"fine": [4, "abab"]}), &json!({"fine": [4, rhyme]})).is_ok();
    assert!(allows_rhyme("abcb") && !allows_rhyme("abba") && !allows_rhyme("aaaa"));
    assert!(has_members(&json!(["a"]), &json!(["b", "a"])).is_ok());
    assert!(has_members(&json!(["a", "c"]), &json!(["b", "a"])).is_err());
}
