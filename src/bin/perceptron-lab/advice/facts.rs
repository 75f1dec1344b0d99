//! What the compiler cannot know about an error, as lines of text for the table of slips to match.

use super::Situation;
use super::history::Variable;
use super::place::Place;
use crate::bundle;
use crate::lesson::{Kind, Lang, Lesson, notebook};
use crate::syntax::{self, items};
use std::sync::LazyLock;

impl Situation<'_> {
    /// Facts about the name that the error marks.
    pub(super) fn facts(&self, place: &Place) -> String {
        let name = place.parts()[1].trim_start_matches('&');
        let name = name.split([':', '(', '.']).next().unwrap_or_default();
        let variable = self.history.variables.get(name).copied();
        let is_made_here = makes(place.cell, name);
        let item = items::ranges(place.cell)
            .into_iter()
            .find(|item| item.contains(&place.range.start));
        let (is_in_function, above) = (item.is_some(), self.cells_above());
        let is_above = |is: fn(&str, &str) -> bool| above.iter().any(|cell| is(cell, name));
        let defines = |cell: &str, name: &str| syntax::defined(cell).contains(&name);
        let is_outer = variable == Some(Variable::Made) || is_made_here;
        let facts = [
            ("in a function", is_in_function),
            (
                "a variable outside the function",
                is_in_function && is_outer,
            ),
            ("made further down", !is_in_function && is_made_here),
            (
                "lost in a stop",
                !is_in_function && variable == Some(Variable::Lost),
            ),
            (
                "made earlier",
                !is_in_function && variable == Some(Variable::Made),
            ),
            (
                "its cell failed",
                self.history.is_outdated(name)
                    || !is_in_function && !is_made_here && variable == Some(Variable::CellFailed),
            ),
            (
                "its cell was not run",
                is_above(defines) || !is_in_function && is_above(makes),
            ),
            (
                "the first cell was not run",
                !self.history.has_imported_the_crate && is_of_the_crate(name),
            ),
        ];
        let mut lines: Vec<String> = facts
            .iter()
            .filter(|fact| fact.1)
            .map(|fact| fact.0.into())
            .collect();
        lines.extend(starter_signature(name).map(|own| format!("the starter is `{own}`")));
        let is_skipped = |own: &&str| {
            !self.history.knows(own)
                && above.iter().any(|cell| defines(cell, own))
                && !defines(place.cell, own)
        };
        let skipped = syntax::mentioned(place.cell).into_iter().find(is_skipped);
        lines.extend(skipped.map(|own| format!("the cell that defines `{own}` was not run")));
        lines.extend(item.and_then(|item| last_value(place, item.end)));
        lines.push(format!("the line is {}", place.parts().concat()));
        lines.iter().map(|line| format!("\nfact: {line}")).collect()
    }

    /// As last saved. Where the front end does not say which cell this is, all the others.
    fn cells_above(&self) -> Vec<String> {
        let cells = notebook::code_cells(&self.notebook);
        let above = cells.take_while(|cell| self.cell.id.is_none_or(|id| cell["id"] != id));
        above
            .map(notebook::source)
            .filter(|source| source != self.cell.code)
            .collect()
    }
}

/// A lone number or name that ends the function, below the error.
fn last_value(error: &Place, item_end: usize) -> Option<String> {
    let [.., before, last, _] = syntax::tokens(&error.cell[..item_end])[..] else {
        return None;
    };
    let line = Place {
        cell: error.cell,
        range: last.range(),
    }
    .line();
    let is_lone = ["}", ";"].contains(&before.text) && !last.closes() && line > error.line();
    is_lone.then(|| format!("the function ends with `{}` on line {line}", last.text))
}

fn makes(cell: &str, name: &str) -> bool {
    syntax::variables(cell).iter().any(|own| own.text == name)
}

fn is_of_the_crate(name: &str) -> bool {
    let headings =
        ["fn", "struct", "enum", "mod", "trait", "const"].map(|kind| format!("pub {kind} {name}"));
    let declares = |line: &str| {
        let mut rests = headings
            .iter()
            .flat_map(|heading| line.strip_prefix(heading));
        rests.any(|rest| rest.starts_with([' ', '(', '<', ';', ':']))
    };
    let mut sources = bundle::under("src/").into_values();
    sources.any(|source| String::from_utf8_lossy(&source).lines().any(declares))
}

/// The first line of the exercise whose answer has this name.
fn starter_signature(name: &str) -> Option<String> {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| Lesson::bundled().unwrap_or_default());
    let cells = LESSONS.iter().flat_map(|lesson| &lesson.cells);
    let mut exercises = cells.filter(|cell| cell.kind == Kind::Exercise);
    exercises.find_map(|exercise| {
        let starter = exercise.variant(Lang::En, false);
        let heading = starter[starter.find(&format!("fn {name}("))?..]
            .split('{')
            .next()?;
        let one_line = heading.split_whitespace().collect::<Vec<_>>().join(" ");
        Some(one_line.replace("( ", "(").replace(", )", ")"))
    })
}
