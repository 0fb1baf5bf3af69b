//! Reads a PDF with qpdf and Poppler.

use std::process::Command;

use tempfile::TempDir;

use crate::common::say_skipped;
use crate::harness::*;

pub struct Pdf(pub TempDir);

impl Pdf {
    /// `None` without the tools.
    pub fn new(bytes: &[u8]) -> Option<Self> {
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

    pub fn of(server: &Client, request: Value) -> Option<Self> {
        let answer = server.post("/v1/books", request);
        assert_eq!(answer.header("content-type"), Some("application/pdf"), "{answer:?}");
        Self::new(&answer.bytes)
    }

    pub fn run(&self, line: &str) -> String {
        let mut words = line.split(' ');
        let output = Command::new(words.next().unwrap()).args(words).current_dir(&self.0).output().unwrap();
        assert!(output.status.success(), "{line}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Each page's text in the order in which it was drawn, without white space.
    pub fn pages(&self) -> Vec<String> {
        self.run("pdftotext -raw book.pdf -")
            .split_terminator('\u{c}')
            .map(|page| page.split_whitespace().collect())
            .collect()
    }

    pub fn attachment(&self, name: &str) -> String {
        self.run(&format!("qpdf --show-attachment={name} book.pdf"))
    }

    pub fn puzzles(&self, server: &Client) -> Vec<Value> {
        self.attachment("puzzles.txt").lines().map(|code| server.get(&format!("/v1/puzzles/{code}")).ok()).collect()
    }

    /// The size of the smallest text and the width of the thinnest line, in points on the page.
    pub fn smallest_text_and_line(&self) -> [f32; 2] {
        self.run("qpdf --qdf book.pdf plain.pdf");
        let file = String::from_utf8_lossy(&std::fs::read(self.0.path().join("plain.pdf")).unwrap()).into_owned();
        let [mut text, mut line] = [f32::INFINITY; 2];
        for page in file.split("%% Contents for page").skip(1) {
            let words: Vec<&str> = page.split("endstream").next().unwrap().split_whitespace().collect();
            let (mut scale, mut width, mut saved) = (1.0, 1.0, Vec::new());
            for (index, &operator) in words.iter().enumerate() {
                let operand = |back: usize| words[index - back].parse::<f32>().unwrap().abs();
                match operator {
                    "q" => saved.push((scale, width)),
                    "Q" => (scale, width) = saved.pop().unwrap(),
                    "cm" => scale *= operand(6).min(operand(3)),
                    "Tm" => assert_eq!([operand(6), operand(3)], [1.0; 2]),
                    "w" => width = operand(1),
                    "Tf" => text = text.min(scale * operand(1)),
                    "S" | "s" | "B" | "b" => line = line.min(scale * width),
                    _ => {}
                }
            }
        }
        assert!(text.is_finite() && line.is_finite());
        [text, line]
    }
}
