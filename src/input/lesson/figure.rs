//! A `gamedeck` block: a game, and what of its lecture to show.

use super::{Inline, Reading, markdown, refuse_lost_backslashes};
use crate::algorithms;
use crate::error::{Error, Place, Result};
use crate::game::Game;
use crate::input::{Asked, Overrides, Written, all_keys, stem, toml_settings};
use crate::lesson::{Figure, Mark, Pick, Show, Version};
use crate::settings::{Data, Setting, Settings};

const KEYS: &[&str] = &["file", "algorithm", "show", "mark", "step", "steps", "captions", "remarks"];

/// `figure` is the last of the steps, as a still.
const SHOWS: &[(&str, Option<Show>)] = &[
    ("steps", Some(Show::Steps)),
    ("figure", None),
    ("rules", Some(Show::Rules)),
    ("model", Some(Show::Model)),
    ("definitions", Some(Show::Definitions)),
    ("chart", Some(Show::Chart)),
    ("check", Some(Show::Check)),
    ("verdict", Some(Show::Verdict)),
    ("play", Some(Show::Play)),
    ("plain", Some(Show::Alone(Version::Plain))),
    ("blank", Some(Show::Alone(Version::Blank))),
    ("practice", Some(Show::Alone(Version::Blank))),
    ("solved", Some(Show::Alone(Version::Solved))),
];

impl Pick {
    fn read(text: &str, place: &Place) -> Result<Self> {
        let number = match text.trim().to_lowercase().as_str() {
            "last" => None,
            "first" => Some(1),
            digits => Some(digits.parse().ok().filter(|&number| number > 0).ok_or_else(|| {
                Error::new(format!("`{}` is not a step", text.trim()))
                    .at(place)
                    .hint("a step is a number from 1, or \"last\"; a range is \"3-7\"")
            })?),
        };
        Ok(Self { number, place: place.clone() })
    }
}

fn typed(setting: &Setting) -> &str {
    setting.text().unwrap_or(setting.place.text())
}

/// `"3-7"`, `"1, 4-last"`, `{ from = 3, to = 7 }`, or a list of these.
fn ranges(setting: &Setting) -> Result<Vec<[Pick; 2]>> {
    let mut ranges = Vec::new();
    for item in setting.items() {
        let pick = |text: &str, default| Pick::read(if text.trim().is_empty() { default } else { text }, &item.place);
        if let Data::Table(table) = &item.data {
            table.refuse_unknown(&["from", "to"], "a range")?;
            ranges.push([
                pick(table.get("from").map_or("", typed), "first")?,
                pick(table.get("to").map_or("", typed), "last")?,
            ]);
            continue;
        }
        for part in typed(item).replace("..", "-").replace("all", "-").split(',') {
            let (from, to) = part.split_once(['-', '–']).unwrap_or((part, part));
            ranges.push([pick(from, "first")?, pick(to, "last")?]);
        }
    }
    Ok(ranges)
}

/// What the block shows, and what it marks. With marks and no `show`, it is the plain figure.
fn show_and_marks(settings: &Settings) -> Result<(Option<Show>, Vec<Mark>)> {
    let mark = settings.get("mark");
    let show = match (mark, settings.get("show")) {
        (Some(_), None) => Some(Show::Alone(Version::Plain)),
        _ => settings.choice("show", SHOWS)?,
    };
    let step = settings.get("step").or(settings.get("steps"));
    match (show, mark, step) {
        (Some(Show::Alone(_)), _, Some(step)) => {
            let error = step.error("a plain, blank, solved or marked figure has no steps");
            return Err(error.hint(format!("remove `{}`, or else `show` and `mark`", step.key)));
        }
        (Some(Show::Alone(_)), ..) | (_, None, _) => {}
        (_, Some(mark), _) => {
            let error = mark.error("only a figure that stands alone can be marked");
            return Err(error.hint("set `show` to \"plain\", \"blank\" or \"solved\""));
        }
    }
    let read = |item: &Setting| match item.data {
        Data::List(_) | Data::Table(_) => {
            Err(item.error("this is not the name of a vertex or node").hint("write `mark = [\"b\", \"1,2\"]`"))
        }
        _ => Ok(Mark { name: typed(item).to_owned(), place: Some(item.place.clone()) }),
    };
    Ok((show, mark.map_or(&[][..], Setting::items).iter().map(read).collect::<Result<_>>()?))
}

impl Figure {
    /// `inside` is the block without its fences.
    pub(super) fn read(reading: &Reading, inside: &Place) -> Result<Self> {
        let only = inside.text().trim();
        let settings = if only.is_empty() || only.contains(['=', '\n', ':']) {
            toml_settings::parse_part(inside, &reading.overrides.limits)?
        } else {
            let mut settings = Settings::default();
            settings.insert(Setting::made("file", Data::Text(only.trim_matches('"').into()), inside));
            settings
        };
        let game = read_game(reading, &settings, inside)?;
        reading.game_warnings.borrow_mut().extend(game.warnings.iter().cloned());
        let algorithm =
            settings.get("algorithm").map_or(Ok(game.algorithms[0]), |name| name.choice(&algorithms::choices()))?;
        if let Some(several) =
            settings.get("algorithms").filter(|list| list.items().len() > 1 && settings.get("algorithm").is_none())
        {
            return Err(several
                .error("a block shows one algorithm")
                .hint("write a block for each, with `algorithm = \"…\"`"));
        }
        let (show, marks) = show_and_marks(&settings)?;
        let step = settings.get("step").map(|step| Pick::read(typed(step), &step.place)).transpose()?;
        let is_still = matches!(show, None | Some(Show::Alone(_)));
        let still = step.or(is_still.then(|| Pick { number: None, place: inside.clone() }));
        if let (Some(steps), Some(_)) = (settings.get("steps"), &still) {
            return Err(steps
                .error("a figure beside the text has one step")
                .hint("keep `step` for a figure, or `steps` for slides"));
        }
        let words = |key: &str| -> Result<Vec<(Pick, Vec<Inline>)>> {
            let Some(setting) = settings.get(key) else { return Ok(Vec::new()) };
            let table = setting.table(&format!("`[{key}]`, with `3 = \"Words for step 3.\"` under it"))?;
            table
                .iter()
                .map(|entry| {
                    if entry.key.starts_with(char::is_alphabetic)
                        && !["first", "last"].contains(&entry.key.to_lowercase().as_str())
                    {
                        let error = Error::new(format!("`{}` is not a step, but stands under `[{key}]`", entry.key));
                        return Err(error.at(&entry.key_place).hint(format!("move it above `[{key}]`")));
                    }
                    Ok((
                        Pick::read(&entry.key, &entry.key_place)?,
                        markdown::phrase(reading, refuse_lost_backslashes(entry).and(entry.text())?, &entry.place),
                    ))
                })
                .collect()
        };
        Ok(Self {
            game,
            algorithm,
            show: show.unwrap_or(Show::Steps),
            is_practice: settings.get("show").is_some_and(|show| typed(show).trim().eq_ignore_ascii_case("practice")),
            marks,
            still,
            ranges: settings.get("steps").map_or(Ok(Vec::new()), ranges)?,
            captions: words("captions")?,
            remarks: words("remarks")?,
        })
    }
}

fn read_game(reading: &Reading, settings: &Settings, inside: &Place) -> Result<Game> {
    let of_games = all_keys().into_iter().map(|key| key.name);
    let known: Vec<&str> = KEYS.iter().copied().chain(of_games).collect();
    settings.refuse_unknown(&known, "a `gamedeck` block")?;
    let (name, mut written) = match settings.get("file") {
        Some(file) => Written::named_by(file, reading.folder, reading.path)?,
        None => (stem(reading.path), Written { start: inside.clone(), settings: Settings::default(), imported: None }),
    };
    // A file is drawn as its own deck on the site is, in the lesson's language and theme.
    written.adapt_for_site(true)?;
    written.settings = written.settings.without(&["lang", "theme"]);
    written.replace_keys(reading.shared.iter().chain(settings.without(KEYS).iter()));
    let algorithm = settings.get("algorithm").map(|name| name.choice(&algorithms::choices())).transpose()?;
    written.into_game(&name, &Overrides { asked: Asked::one(algorithm), ..reading.overrides.clone() })
}
