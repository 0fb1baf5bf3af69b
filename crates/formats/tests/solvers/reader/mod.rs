//! Puzzle files, as programs write them and as people save them again.

mod accounting;
mod kinds;
mod programs;
mod round_trip;

use engine::Variant;
use formats::text;

use crate::common::{EXAMPLE, EXAMPLE_SOLUTION, collection, values};

/// Each entry as its one line, or as its line number and cause.
fn read(file: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |entry: text::Entry| {
        entry.setup.map_or_else(|cause| format!("{}: {cause}", entry.line), |it| text::to_line(&it))
    };
    text::entries(file.as_ref(), Variant::Classic).map(describe).collect()
}

/// The variant and the verdict of a file's only puzzle, or why it is unreadable.
fn verdict(file: impl ToString) -> String {
    describe(text::only_entry(&file.to_string(), Variant::Classic))
}

fn describe(entry: text::Entry) -> String {
    match entry.analyse(&mut engine::Budget::for_request()) {
        Ok(analysis) => format!("{} {}", entry.setup.unwrap().variant().id(), analysis.id()),
        Err(cause) => cause.to_string(),
    }
}

/// The example as nine rows, with `cell` for each digit or dot, and `between` and `bar` between them.
fn rows(empty: &str, between: &str, bar: &str) -> Vec<String> {
    let cells: Vec<String> = EXAMPLE.chars().map(|symbol| symbol.to_string().replace('.', empty)).collect();
    cells.chunks(9).map(|row| row.chunks(3).map(|three| three.join(between)).collect::<Vec<_>>().join(bar)).collect()
}

fn framed(rows: Vec<String>, side: &str, rule: &str) -> String {
    let bands = rows.chunks(3).map(|band| band.iter().map(|row| format!("{side}{row}{side}\n")).collect::<String>());
    format!("{rule}\n{}{rule}\n", bands.collect::<Vec<_>>().join(&format!("{rule}\n")))
}

fn every_form() -> Vec<String> {
    let (zeros, grid) = (EXAMPLE.replace('.', "0"), serde_json::json!(values(EXAMPLE).chunks(9).collect::<Vec<_>>()));
    let columns = (0..81).map(|cell| format!("c{cell}")).collect::<Vec<_>>().join(",");
    let mut forms: Vec<String> = "0.-_*xX· ".chars().map(|mark| EXAMPLE.replace('.', &mark.to_string())).collect();
    forms.extend(
        [",", ";", "\t"]
            .map(|it| format!("id{it}quizzes{it}solutions\n7{it}\"{zeros}\"{it}{EXAMPLE_SOLUTION}{it}2.5\n")),
    );
    forms.extend(
        [("0", ""), (".", " "), ("-", ""), ("", "\t"), ("", ","), ("0", ";"), ("0", ", ")]
            .map(|(empty, it)| rows(empty, it, it).join("\n")),
    );
    forms.extend([
        format!("{EXAMPLE} # from Tuesday"),
        format!("{EXAMPLE} ED=9.6/9.4/2.6"),
        format!("{} ED=1.2", EXAMPLE.replace('.', " ")),
        format!("1000\n# a comment\n\n{EXAMPLE}\n"),
        format!("00015097c6c3 {zeros}  7.2"),
        format!("{EXAMPLE_SOLUTION},{zeros}"),
        rows("0", ",", ",").join(","),
        rows("0", " ", " ").join(" "),
        rows(".", "", "").join(" "),
        framed(rows(".", "", "|"), "", "-----------"),
        framed(rows(".", "", "!"), "", "---!---!---"),
        framed(rows(".", " ", " | "), " | ", "*-------+-------+-------*") + "Number of givens: 36\n",
        framed(rows("·", " ", " │ "), "║", "╟──────┼───────┼──────╢"),
        framed(rows("1479", "   ", " | "), " | ", ".------------.-----------.------------."),
        format!("#A Someone\n#B 12.03.2026\n#L 123456789\n{}", rows(".", "", "").join("\n")),
        format!("[Puzzle]\n{}\n[State]\n{}", rows(".", "", "").join("\n"), rows("1", "", "").join("\n")),
        format!("Grid 01\n{}", rows("0", "", "").join("\n")),
        format!("<?xml version=\"1.0\"?>\n<opensudoku><name>A &amp; B</name><!-- <game data='1'/> -->\n<game data='{zeros}'/></opensudoku>"),
        grid.to_string().replace('0', "null"),
        format!("{:#}", serde_json::json!(values(EXAMPLE))),
        format!("{:#}", serde_json::json!({"new": [{"value": grid, "solution": EXAMPLE_SOLUTION, "tags": [1, 2]}]})),
        format!("https://example.com/play?level=3&p={zeros}#top"),
        format!("Try this one: {zeros}."),
        rows(".", " ", " ").iter().map(|row| format!("> {row}\n")).collect(),
        rows("", ",", ",").iter().map(|row| format!(",{row},\n")).collect(),
        rows("0", " ", " ").iter().zip(1..).map(|(row, number)| format!("Row {number}: {row}\n")).collect(),
        rows("0", "e+00 ", "e+00 ").join("e+00\n") + "e+00",
        rows(" ", "|", "|").iter().map(|row| format!("|{row}|.\n")).collect(),
        rows(" ", " | ", " | ").iter().zip(1..).map(|(row, number)| format!("| {number} | {row} |\n")).collect(),
        format!("{}|\n{}|\n| {} |", "|   ".repeat(9), "|---".repeat(9), rows(" ", " | ", " | ").join(" |\n| ")),
        format!("id,{columns},level\n7,{},hard", rows("0", ",", ",").join(",")),
    ]);
    forms
}

fn saved_again(file: &str) -> Vec<Vec<u8>> {
    let file = file.replace("\r\n", "\n");
    let wide =
        |symbol: char| if symbol.is_ascii_digit() { char::from_u32(symbol as u32 + 0xfee0).unwrap() } else { symbol };
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let texts = [
        file.replace('\n', "\r\n"),
        file.replace('\n', "\r"),
        file.replace('\n', "  \n"),
        file.replace('\n', "\n\n"),
        file.trim_end_matches('\n').to_owned(),
        format!("\u{feff}{file}"),
        format!("My 50 best puzzles of 2026\n\n{file}\n\n"),
        file.replace(' ', "\u{a0}"),
        file.chars().map(wide).collect(),
    ];
    let mut saved: Vec<Vec<u8>> = texts.map(String::into_bytes).into();
    let marked = format!("\u{feff}{file}");
    saved.extend([
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&format!("\n{file}"), u16::to_le_bytes),
    ]);
    let (latin, _, is_lossy) = encoding_rs::WINDOWS_1252.encode(&file);
    saved.extend((!is_lossy).then(|| [b"R\xe4tsel\n", &*latin].concat()));
    saved
}

#[test]
fn every_format_gives_the_same_puzzle_however_it_is_saved() {
    for form in every_form() {
        for (way, file) in saved_again(&form).into_iter().enumerate() {
            assert_eq!(read(file), [EXAMPLE], "way {way} of {form}");
        }
    }
}

#[test]
fn public_files_are_read_whole_however_they_are_saved() {
    for (name, count) in [
        ("easy-spaced.sdk", 1),
        ("forcingchain1.sdk", 1),
        ("gs6-medium.opensudoku", 100),
        ("hodoku-medium.opensudoku", 20),
        ("kaggle.csv", 50),
        ("p096_sudoku.txt", 50),
        ("simple-sudoku.ss", 1),
        ("snow2005.sdm", 100),
    ] {
        let file = collection(&format!("formats/{name}")).join("\n");
        let puzzles = read(&file);
        assert!(file.is_empty() || puzzles.len() == count, "{name}");
        assert!(
            puzzles.iter().all(|line| line.contains('.') && crate::analyse(Variant::Classic, line).id() == "unique"),
            "{name}"
        );
        let separated = [";", "\t"].map(|separator| file.replace(',', separator).into_bytes());
        saved_again(&file).into_iter().chain(separated).for_each(|saved| assert_eq!(read(saved), puzzles, "{name}"));
    }
}

#[test]
fn a_public_collection_with_hashes_and_ratings_is_read_whole() {
    let lines = collection("rated/exchange.txt");
    let puzzles: Vec<String> = lines.iter().map(|line| line.split(' ').nth(1).unwrap().replace('0', ".")).collect();
    assert_eq!(read(lines.join("\n")), puzzles);
}

#[test]
fn other_sizes_are_read_as_lines_and_as_rows() {
    for level in Variant::Classic.levels().filter(|level| level.key.difficulty.id() == "easy") {
        let givens = crate::generated(level, 1)[0].givens().clone();
        let (line, size) = (givens.to_string(), usize::from(givens.size()));
        let numbers: Vec<String> = givens.values().iter().map(u8::to_string).collect();
        let letters: Vec<String> = line.chars().map(String::from).collect();
        let as_rows =
            |cells: &[String], between| cells.chunks(size).map(|row| row.join(between) + "\n").collect::<String>();
        for form in [
            line.clone(),
            format!("{line} 1.2 easy"),
            numbers.join(","),
            as_rows(&numbers, " "),
            as_rows(&numbers, "\t"),
            as_rows(&letters, ""),
        ] {
            assert!(size == 4 && form.contains(',') || read(format!("{form}\n{form}")) == [&*line; 2], "{form}");
        }
    }
}

#[test]
fn what_is_in_doubt_names_its_line_and_cause_and_spoils_nothing_else() {
    let nine = rows("0", "", "");
    for (bad, cause) in [
        (EXAMPLE[1..].to_owned(), "80 cells"),
        (format!("{} ", &EXAMPLE[1..]), "80 cells"),
        (format!("{EXAMPLE}1"), "82 cells"),
        (format!("{}1", EXAMPLE.replace('.', " ")), "82 cells"),
        (EXAMPLE.replace('.', " ").trim_end().to_owned(), "79 cells"),
        (EXAMPLE.replacen('.', "O", 1), "Cell 3 is 'O'"),
        (format!("8.5E+80,{EXAMPLE_SOLUTION}"), "8.5E+80"),
        (format!("8,5E+80;{EXAMPLE_SOLUTION}"), "E+80"),
        (format!("{},{EXAMPLE_SOLUTION}", &EXAMPLE.replace('.', "0")[2..]), "79 cells"),
        (nine[1..].join("\n"), "8 rows"),
        (nine.iter().map(|row| format!("{row}  {row}\n")).collect(), "line 3 has 18 cells"),
        (format!("{}\n{}", nine.join("\n"), nine[0]), "10 rows"),
        (nine.join("\n").replacen("902", "92", 1), "line 4 has 8 cells"),
        ("[[1,2,3,4],[0,0,0,0],[0,0,0],[0,0,0,0]]".into(), "row 3 has 3 cells"),
        ("[[1,2,3,4]}".into(), "JSON is broken"),
        (r#"{"name": "none"}"#.into(), "holds no puzzle"),
        ("1".repeat(40_000), "longer than"),
    ] {
        let entries = read(format!("{EXAMPLE}\n\n{bad}\n\n{}", nine.join("\n")));
        assert!(
            entries.len() == 3 && entries[1].starts_with("3: ") && entries[1].contains(cause),
            "{cause}: {entries:?}"
        );
        assert_eq!([&entries[0], &entries[2]], [EXAMPLE; 2]);
    }
    assert_eq!(read("Dear all,\nsee you on Monday.\n"), [""; 0]);
}

#[test]
fn a_grid_is_never_read_one_row_off_to_avoid_a_mistyped_cell() {
    for file in [
        ",,,,,\n,,3,,1,5\n5,,,,4,\n1,,,6,3,\n,3,6,,,2\n,1,,,,3\n3,Z,,4,,",
        "34?Z\n????\n????\n1?43\n\n3421\n2134\n4312\n1243",
        "_Z3_\n2_1_\n_2_1\n_4__\n=== No. 12 ===",
    ] {
        let entries = read(file);
        assert!(entries.len() == 1 && entries[0].contains("'Z'"), "{file}: {entries:?}");
    }
}
