//! Books, read back with qpdf, Poppler and ZBar.

use std::process::Command;

use tempfile::TempDir;

use crate::common::say_skipped;
use crate::harness::*;

struct Pdf(TempDir);

impl Pdf {
    /// `None` without the tools.
    fn new(bytes: &[u8]) -> Option<Self> {
        if std::env::var_os("TEST_TOOLS").is_none() {
            say_skipped("reading books; scripts/test installs qpdf, Poppler and ZBar");
            return None;
        }
        let pdf = Self(TempDir::new().unwrap());
        std::fs::write(pdf.0.path().join("book.pdf"), bytes).unwrap();
        pdf.run("qpdf --check book.pdf");
        let fonts = pdf.run("pdffonts book.pdf");
        assert!(fonts.lines().count() > 2 && fonts.lines().skip(2).all(|font| font.contains("yes yes yes")), "{fonts}");
        Some(pdf)
    }

    fn of(server: &Client, request: Value) -> Option<Self> {
        let answer = server.post("/v1/books", request);
        assert_eq!(answer.header("content-type"), Some("application/pdf"), "{answer:?}");
        Self::new(&answer.bytes)
    }

    fn run(&self, line: &str) -> String {
        let mut words = line.split(' ');
        let output = Command::new(words.next().unwrap()).args(words).current_dir(&self.0).output().unwrap();
        assert!(output.status.success(), "{line}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Each page's text in the order in which it was drawn, without white space.
    fn pages(&self) -> Vec<String> {
        self.run("pdftotext -raw book.pdf -")
            .split_terminator('\u{c}')
            .map(|page| page.split_whitespace().collect())
            .collect()
    }

    fn attachment(&self, name: &str) -> String {
        self.run(&format!("qpdf --show-attachment={name} book.pdf"))
    }

    fn puzzles(&self, server: &Client) -> Vec<Value> {
        self.attachment("puzzles.txt").lines().map(|code| server.get(&format!("/v1/puzzles/{code}")).ok()).collect()
    }
}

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
    ] {
        let sections = json!([{"difficulty": "hard", "count": 7}, {"size": 16, "count": 1}]);
        let Some(pdf) = Pdf::of(&server, json!({"sections": sections, "paper": paper, "per_page": per_page})) else {
            return;
        };
        assert!(pdf.run("pdfinfo book.pdf").contains(size));
        let (pages, puzzles) = (pdf.pages(), pdf.puzzles(&server));
        let of_solutions = pages[pages.iter().position(|page| page.starts_with("Solutions")).unwrap()..].concat();
        assert_eq!(puzzles.len(), 8);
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
    assert_eq!((pages.len(), &pages[0]), (3, &title));
    assert!(pages[1].starts_with(&format!("{title}{heading}FülledasGitter")) && pages[1].contains("gepunktetenLinie"));
    assert!(pages[2].contains("hohleLinie") && pages[2].ends_with('3'));
    let outline: Value = serde_json::from_str(&pdf.run("qpdf --json --json-key=outlines book.pdf")).unwrap();
    has(&outline["outlines"][1], json!({"title": "Renban · Leicht", "destpageposfrom1": 3}));
    pdf.run("pdftoppm -r 40 -f 2 -l 2 book.pdf page");
    let picture = std::fs::read(pdf.0.path().join("page-2.ppm")).unwrap();
    assert!(picture.rchunks_exact(3).take(150_000).all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2]));
}

#[test]
fn qr_codes_lead_to_their_puzzles_and_the_attachments_make_the_book_again() {
    let server = TestServer::start(&[]);
    let sections = json!([{"title": "Cages", "variant": "killer", "count": 2}, {"variant": "mixed", "count": 2}]);
    let request =
        json!({"sections": sections, "paper": "a5", "per_page": 2, "play_url": "https://example.com/?puzzle="});
    let Some(pdf) = Pdf::of(&server, request) else { return };
    pdf.run("pdftoppm -r 300 -gray -l 2 book.pdf page");
    let scanned = pdf.run("zbarimg --quiet --raw --nodbus page-1.pgm page-2.pgm");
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
    let one = json!([{"count": 1}]);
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
    let code = |author: &str| {
        let puzzle = json!({"text": "12.43.122.43432.", "title": "The Initials", "author": author});
        server.post("/v1/puzzles/solve", puzzle).ok()["puzzle"]["code"].take()
    };
    for (author, caption) in [("Zoë", "TheInitials–Zoë"), ("数独", "TheInitials")] {
        let Some(pdf) = Pdf::of(&server, json!({"sections": [{"puzzle_codes": [code(author)]}]})) else { return };
        assert!(pdf.pages()[0].contains(caption), "{:?}", pdf.pages());
    }
}
