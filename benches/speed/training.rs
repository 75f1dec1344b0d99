//! The crate beside scikit-learn, matplotlib and pandas, from a release build and from a cell.

use crate::support::kernel::Kernel;
use crate::support::{CHECKOUT, Site, code_cells, scratch, succeed};
use crate::tables::{STYLES, noisy, save, save_as};
use crate::workloads::{seconds, workload};
use crate::{compare, median, peers_python};
use perceptron_lab::{Csv, Gate, Perceptron, moons};
use std::hint::black_box;
use std::process::Command;

/// Nothing was tuned on the last two.
const SHAPES: [(usize, usize); 8] = [
    (100, 2),
    (100_000, 2),
    (100_000, 100),
    (20_000, 784),
    (300_000, 13),
    (3_000, 2_000),
    (150_000, 30),
    (8_000, 1_200),
];

fn medians(rounds: Vec<[f64; 3]>) -> [f64; 3] {
    [0, 1, 2].map(|at| median(rounds.iter().map(|round| round[at])))
}

fn kernel_with_workloads(site: &Site) -> Kernel {
    let own_data = &site.lessons("en")[6];
    let mut kernel = Kernel::for_notebook(site, own_data);
    kernel.run(&code_cells(own_data)[0].0);
    kernel.run(include_str!("workloads.rs"));
    kernel
}

pub fn measure(site: &Site) {
    let (python, mut kernel) = (peers_python(), kernel_with_workloads(site));
    let mut race = |what: &str, task: &str, file: &str| {
        let round = |_| {
            let mut peer = Command::new(&python);
            peer.env_remove("OPENBLAS_CORETYPE")
                .env_remove("OPENBLAS_L2_SIZE");
            let theirs = succeed(peer.args(["-c", include_str!("peers.py"), task, file]));
            let release = workload(task, file);
            let cell = kernel.run(&format!("workload({task:?}, {file:?})")).text;
            [
                release,
                cell.parse().unwrap(),
                theirs.trim().parse().unwrap(),
            ]
        };
        // Loading is a close race, which one slow spell of the machine could decide.
        let rounds = if task == "load" { 3 } else { 1 };
        let [release, cell, theirs] = medians((0..rounds).map(round).collect());
        compare(&format!("{what}, release"), release, theirs, "s");
        compare(&format!("{what}, cell"), cell, theirs, "s");
    };
    for (rows, width) in SHAPES {
        let file = save(&noisy(rows, width));
        race(&format!("fit {rows}×{width}"), "fit", &file);
        race(&format!("shuffled fit {rows}×{width}"), "shuffled", &file);
        race(&format!("predict {rows}×{width}"), "predict", &file);
    }
    race(
        "2-2-1 on XOR, 10,000 epochs",
        "2-2-1",
        &save(&Gate::Xor.table(2).unwrap()),
    );
    race(
        "2-8-8-1 on 500 moons, 100 epochs",
        "2-8-8-1",
        &save(&moons(500, 0.1, 1).unwrap()),
    );
    race(
        "boundary chart of 100 points",
        "chart",
        &save(&noisy(100, 2)),
    );
    let million = noisy(1_000_000, 4);
    for (what, style) in &STYLES {
        race(
            &format!("loading 1,000,000×4, {what}"),
            "load",
            &save_as(&million, style),
        );
    }
    for (rows, width) in [(100, 2), (20_000, 784)] {
        race(
            &format!("loading {rows}×{width}"),
            "load",
            &save(&noisy(rows, width)),
        );
    }
}

/// Memory's speed drifts, so fits and plain passes take turns. Here "theirs" is the pass.
pub fn measure_passes(site: &Site) {
    let mut kernel = kernel_with_workloads(site);
    for (rows, width) in SHAPES.into_iter().filter(|&(_, width)| width >= 100) {
        let file = save(&noisy(rows, width));
        let data = Csv::new(&file).load().unwrap().data;
        let settings = Perceptron::new().epochs(10).run_all_epochs();
        kernel.run(&format!(
            "let data: Dataset = Csv::new({file:?}).load()?.data;"
        ));
        let fit =
            "seconds(&|| _ = black_box(Perceptron::new().epochs(10).run_all_epochs().fit(&data)))";
        // A cell would compile ndarray's sum unoptimised, so the pass is always the release build's.
        let pass = || seconds(&|| _ = black_box(black_box(data.features()).sum()));
        let round = |_| {
            let in_cell: f64 = kernel.run(fit).text.parse().unwrap();
            let passes = median((0..10).map(|_| pass()));
            [
                seconds(&|| _ = black_box(settings.fit(&data))) / 10.0,
                in_cell / 10.0,
                passes,
            ]
        };
        let [release, cell, pass] = medians((0..15).map(round).collect());
        compare(
            &format!("an epoch on {rows}×{width}, release"),
            release,
            pass,
            "s",
        );
        compare(
            &format!("an epoch on {rows}×{width}, cell"),
            cell,
            pass,
            "s",
        );
    }
}

/// Ten times the rows. Here "theirs" is the larger file.
pub fn measure_scaling(site: &Site) {
    let [small, large] = [100_000, 1_000_000].map(|rows| {
        let file = save(&noisy(rows, 10));
        [workload("load", &file), workload("fit", &file)]
    });
    compare(
        "loading 100,000 and 1,000,000 rows of 10",
        small[0],
        large[0],
        "s",
    );
    compare("training on them", small[1], large[1], "s");
    succeed(
        Command::new("cargo")
            .args(["build", "--release", "--example", "own_data"])
            .current_dir(CHECKOUT),
    );
    let script = "import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)";
    let [small, large] = [100_000, 1_000_000].map(|rows| {
        let mut timer = Command::new(site.python());
        timer
            .args(["-c", script])
            .arg(scratch("../release/examples/own_data"))
            .arg(save(&noisy(rows, 10)));
        succeed(&mut timer)
            .split_whitespace()
            .map(|figure| figure.parse().unwrap())
            .collect::<Vec<f64>>()
    });
    compare("the `own_data` command on them", small[0], large[0], "s");
    compare("its peak memory", small[1], large[1], "MB");
}
