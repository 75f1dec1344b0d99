//! Files that must not load, and what their messages say.

use crate::{Scratch, english, load, load_with};
use perceptron_lab::*;

#[track_caller]
fn assert_says(result: std::result::Result<CsvTable, CsvError>, expected: &str) {
    let error = result.unwrap_err();
    assert!(english(&error).contains(expected), "{error}");
    assert_ne!(error.message().get(Lang::Ko), error.to_string());
}

#[test]
fn lines_count_as_in_an_editor() {
    for end in ["\n", "\r\n", "\r"] {
        let lines = [
            "Title",
            "",
            "\"x",
            "(cm)\",y,c",
            "1,2,a",
            "",
            ",,",
            "",
            "3,,b",
            "4,5,b",
        ];
        assert_says(
            load(&lines.join(end)),
            "Line 9, column 2 \"y\": the cell is empty",
        );
    }
}

#[test]
fn byte_order_marks_hide_neither_a_line_nor_a_quote() {
    // Two tools in turn may each add one.
    for marks in ["\u{feff}", "\u{feff}\u{feff}"] {
        assert_says(load(&format!("{marks}\nx,a\n1,a\n2,b")), "Line 2, column 1");
        let table = load(&format!("{marks}\"1,5\",a\n2,b")).unwrap();
        assert_eq!(table.data.rows(), [[1.5], [2.0]]);
    }
}

#[test]
fn a_bad_cell_is_named() {
    for cell in [
        "NaN",
        "inf",
        "1e999",
        "abc",
        "1.2.3",
        "12 34",
        "1 234e5",
        "1 234.567.890",
        "5%",
        "2024-01-01",
    ] {
        let expected = format!("Line 3, column 2 \"y\", value \"{cell}\"");
        assert_says(load(&format!("x,y,c\n1,2,a\n3,{cell},b\n")), &expected);
    }
    assert_says(load("x,y,c\n1,2,a\n3,4\n5,6,b\n"), "Line 3, column 3");
    assert_says(load("x,y,c\n1,2,a\n3,4,5,b\n5,6,b\n"), "Line 3, column 4");
}

#[test]
fn a_faulty_first_row_is_never_taken_for_a_header_or_a_title() {
    for first in [
        "2x,5,a", "2x,5y,a", "2,5", "2", ",,a", "NA,NA,NA", "2;5;a", "2 5 a",
    ] {
        let rows = format!("{first}\n1,2,a\n3,4,b\n5,6,b\n");
        assert_says(load(&rows), "Line 1, column");
        assert_says(load(&format!("x,y,c\n{rows}")), "Line 2, column");
    }
    assert_says(
        load(&format!("2x,a\n{}1,a\n", "3,b\n".repeat(300))),
        "Line 1, column 1",
    );
    assert_says(load("2,5,aa\n1,2,a\n3,4,b\n"), "\"aa\" (1 row)");
}

#[test]
fn a_mark_that_nothing_settles_is_not_guessed() {
    for text in [
        "7;a\n1,234;b\n",
        "7\ta\n1.234\tb\n",
        "7,a\n\"1,234\",b\n",
        "1,5;a\n1.234;b\n2.5;b\n",
    ] {
        assert!(
            matches!(load(text), Err(CsvError::AmbiguousNumber(cell)) if cell.line == 2),
            "{text}"
        );
    }
    assert_says(
        load_with("1,a\n2,b", |csv| csv.decimal_mark(';')),
        "must be '.' or ','",
    );
}

#[test]
fn an_open_quote_cannot_swallow_rows() {
    let load = |note| {
        let text = format!("x,c,note\n1,a,ok\n2,b,{note}\n3,a,ok\n4,b,ok\n");
        load_with(&text, |csv| csv.label("c").features(&["x"]))
    };
    assert_says(load("\"oops"), "Line 3: a quote");
    assert_eq!(load("\"two\nlines\"").unwrap().data.row_count(), 4);
}

#[test]
fn trouble_with_classes_lists_the_classes_found() {
    let (text, found) = (
        "1,oak\n2,elm\n3,ash\n4,ash\n",
        "\"oak\" (1 row), \"elm\" (1 row), \"ash\" (2 rows)",
    );
    assert_says(load(text), found);
    assert_says(load_with(text, |csv| csv.classes("oak", "fir")), found);
    assert_says(load_with(text, |csv| csv.classes("oak", "oak")), "twice");
    assert_says(load("1,oak\n2,oak\n"), "only one class: \"oak\" (2 rows)");
    let measurements: String = (0..2000).map(|row| format!("1,{row}\n")).collect();
    assert_says(load(&measurements), "over 1000 different values");
}

#[test]
fn trouble_with_columns_says_what_to_choose() {
    let text = "x,x,c\n1,2,a\n3,4,b\n";
    for label in ["z", "0", "4", ""] {
        assert_says(
            load_with(text, |csv| csv.label(label)),
            "1 \"x\", 2 \"x\", 3 \"c\"",
        );
    }
    assert_says(
        load_with(text, |csv| csv.features(&["x"])),
        "Choose by number",
    );
    assert_says(load_with(text, |csv| csv.features(&["1", "c"])), "twice");
    assert_says(load_with(text, |csv| csv.features(&[])), "empty");
}

#[test]
fn what_is_not_a_table_is_refused() {
    for text in ["", "\n\n", "x,y,c\n", "1 2 a\n3 4 b\n"] {
        assert_eq!(load(text), Err(CsvError::NoTable), "{text}");
    }
    assert_eq!(load("PK\x03\x04\0\0"), Err(CsvError::NotText));
    assert_says(Csv::new("tests/nothing.csv").load(), "nothing.csv");
    assert_says(Csv::new("tests").load(), "no file");
}

#[test]
fn files_past_a_limit_are_refused() {
    let file = Scratch::new("");
    let handle = std::fs::File::create(&file.0).unwrap();
    handle.set_len(Csv::MAX_BYTES as u64 + 1).unwrap();
    assert_says(Csv::new(&file.0).load(), "`bytes`");
    for end in ["\n", "\r\n", "\r"] {
        assert_says(load(&end.repeat(Csv::MAX_LINES + 1)), "`lines`");
    }
    assert_says(load(&"1,".repeat(Csv::MAX_COLUMNS + 1)), "`columns`");
    let long = format!("1,a\r\n{}\r\n2,b", "x".repeat(Csv::MAX_LINE_BYTES + 1));
    assert_says(load(&long), "`bytes in a line` comes to 10000001");
    let wide = "1,".repeat(1000) + &"\n".repeat(100_000);
    assert_says(load(&wide), "`lines × features`");
}

#[test]
fn no_jumble_of_characters_panics() {
    use rand::RngExt;
    let pieces = [
        "1", "234", ",", ",", ";", "\t", ".", "\n", "\n", "\r", "\"", " ", "가", "a", "−",
        "\u{feff}",
    ];
    let mut loaded = 0;
    for seed in 0..3000 {
        let mut random = crate::random(seed);
        let text: String = (0..seed % 16)
            .map(|_| pieces[random.random_range(0..pieces.len())])
            .collect();
        let result = load(&format!(
            "{text}\n1,a\n2,b\n{}",
            text.repeat(seed as usize % 2)
        ));
        assert!(result.render(Lang::Ko).is_ok(), "{text:?}");
        loaded += usize::from(result.is_ok());
    }
    assert!(loaded > 100);
}
