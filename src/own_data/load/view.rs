//! Showing what was understood of a file.

use super::error::CsvError;
use super::table::{CsvTable, list_classes};
use crate::error::Result;
use crate::language::{Lang, Text, text};
use crate::own_data::words::{listed, shorten};
use crate::view::output::{Output, View, problem};
use crate::view::table::{Table, TableCell};

impl View for CsvTable {
    fn render(&self, lang: Lang) -> Result<Output> {
        let mut table = Table::new(&[text!("what was read", "읽은 내용"), Text::default()]);
        let mut fact = |name: Text, value: &dyn TableCell| table.push(&[&name, value]);
        fact(text!("rows", "행"), &self.data.row_count());
        fact(text!("features", "특성"), &self.features.len());
        fact(text!("feature columns", "특성 열"), &listed(&self.features));
        fact(text!("label column", "정답 열"), &self.label.to_string());
        for (label, class) in self.classes.iter().enumerate() {
            let [en, ko] = list_classes(std::slice::from_ref(class));
            fact(text!("label {label}", "정답 {label}"), &Text::new(en, ko));
        }
        let header = match self.header_line {
            Some(line) => text!("line {line}", "{line}번째 줄"),
            None => text!("none", "없음"),
        };
        fact(text!("header", "머리글"), &header);
        let delimiter = match self.delimiter {
            ',' => text!("comma", "쉼표"),
            ';' => text!("semicolon", "세미콜론"),
            '\t' => text!("tab", "탭"),
            other => other.to_string().into(),
        };
        fact(text!("delimiter", "구분 기호"), &delimiter);

        for (line, title) in &self.titles {
            let name = text!("title skipped (line {line})", "건너뛴 제목({line}번째 줄)");
            fact(name, &shorten(title));
        }
        if !self.unused.is_empty() {
            let unused = listed(&self.unused);
            fact(text!("columns not used", "쓰지 않은 열"), &unused);
        }
        if !self.left_out.is_empty() {
            let rows: usize = self.left_out.iter().map(|class| class.rows).sum();
            let [en, ko] = list_classes(&self.left_out);
            let others = text!("{rows} in all, from {en}", "{ko}, 모두 {rows}행");
            fact(text!("left out", "제외한 클래스"), &others);
        }
        table.max_rows(usize::MAX).render(lang)
    }
}

impl View for CsvError {
    fn render(&self, lang: Lang) -> Result<Output> {
        Ok(problem(self.message().get(lang)))
    }
}
