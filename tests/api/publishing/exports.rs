use crate::common::EXAMPLE;
use crate::harness::*;

#[test]
fn an_export_is_imported_as_the_same_puzzle_or_names_the_formats_that_can_hold_it() {
    let server = TestServer::start(&[]);
    let code = server.code_of("diagonal", EXAMPLE);
    let export = |format: &str| server.get(&format!("/v1/puzzles/{code}/export?format={format}"));
    for format in ["ipuz", "fpuzzles", "SudokuPad", "text"] {
        let back = server.send("POST", "/v1/puzzles/import", export(format).bytes).ok();
        assert_eq!((back["items"].as_array().unwrap().len(), &back["items"][0]["puzzle"]["code"]), (1, &json!(code)));
    }
    assert!(
        export("text").text.starts_with("Variant: diagonal\n+-------+-------+-------+\n| 8 5 . | . 6 3 | 1 2 9 |\n")
    );
    assert!(export("sdk").invalid("format").ends_with("These can: ipuz, fpuzzles, sudokupad, text."));
    assert!(export("doc").invalid("format").contains("opensudoku"));
    server.get(&format!("/v1/puzzles/{code}/export")).invalid("format");
}

#[test]
fn convert_writes_whole_files_and_reports_what_it_cannot_write() {
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("puzzles").display().to_string();
    let lines = output_of(&["generate", "--count", "3"]);
    for format in ["sdk", "opensudoku", "ipuz", "fpuzzles", "sudokupad", "text"] {
        std::fs::write(&path, &lines).unwrap();
        std::fs::write(&path, output_of(&["convert", "--to", format, &path])).unwrap();
        assert_eq!(output_of(&["convert", "--to", "line", &path]), lines, "{format}");
    }
    std::fs::write(&path, output_of(&["generate", "--variant", "killer"]) + &lines).unwrap();
    let output = ninefold().args(["convert", "--to", "line", &path]).output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && output.stdout == lines.as_bytes(), "{complaint}");
    assert!(complaint.contains("line 1: The format line cannot hold") && complaint.contains("1 of 4"), "{complaint}");
}
