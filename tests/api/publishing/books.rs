//! Books, read back with qpdf, Poppler and ZBar.

use tempfile::TempDir;

use super::pdf::Pdf;
use crate::harness::*;

fn digits(grid: &Value) -> String {
    flat(grid).iter().filter(|&&value| value > 0).map(u8::to_string).collect()
}

#[test]
fn the_digits_on_every_paper_are_the_puzzles_and_solutions_own() {
    let server = TestServer::start(&[]);
    for (paper, per_page, size) in [
        ("a4", 4, "595.276 x 841.89"),
        ("letter", 2, "612 x 792"),
        ("a5", 1, "419.528 x 595.276"),
        ("6x9", 6, "432 x 648"),
        ("8x10", 4, "576 x 720"),
    ] {
        let sections = json!([{"difficulty": "hard", "count": 7}, {"size": 16, "count": 1}]);
        let Some(pdf) = Pdf::of(&server, json!({"sections": sections, "paper": paper, "per_page": per_page})) else {
            return;
        };
        assert!(pdf.run("pdfinfo book.pdf").contains(size));
        let (pages, puzzles) = (pdf.pages(), pdf.puzzles(&server));
        let of_solutions = pages[pages.iter().position(|page| page.starts_with("Solutions")).unwrap()..].concat();
        assert_eq!(puzzles.len(), 8);
        assert!(puzzles[..7].iter().map(|it| it["rating"].as_f64().unwrap()).is_sorted());
        for (index, puzzle) in puzzles.iter().enumerate() {
            let (page, level) = match index {
                ..7 => (index / per_page, "Classic·Hard"),
                _ => (7_usize.div_ceil(per_page), "Classic16×16·Easy"),
            };
            assert!(
                pages[page].contains(&format!("{}{level}{}", index + 1, digits(&puzzle["givens"]))),
                "{}",
                pages[page]
            );
            assert!(of_solutions.contains(&format!("{}page{}{}", index + 1, page + 1, digits(&puzzle["solution"]))));
        }
    }
}

#[test]
fn titles_print_as_they_are_and_sections_open_with_rules_that_need_no_colour() {
    let server = TestServer::start(&[]);
    let (title, heading) = ("Γρίφοι <b>&amp; (x) \\ }", "</h1> Ελληνικά");
    let sections = json!([{"title": heading, "variant": "whispers", "count": 1}, {"variant": "renban", "count": 1}]);
    let request = json!({"title": title, "solutions": false, "sections": sections});
    let Some(pdf) = Pdf::of(&server.with("Accept-Language", "de"), request) else { return };
    let [title, heading] = [title, heading].map(|text| text.replace(' ', ""));
    let pages = pdf.pages();
    assert_eq!((pages.len(), &pages[0]), (6, &title));
    assert!(pages[4].starts_with(&format!("{title}{heading}FülledasGitter")) && pages[4].contains("gepunktetenLinie"));
    assert!(pages[5].contains("hohleLinie") && pages[5].ends_with('6'));
    let outline: Value = serde_json::from_str(&pdf.run("qpdf --json --json-key=outlines book.pdf")).unwrap();
    has(&outline["outlines"][2], json!({"title": "Renban · Leicht", "destpageposfrom1": 6}));
    pdf.run("pdftoppm -r 40 -f 5 -l 5 book.pdf page");
    let picture = std::fs::read(pdf.0.path().join("page-5.ppm")).unwrap();
    assert!(picture.rchunks_exact(3).take(150_000).all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2]));
}

#[test]
fn qr_codes_lead_to_their_puzzles_and_the_attachments_make_the_book_again() {
    let server = TestServer::start(&[]);
    let sections = json!([{"title": "Cages", "variant": "killer", "count": 2}, {"variant": "mixed", "count": 2}]);
    let request =
        json!({"sections": sections, "paper": "a5", "per_page": 2, "play_url": "https://example.com/?puzzle="});
    let Some(pdf) = Pdf::of(&server, request) else { return };
    pdf.run("pdftoppm -r 300 -gray book.pdf page");
    let with_grids = pdf
        .pages()
        .into_iter()
        .zip(1..)
        .filter(|(page, _)| page.matches(char::is_numeric).count() > 20 && !page.contains("page"));
    let pictures = Vec::from_iter(with_grids.map(|(_, number)| format!("page-{number}.pgm"))).join(" ");
    let scanned = pdf.run(&format!("zbarimg --quiet --raw --nodbus {pictures}"));
    let codes = pdf.attachment("puzzles.txt");
    assert!(codes.lines().all(|code| scanned.contains(&format!("https://example.com/?puzzle={code}\n"))), "{scanned}");

    let recipe = pdf.attachment("book.json");
    assert_eq!(Pdf::of(&server, serde_json::from_str(&recipe).unwrap()).unwrap().pages(), pdf.pages());
    let path = |name: &str| pdf.0.path().join(name).display().to_string();
    let book = |flag: &str, text: &str| {
        std::fs::write(path("input"), text).unwrap();
        output_of(&["book", &path("again.pdf"), flag, &path("input")]);
        Pdf::new(&std::fs::read(path("again.pdf")).unwrap()).unwrap()
    };
    assert_eq!(book("--recipe", &recipe).pages(), pdf.pages());
    let from_codes = book("--from", &codes);
    assert_eq!(from_codes.attachment("puzzles.txt"), codes);
    assert!(from_codes.pages()[0].starts_with("PuzzlesKiller:Fill"));
    std::fs::write(path("input"), codes + crate::common::EXAMPLE).unwrap();
    assert!(
        complaint_of(&["book", &path("no.pdf"), "--from", &path("input")])
            .contains("line 5: The puzzle has more than one")
    );
    assert!(!pdf.0.path().join("no.pdf").exists());
}

#[test]
fn the_command_line_makes_large_books_without_a_puzzle_twice() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("large.pdf").display().to_string();
    output_of(&["book", &path, "--size", "4", "--count", "400", "--solutions", "false", "--per-page", "6"]);
    let Some(pdf) = Pdf::new(&std::fs::read(&path).unwrap()) else { return };
    assert_eq!(pdf.attachment("puzzles.txt").lines().collect::<std::collections::HashSet<_>>().len(), 400);
}

#[test]
fn a_book_that_cannot_be_made_names_its_field_and_the_cause() {
    let server = TestServer::start(&[]);
    let (one, code) = (json!([{"count": 1}]), server.get("/v1/puzzles").ok()["items"][0]["code"].take());
    for (request, field, cause) in [
        (json!({"sections": one, "title": "数独"}), "/title", "'数' (U+6570)"),
        (json!({"sections": [{"count": 1, "title": "a\nb"}]}), "/sections/0/title", "control"),
        (json!({"sections": [{"count": 60}, {"count": 41}]}), "/sections", "at most 100"),
        (json!({"sections": []}), "/sections", "needs a section"),
        (json!({"sections": [{"count": -1}]}), "/sections/0/count", "from 1"),
        (json!({"sections": [{"count": 1, "puzzle_codes": ["x"]}]}), "/sections/0/puzzle_codes", "no other field"),
        (
            json!({"sections": [{"count": 1}, {"puzzle_codes": ["x"]}]}),
            "/sections/1/puzzle_codes/0",
            "not a puzzle code",
        ),
        (json!({"sections": [{"count": 1, "size": 7}]}), "/sections/0", "size 9"),
        (json!({"sections": one, "author": "数独"}), "/author", "U+6570"),
        (json!({"sections": one, "introduction": "a\u{7}"}), "/introduction", "control"),
        (
            json!({"sections": [{"puzzle_codes": [code]}, {"puzzle_codes": [code]}]}),
            "/sections/1/puzzle_codes/0",
            "already",
        ),
        (json!({"sections": [{"count": 1, "variant": "thermo"}], "kinds": ["arrow", "sum"]}), "/kinds", "mixed"),
        (json!({"sections": one, "per_page": 3}), "/per_page", "1, 2, 4 or 6"),
        (json!({"sections": one, "paper": "a3"}), "/paper", "6x9"),
        (json!({"sections": one, "play_url": "example.com"}), "/play_url", "https://"),
    ] {
        let problem = server.post("/v1/books", request).expect(422);
        assert!(problem["field"] == field && problem["detail"].as_str().unwrap().contains(cause), "{problem}");
    }
}

#[test]
fn a_puzzle_is_printed_with_its_title_and_setter() {
    let server = TestServer::start(&[]);
    let code =
        |author: &str| code_of(&server, json!({"text": "12.43.122.43432.", "title": "The Initials", "author": author}));
    for (author, caption) in [("Zoë", "TheInitials–Zoë"), ("数独", "TheInitials")] {
        let Some(pdf) = Pdf::of(&server, json!({"sections": [{"puzzle_codes": [code(author)]}]})) else { return };
        assert!(pdf.pages()[0].contains(caption), "{:?}", pdf.pages());
    }
}

#[test]
fn no_text_is_under_7_points_or_16_in_large_print_and_no_line_under_three_quarters_of_one() {
    let server = TestServer::start(&["--rate-limit", "off"]);
    let code = |query: String| server.get(&format!("/v1/puzzles?{query}")).ok()["items"][0]["code"].take();
    let variants = engine::Variant::ALL.iter().filter(|it| it.is_generated()).map(|it| format!("variant={}", it.id()));
    let mut codes: Vec<Value> = variants.chain([4, 6, 12, 16].map(|size| format!("size={size}"))).map(code).collect();
    let quadruple =
        json!({"type": "quadruple", "cells": [cell(0, 0), cell(0, 1), cell(1, 0), cell(1, 1)], "values": [1, 2, 3, 4]});
    codes.push(code_of(&server, json!({"text": "12.43.122.43432.", "constraints": [quadruple]})));
    let sections = Vec::from_iter(codes.iter().map(|code| json!({"puzzle_codes": [code]})));
    for (paper, per_page) in
        ["a4", "letter", "a5", "6x9", "8x10"].into_iter().flat_map(|it| [1, 2, 4, 6].map(|count| (it, count)))
    {
        let request = json!({
            "sections": sections, "paper": paper, "per_page": per_page, "title": "W".repeat(120), "copyright": "© 2026",
            "play_url": (per_page == 4).then_some("https://example.com/?puzzle="),
        });
        let Some(pdf) = Pdf::of(&server, request) else { return };
        let [text, line] = pdf.smallest_text_and_line();
        assert!(text >= if per_page == 1 { 16.0 } else { 7.0 } && line >= 0.75, "{paper}, {per_page}: {text}, {line}");
    }
}

fn code_of(server: &Client, puzzle: Value) -> Value {
    server.post("/v1/puzzles/solve", puzzle).ok()["puzzle"]["code"].take()
}

fn cell(row: u8, column: u8) -> Value {
    json!({"row": row, "column": column})
}

#[test]
fn front_matter_leads_to_the_first_puzzle_on_a_right_hand_page() {
    let server = TestServer::start(&[]);
    let mut request = json!({
        "title": "Cages", "subtitle": "Volume 1", "author": "Zoë", "copyright": "© 2026\r\nAll rights reserved.",
        "introduction": "Welcome.\n\nEnjoy.", "sections": [{"count": 5}, {"variant": "killer", "count": 1}],
    });
    let Some(pdf) = Pdf::of(&server, request.clone()) else { return };
    let pages = pdf.pages();
    assert_eq!(pages[..2], ["CagesVolume1Zoë", "©2026Allrightsreserved."]);
    assert_eq!(pages[2], "CagesContentsIntroduction4Howtoplay5Classic·Easy7Killer·Easy9Solutions103");
    assert_eq!(pages[3], "CagesIntroductionWelcome.Enjoy.4");
    assert!(pages[4].contains("KillerFillthegrid") && pages[4].contains("Thecageaddsupto15"), "{}", pages[4]);
    assert!(pages[5].is_empty() && pages[6].starts_with("CagesClassic·Easy") && pages[9].starts_with("CagesSolutions"));
    let recipe = serde_json::from_str(&pdf.attachment("book.json")).unwrap();
    assert_eq!(Pdf::of(&server, recipe).unwrap().pages(), pages);

    request["for_print"] = true.into();
    let extras =
        Pdf::of(&server, request).unwrap().run("qpdf --json --json-key=outlines --json-key=attachments book.pdf");
    let extras: Value = serde_json::from_str(&extras).unwrap();
    assert_eq!((&extras["outlines"], &extras["attachments"]), (&json!([]), &json!({})));
}

#[test]
fn paper_and_screen_state_the_rule_that_fits_a_puzzle_s_regions() {
    let server = TestServer::start(&[]);
    for (regions, text, rule) in [
        (
            json!([[0, 0, 0, 0], [1, 1, 1, 1], [2, 2, 2, 2], [3, 3, 3, 3]]),
            "123.234134124123",
            "every row and column holds",
        ),
        (json!([[0, 0, 0, 1], [0, 1, 1, 1], [2, 2, 2, 3], [2, 3, 3, 3]]), "123.412334122341", "outlined region"),
    ] {
        let constraints = json!([{"type": "odd", "cells": [cell(0, 0)]}]);
        let code = code_of(&server, json!({"text": text, "regions": regions, "constraints": constraints}));
        let on_screen = server.get(&format!("/v1/puzzles/{}", code.as_str().unwrap())).ok()["grid_rule"].take();
        let on_screen = on_screen.as_str().unwrap();
        let Some(pdf) = Pdf::of(&server, json!({"sections": [{"puzzle_codes": [code]}]})) else { return };
        let page = &pdf.pages()[0];
        assert!(
            on_screen.contains(rule) && page.contains(&on_screen.replace(' ', "")) && !page.contains("box"),
            "{page}"
        );
    }
}

#[test]
fn a_mix_gets_an_example_of_its_own_kinds_and_small_solutions_keep_their_page_numbers() {
    let server = TestServer::start(&[]);
    let sections = json!([{"kinds": ["arrow", "renban"], "count": 1}, {"size": 4, "count": 12}]);
    let request = json!({"sections": sections, "introduction": "Hola.", "paper": "a5", "per_page": 1});
    let Some(pdf) = Pdf::of(&server.with("Accept-Language", "es"), request) else { return };
    let text = pdf.pages().concat();
    assert!(text.starts_with("Sudoku") && text.contains("Unaseriedetresnúmeros") && !text.contains("termómetro"));
    assert!(text.matches("página").count() == 13 && !text.contains('…'), "{text}");
}
