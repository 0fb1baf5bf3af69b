//! Random puzzles are written in every format, whole and with one cell damaged, and read back.

use engine::{Grid, Variant};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::common::sized;

/// No format has this, so it finds the damaged cell's line.
const DAMAGE: &str = "Z";

/// Each cell as text, and empty if it has no digit.
type Cells = Vec<String>;

struct Format {
    name: &'static str,
    sizes: &'static [u8],
    write: fn(&[(Cells, Cells)], &mut StdRng) -> String,
}

fn pick(rng: &mut StdRng, options: &[&'static str]) -> &'static str {
    options.choose(rng).unwrap()
}

fn joined(cells: &[String], empty: &str, between: &str) -> String {
    cells.iter().map(|cell| if cell.is_empty() { empty } else { cell }).collect::<Vec<_>>().join(between)
}

fn rows(cells: &[String], row: impl Fn(&[String]) -> String) -> Vec<String> {
    cells.chunks(cells.len().isqrt()).map(row).collect()
}

/// The digits above 9 as numbers.
fn numbers(cells: &[String]) -> Cells {
    cells.iter().map(|cell| u8::from_str_radix(cell, 17).map_or(cell.clone(), |value| value.to_string())).collect()
}

fn quoted(cells: &[String]) -> Cells {
    numbers(cells).into_iter().map(|cell| if cell == DAMAGE { format!("\"{cell}\"") } else { cell }).collect()
}

fn framed(cells: &[String], empty: &str, [between, bar, side, rule]: [&str; 4]) -> String {
    let row = |row: &[String]| row.chunks(3).map(|three| joined(three, empty, between)).collect::<Vec<_>>().join(bar);
    let rows = rows(cells, |cells| format!("{side}{}{}", row(cells), side.chars().rev().collect::<String>()));
    rows.chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>().join(&format!("\n{rule}\n"))
}

/// One after the other, with a kind of title, and perhaps each with its solution.
fn titled(puzzles: &[(Cells, Cells)], rng: &mut StdRng, write: impl Fn(&Cells) -> String) -> String {
    let title = pick(
        rng,
        &["\n", "Puzzle 7\n", "\nGrid 01\n", "2025-01-06\n", "\n06.01.2025\n", "# Mine\n\n", "=== No. 12 ===\n"],
    );
    let has_solutions = rng.random_bool(0.3);
    let one = |(givens, solution): &(Cells, Cells)| {
        let solution = if has_solutions { format!("\n{}\n", write(solution)) } else { String::new() };
        format!("{title}{}\n{solution}", write(givens))
    };
    puzzles.iter().map(one).collect()
}

const ALL: &[u8] = &[4, 6, 9, 9, 9, 12, 16];
const MARKS: &[&str] = &["0", ".", "-", "_", "*", "x", "?", "•", "□"];

const FORMATS: [Format; 13] = [
    Format {
        name: "lines",
        sizes: ALL,
        write: |puzzles, rng| {
            let (empty, after) = (pick(rng, MARKS), pick(rng, &["", " ", " ED=1.2/1.2/1.2", "\t# easy"]));
            titled(puzzles, rng, |cells| joined(cells, empty, "") + after)
        },
    },
    Format {
        name: "HoDoKu",
        sizes: &[9],
        write: |puzzles, _| {
            let cell = |(given, solved): (&String, &String)| match &**given {
                "" if solved == "5" => "+5".into(),
                _ => given.clone(),
            };
            let placed = |(givens, solution): &(Cells, Cells)| givens.iter().zip(solution).map(cell).collect::<Cells>();
            puzzles.iter().map(|puzzle| format!(":0000:x:{}:624 225::\n", joined(&placed(puzzle), ".", ""))).collect()
        },
    },
    Format {
        name: "rows",
        sizes: ALL,
        write: |puzzles, rng| {
            let (empty, between) = (pick(rng, MARKS), pick(rng, &["", " ", ",", "\t", "; "]));
            titled(puzzles, rng, |cells| rows(cells, |row| joined(row, empty, between)).join("\n"))
        },
    },
    Format {
        name: "frames",
        sizes: &[9],
        write: |puzzles, rng| {
            let frames = [
                ["", "|", "", "-----------"],
                [" ", " | ", "| ", "+–––––––+–––––––+–––––––+"],
                [" ", " │ ", "║ ", "╟───────┼───────┼───────╢"],
                [" ", "  ", "", ""],
            ];
            let frame = *frames.choose(rng).unwrap();
            let empty = pick(rng, &[".", "0", "_", "·"]);
            titled(puzzles, rng, |cells| framed(cells, empty, frame))
        },
    },
    Format {
        name: "spaces",
        sizes: &[9],
        write: |puzzles, rng| {
            let (between, is_framed) = (pick(rng, &["", " "]), rng.random());
            titled(puzzles, rng, |cells| match is_framed {
                true => framed(cells, " ", [" ", " | ", "| ", "+-------+-------+-------+"]),
                false => rows(cells, |row| joined(row, " ", between)).join("\n"),
            })
        },
    },
    Format {
        name: "pencil marks",
        sizes: &[9],
        write: |puzzles, rng| {
            let (list, side) = (pick(rng, &["1479", "*368", "25#", "u4"]), pick(rng, &["", "| "]));
            titled(puzzles, rng, |cells| framed(cells, list, ["   ", " | ", side, ":------+------+------:"]))
        },
    },
    Format {
        name: "a sheet",
        sizes: &[6, 9, 9, 12, 16],
        write: |puzzles, rng| {
            let (size, between) = (puzzles[0].0.len().isqrt(), pick(rng, &[",", ";", "\t"]));
            let (empty, tail) = (pick(rng, &["", "0"]), pick(rng, &["", ".0"]));
            let header = (0..size).map(|column| column.to_string()).collect::<Vec<_>>().join(between);
            let above = [header, between.repeat(size - 1), format!("Monday{}", between.repeat(size - 1))];
            let above = above.choose(rng).unwrap();
            let cell = |cell: String| if cell.parse::<u8>().is_ok() { cell + tail } else { cell };
            let row = |row: &[String]| joined(&numbers(row).into_iter().map(cell).collect::<Cells>(), empty, between);
            puzzles.iter().map(|(cells, _)| format!("{above}\n{}\n", rows(cells, row).join("\n"))).collect()
        },
    },
    Format {
        name: "a table",
        sizes: ALL,
        write: |puzzles, rng| {
            let (empty, quote) = (pick(rng, &["0", ".", "?"]), pick(rng, &["", "\""]));
            let head = pick(rng, &["", "id,puzzle,solution,day\n", "Club list,,,\n,,,\nid,quizzes,solutions,day\n"]);
            let gap = pick(rng, &["", "\n", ",,,\n"]);
            let record = |(givens, solution): &(Cells, Cells)| {
                format!("17,{quote}{}{quote},{},2025-01-06\n{gap}", joined(givens, empty, ""), solution.concat())
            };
            (head.to_owned() + &puzzles.iter().map(record).collect::<String>())
                .replace(',', pick(rng, &[",", ";", "\t"]))
        },
    },
    Format {
        name: "source code",
        sizes: ALL,
        write: |puzzles, rng| {
            let styles = [
                ["board = [\n  [", ", ", "],\n  [", "],\n]", "None"],
                ["[[", " ", "]\n [", "]]", "0"],
                ["int grid[9][9] = {{", ",", "},\n{", "}};", "0"],
                ["[", ", ", "]\n[", "]", "0"],
            ];
            let [open, between, next, close, empty] = *styles.choose(rng).unwrap();
            let grid = |cells: &Cells| rows(&numbers(cells), |row| joined(row, empty, between)).join(next);
            titled(puzzles, rng, |cells| format!("{open}{}{close}", grid(cells)))
        },
    },
    Format {
        name: "JSON",
        sizes: ALL,
        write: |puzzles, rng| {
            let (empty, form, next) =
                (pick(rng, &["0", "null", "-1", "\"?\""]), rng.random_range(0..4), pick(rng, &[",", ",\n"]));
            let grid = |cells: &Cells| match form {
                0 => format!("[[{}]]", rows(&quoted(cells), |row| joined(row, empty, ",")).join(&format!("]{next}["))),
                1 => format!("[{}]", joined(&quoted(cells), empty, ", ")),
                2 => format!("[\"{}\"]", rows(cells, |row| joined(row, ".", "")).join(&format!("\"{next}\""))),
                _ => format!("\"{}\"", joined(cells, ".", "")),
            };
            let item = |(givens, solution): &(Cells, Cells)| {
                format!("{{\"id\": 7, \"solution\": {}, \"puzzle\": {}}}", grid(solution), grid(givens))
            };
            let layouts = [["", "\n", ""], ["[", ",\n", "]"], ["{\"count\": 3,\n\"puzzles\": [\n", ",\n", "]}"]];
            let [open, between, close] = *layouts.choose(rng).unwrap();
            format!("{open}{}{close}", puzzles.iter().map(item).collect::<Vec<_>>().join(between))
        },
    },
    Format {
        name: "XML",
        sizes: &[9],
        write: |puzzles, rng| {
            let form = rng.random_range(0..3);
            let export = |cell: &String| if cell.is_empty() { "0|0|1|".into() } else { format!("{cell}|0|0|") };
            let game = |(cells, _): &(Cells, Cells)| match form {
                0 => format!("<game data='{}'/>\n", joined(cells, "0", "")),
                1 => format!("<game data='version: 2&#10;{}'/>\n", cells.iter().map(export).collect::<String>()),
                _ => format!(
                    "<grid>{}</grid>\n",
                    rows(cells, |row| format!("<row>{}</row>\n", joined(row, ".", " "))).concat()
                ),
            };
            format!(
                "<?xml version='1.0'?>\n<all><name>Mine</name>\n{}</all>",
                puzzles.iter().map(game).collect::<String>()
            )
        },
    },
    Format {
        name: "links",
        sizes: &[9],
        write: |puzzles, rng| {
            let site = pick(rng, &["https://example.org/?a=1&bd=", "https://example.org/play/", "www.example.org/#"]);
            titled(puzzles, rng, |cells| format!("{site}{}", joined(cells, "0", "")))
        },
    },
    Format {
        name: "Solo",
        sizes: &[9],
        write: |puzzles, _| {
            let cell = |cell: &String| if cell.is_empty() { "a".into() } else { format!("{cell}_") };
            puzzles.iter().map(|(cells, _)| format!("3x3:{}\n", cells.iter().map(cell).collect::<String>())).collect()
        },
    },
];

fn cells(grid: &Grid) -> Cells {
    grid.to_string().chars().map(|symbol| symbol.to_string().replace('.', "")).collect()
}

#[test]
fn puzzles_in_every_format_read_back_and_one_damaged_cell_is_one_error() {
    let levels = Variant::Classic.levels().filter(|level| ["easy", "hard"].contains(&level.key.difficulty.id()));
    let levels = levels.filter(|level| level.key.size == 9 || level.key.difficulty.id() == "easy");
    let stock: Vec<_> =
        levels.flat_map(|level| crate::generated(level, if level.key.size == 9 { 40 } else { 4 })).collect();
    let mut failures = Vec::new();
    for (format, seed) in FORMATS.iter().flat_map(|format| (0..sized(300, 10_000)).map(move |seed| (format, seed))) {
        let mut rng = StdRng::seed_from_u64(seed as u64);
        let (size, count) = (*format.sizes.choose(&mut rng).unwrap(), rng.random_range(1..=4));
        let of_size: Vec<_> = stock.iter().filter(|puzzle| puzzle.givens().size() == size).collect();
        let chosen: Vec<_> = of_size.sample(&mut rng, count).collect();
        let mut puzzles: Vec<_> = chosen.iter().map(|it| (cells(it.givens()), cells(it.solution()))).collect();
        let mut expected: Vec<String> = chosen.iter().map(|puzzle| puzzle.givens().to_string()).collect();
        let (which, cell) = (
            rng.random_range(0..count),
            rng.random_range(0..usize::from(size * (size - 1))) + seed % 2 * usize::from(size),
        );
        let (end, style) = (pick(&mut rng, &["\n", "\r\n", "\r"]), rng.random());
        let write = |puzzles: &[_]| (format.write)(puzzles, &mut StdRng::seed_from_u64(style));

        let file = write(&puzzles);
        let entries = super::read(file.replace('\n', end));
        if entries != expected {
            failures.push(format!("{} {seed}:\n{file}\n{entries:#?}", format.name));
            continue;
        }

        puzzles[which].0[cell] = DAMAGE.into();
        let file = write(&puzzles);
        let line = file.lines().position(|line| line.contains(DAMAGE)).unwrap() + 1;
        let mut entries = super::read(file.replace('\n', end));
        let error = if which < entries.len() { entries.remove(which) } else { String::new() };
        let is_on_line = error.contains(&format!("on line {line},")) || error.starts_with(&format!("{line}: "));
        expected.remove(which);
        if entries != expected || !is_on_line || !error.contains("'Z'") && format.name != "Solo" {
            failures.push(format!("{} {seed}, damaged:\n{file}\n{error}\n{entries:#?}", format.name));
        }
    }
    assert!(failures.is_empty(), "{} files were misread, such as {}", failures.len(), failures[0]);
}
