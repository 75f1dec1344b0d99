//! A learner's waiting: each lesson in the course's kernel and in a stock one.

use crate::support::kernel::Kernel;
use crate::support::{Site, code_cells};
use crate::{compare, first_run, kernel_megabytes, median, peers_python};
use std::path::Path;

const PYTHON_CHART: &str = "import numpy as np, matplotlib.pyplot as plt
from sklearn.linear_model import Perceptron
x, y = np.array([[0, 0], [0, 1], [1, 0], [1, 1]]), np.array([0, 0, 0, 1])
for label in (0, 1): plt.scatter(*x[y == label].T, label=str(label))
plt.legend(); plt.show()";

type Figure = fn(&Run) -> f64;

/// One Restart and Run All, in seconds.
struct Run {
    start: f64,
    cells: Vec<f64>,
    ready_to_chart: f64,
    edit_and_check: f64,
    megabytes: f64,
}

impl Run {
    fn of(mut kernel: Kernel, lesson: &Path) -> Run {
        let sources = code_cells(lesson);
        // A stock kernel lists what it compiles, on stderr.
        let mut ran = vec![kernel.attempt(&sources[0].0)];
        ran.extend(sources[1..].iter().map(|(source, _)| kernel.run(source)));
        let chart = ran
            .iter()
            .position(|cell| cell.html.contains("<img") || cell.html.contains("<svg"))
            .unwrap();
        let cells: Vec<f64> = ran.iter().map(|cell| cell.seconds).collect();
        let exercises = sources
            .iter()
            .filter(|(source, tags)| tags[0] == "exercise" && source.contains("fn "));
        let edit_and_check = median(exercises.map(|(source, _)| {
            let edited = source.replacen("{\n", "{\n    std::hint::black_box(1);\n", 1);
            kernel.run(&edited).seconds
        }));
        let (start, megabytes) = (kernel.start_seconds, kernel_megabytes(kernel.pid));
        Run {
            start,
            ready_to_chart: cells[..=chart].iter().sum(),
            cells,
            edit_and_check,
            megabytes,
        }
    }

    fn launch_to_chart(&self) -> f64 {
        self.start + self.ready_to_chart
    }

    fn all(&self) -> f64 {
        self.start + self.cells.iter().sum::<f64>()
    }

    fn median_cell(&self) -> f64 {
        median(self.cells.clone())
    }
}

pub fn measure(site: &Site) {
    let (evcxr, lessons) = (first_run::stock_evcxr(), site.lessons("en"));
    let course_run = |lesson: &Path| Run::of(Kernel::for_notebook(site, lesson), lesson);

    // Set-up leaves no build folders, so the first kernel makes its own, as does one beside it.
    std::fs::remove_dir_all(site.tools.join("builds")).ok();
    let first = course_run(&lessons[0]);
    let open = Kernel::for_notebook(site, &lessons[1]);
    let beside = course_run(&lessons[0]);
    drop(open);

    let both = |lesson: &Path| {
        let empty = tempfile::TempDir::new().unwrap();
        (
            course_run(lesson),
            Run::of(Kernel::stock(site, &evcxr, lesson, empty.path()), lesson),
        )
    };
    let runs: Vec<(Run, Run)> = lessons.iter().map(|lesson| both(lesson)).collect();
    let typical = |figure: Figure| {
        (
            median(runs.iter().map(|run| figure(&run.0))),
            median(runs.iter().map(|run| figure(&run.1))),
        )
    };
    let figures: [(&str, Figure, &str); 5] = [
        ("kernel launch to first chart", Run::launch_to_chart, "s"),
        ("kernel ready to first chart", |run| run.ready_to_chart, "s"),
        ("the median cell", Run::median_cell, "s"),
        (
            "an edited exercise with its check",
            |run| run.edit_and_check,
            "s",
        ),
        ("a kernel's peak memory", |run| run.megabytes, "MB"),
    ];
    for (what, figure, unit) in figures {
        let (ours, stock) = typical(figure);
        compare(what, ours, stock, unit);
    }
    for (what, run) in [
        ("the first notebook after `setup`", first),
        ("a second notebook beside it", beside),
    ] {
        compare(
            &format!("launch to first chart, {what}"),
            run.launch_to_chart(),
            runs[0].1.launch_to_chart(),
            "s",
        );
    }

    let python = peers_python();
    let in_python = (0..5).map(|_| {
        let mut driver = Kernel::driver(&python);
        let mut kernel = Kernel::start(driver.arg(&python).args([
            "-m",
            "ipykernel_launcher",
            "-f",
            "{connection_file}",
        ]));
        (kernel.start_seconds, kernel.attempt(PYTHON_CHART).seconds)
    });
    let in_python: Vec<(f64, f64)> = in_python.collect();
    let (ready, launch) = (
        typical(|run| run.ready_to_chart).0,
        typical(Run::launch_to_chart).0,
    );
    compare(
        "kernel ready to first chart, against Python",
        ready,
        median(in_python.iter().map(|run| run.1)),
        "s",
    );
    compare(
        "kernel launch to first chart, against Python",
        launch,
        median(in_python.iter().map(|run| run.0 + run.1)),
        "s",
    );

    for (lesson, (ours, stock)) in lessons.iter().zip(&runs) {
        let lesson = lesson.file_stem().unwrap().display();
        let slowest = ours.cells.iter().copied().fold(0.0, f64::max) / ours.median_cell();
        let what = format!(
            "Restart and Run All, {lesson} (start {:.1} s; {} cells, the slowest {slowest:.1} × the median)",
            ours.start,
            ours.cells.len()
        );
        compare(&what, ours.all(), stock.all(), "s");
    }
    let trains_by_hand = |(source, _): &(String, _)| source.contains("= train(start,");
    let cell = code_cells(&lessons[4])
        .iter()
        .position(trains_by_hand)
        .unwrap();
    let (ours, stock) = (runs[4].0.cells[cell], runs[4].1.cells[cell]);
    compare("lesson 4's own network, 10,000 epochs", ours, stock, "s");
    compare(
        "own-data: a stock kernel's first cell, without and with it",
        typical(|run| run.cells[0]).1,
        runs[6].1.cells[0],
        "s",
    );
}
