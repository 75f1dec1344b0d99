//! What can be wrong with a file, and how to mend it.

use super::table::{ClassCount, CsvCell, CsvColumn, list_classes};
use crate::error::Error;
use crate::language::{Lang, Text, error_in_words, text};
use crate::own_data::words::{listed, shorten};
use std::path::PathBuf;

/// Why a file did not load.
#[derive(Clone, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's text explains its fields")]
pub enum CsvError {
    /// There is no file at this path.
    NoFile { path: PathBuf },
    /// The system would not read the file.
    Unreadable { path: PathBuf, cause: String },
    /// The file is not text, or mixes encodings.
    NotText,
    /// No row has a number and a label.
    NoTable,
    /// A chosen column is not in the file.
    UnknownColumn {
        wanted: String,
        found: Vec<CsvColumn>,
    },
    /// Several columns have the chosen name.
    SharedName { name: String },
    /// A feature or a label is empty.
    Missing(CsvCell),
    /// A feature is not a finite number.
    NotANumber(CsvCell),
    /// The first row could be a header, or data with a typo.
    HeaderOrData(CsvCell),
    /// Nothing shows whether a mark is decimal or stands between thousands.
    AmbiguousNumber(CsvCell),
    /// The chosen decimal mark is neither `.` nor `,`.
    DecimalMark { mark: char },
    /// A row has a value outside the table's columns.
    ExtraCell { line: usize, column: usize },
    /// A quote that is not closed has swallowed other rows.
    OpenQuote { line: usize },
    /// A chosen class is not in the label column.
    UnknownClass {
        wanted: String,
        found: Vec<ClassCount>,
    },
    /// The label column has one class, or more than two with none chosen.
    NotTwoClasses { found: Vec<ClassCount> },
    /// The label column has too many different values to be classes.
    NotClasses { example: String, limit: usize },
    /// A limit is passed, or a choice is empty or repeated.
    Invalid(Error),
}

impl CsvError {
    /// What went wrong and what to change.
    pub fn message(&self) -> Text {
        match self {
            CsvError::NoFile { path } => {
                let path = path.display();
                text!(
                    "There is no file at {path}. Check its name and folder.",
                    "파일을 찾을 수 없습니다: {path}. 파일 이름과 폴더를 확인해 주세요."
                )
            }
            CsvError::Unreadable { path, cause } => {
                let path = path.display();
                text!(
                    "Cannot read {path}: {cause}. If another program has it open, close that.",
                    "파일을 읽을 수 없습니다: {path} ({cause}). 다른 프로그램에서 열어 두었다면 닫아 주세요."
                )
            }
            CsvError::NotText => text!(
                "This file is not plain text in one encoding. In your spreadsheet, save it as \"CSV UTF-8\".",
                "텍스트 파일이 아니거나 인코딩이 섞여 있습니다. 스프레드시트에서 \"CSV UTF-8\" 형식으로 저장해 주세요."
            ),
            CsvError::NoTable => text!(
                "No rows of data were found. Each row needs at least one number and a label, with commas, semicolons or tabs between them.",
                "데이터 행을 찾지 못했습니다. 행마다 수 하나 이상과 정답을 쉼표, 세미콜론 또는 탭으로 구분해 적어 주세요."
            ),
            CsvError::UnknownColumn { wanted, found } => {
                let found = listed(found);
                text!(
                    "There is no column \"{wanted}\". Choose by name or by number from these: {found}.",
                    "\"{wanted}\" 열이 없습니다. 다음 열 가운데에서 이름이나 번호로 골라 주세요: {found}."
                )
            }
            CsvError::SharedName { name } => text!(
                "Several columns are named \"{name}\". Choose by number instead.",
                "\"{name}\" 열이 여러 개입니다. 이름 대신 번호로 골라 주세요."
            ),
            CsvError::Missing(cell) => cell.saying(text!(
                "the cell is empty. Fill it in, or delete the row.",
                "칸이 비어 있습니다. 값을 채우거나 그 행을 지워 주세요."
            )),
            CsvError::NotANumber(cell) => cell.saying(text!(
                "this is not a finite number. Correct it. If the whole column is text, make it the `label` or choose `features` without it.",
                "유한한 수가 아닙니다. 값을 고쳐 주세요. 열 전체가 글자라면 `label` 옵션으로 정답 열로 정하거나 `features` 옵션으로 특성에서 빼 주세요."
            )),
            CsvError::HeaderOrData(cell) => cell.saying(text!(
                "this is not a number, yet the line looks like data. Correct it, or choose `features` without this column. If the line is the header, choose `label` by its name; if it is a title, delete it.",
                "데이터 행으로 보이는데 이 값은 수가 아닙니다. 값을 고치거나 `features` 옵션으로 이 열을 빼 주세요. 이 줄이 머리글이면 `label` 옵션에 정답 열의 이름을 적고, 제목이면 지워 주세요."
            )),
            CsvError::AmbiguousNumber(cell) => cell.saying(text!(
                "the file does not show whether this mark is decimal or stands between thousands. Set `decimal_mark` to '.' or ','.",
                "이 기호가 소수점인지 천 단위 구분 기호인지 파일만으로는 알 수 없습니다. `decimal_mark` 옵션으로 소수점 기호('.' 또는 ',')를 정해 주세요."
            )),
            CsvError::DecimalMark { mark } => text!(
                "`decimal_mark` is {mark:?}, but it must be '.' or ','.",
                "`decimal_mark` 값은 '.' 또는 ','여야 하는데 {mark:?}입니다."
            ),
            CsvError::ExtraCell { line, column } => text!(
                "Line {line}, column {column}: this value is outside the table's columns. Name the column in the header, or put quotes round a cell that holds a comma.",
                "{line}번째 줄, 열 {column}: 표의 열 바깥에 값이 있습니다. 머리글에 열 이름을 적거나, 쉼표가 들어 있는 칸을 큰따옴표로 감싸 주세요."
            ),
            CsvError::OpenQuote { line } => text!(
                "Line {line}: a quote (\") opens a cell that takes in the rows below. Close it or remove it.",
                "{line}번째 줄: 큰따옴표(\")가 닫히지 않아 아래 행까지 한 칸으로 읽힙니다. 따옴표를 닫거나 지워 주세요."
            ),
            CsvError::UnknownClass { wanted, found } => {
                let [en, ko] = list_classes(found);
                text!(
                    "No row has the class \"{wanted}\". The classes found: {en}.",
                    "\"{wanted}\" 클래스인 행이 없습니다. 파일에 있는 클래스: {ko}."
                )
            }
            CsvError::NotTwoClasses { found } => match (found.len(), list_classes(found)) {
                (1, [en, ko]) => text!(
                    "The label column has only one class: {en}. Add rows of a second, or choose another column with `label`.",
                    "정답 열에 클래스가 하나뿐입니다: {ko}. 다른 클래스의 행을 추가하거나 `label` 옵션으로 다른 열을 골라 주세요."
                ),
                (count, [en, ko]) => text!(
                    "The label column has {count} classes: {en}. Correct any typo, choose two with `classes`, or choose another column with `label`.",
                    "정답 열에 클래스가 {count}개 있습니다: {ko}. 오타가 있으면 고치고, 아니면 `classes` 옵션으로 두 개를 고르거나 `label` 옵션으로 다른 열을 골라 주세요."
                ),
            },
            CsvError::NotClasses { example, limit } => {
                let example = shorten(example);
                text!(
                    "The label column has over {limit} different values, such as \"{example}\". Choose the column of classes with `label`.",
                    "정답 열에 서로 다른 값이 {limit}개 넘게 있습니다(예: \"{example}\"). `label` 옵션으로 클래스가 적힌 열을 골라 주세요."
                )
            }
            CsvError::Invalid(error) => error.message(),
        }
    }
}

impl CsvCell {
    fn saying(&self, complaint: Text) -> Text {
        let CsvCell { line, column, .. } = self;
        let [en, ko] = [Lang::En, Lang::Ko].map(|lang| complaint.get(lang));
        match shorten(&self.text).as_str() {
            "" => text!(
                "Line {line}, column {column}: {en}",
                "{line}번째 줄, 열 {column}: {ko}"
            ),
            value => text!(
                "Line {line}, column {column}, value \"{value}\": {en}",
                "{line}번째 줄, 열 {column}, 값 \"{value}\": {ko}"
            ),
        }
    }
}

impl From<Error> for CsvError {
    fn from(error: Error) -> CsvError {
        CsvError::Invalid(error)
    }
}

error_in_words!(CsvError);
