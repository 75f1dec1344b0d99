//! Checking each part, and saying how to mend it. It installs nothing.

use crate::course::Course;
use crate::lesson::{Edition, Lang, Lesson, verify};
use crate::tools::toolchain::Toolchain;
use crate::tools::{Depth, Tools, python};
use crate::{jupyter, process, setup};
use anyhow::{Result, bail, ensure};

const ONE_CELL: &str = "%% setup\n%% code\nscatter(&Gate::And.table(2)?)";

pub fn examine(tools: &Tools, course: &Course, lang: Lang) -> Result<()> {
    let toolchain = Toolchain::find();
    let mut healthy = report(
        "Rust",
        toolchain
            .as_ref()
            .map(drop)
            .map_err(|error| format!("{error:#}")),
    );
    let mut check = |name: &str, result: Result<()>, advice: &str| {
        healthy &= report(name, result.map_err(|error| format!("{error:#}{advice}")));
        healthy
    };
    let run_setup = format!("\nTo mend it, run: {} setup", process::launcher());
    check("Python", python::find().map(drop), "");
    check("the course folder", course_is_whole(course), &run_setup);
    if let Ok(toolchain) = &toolchain {
        check("the linker", toolchain.check_linker(tools), "");
        let mut parts_work = check("rust-src", toolchain.std_source().map(drop), "");
        for part in setup::parts(tools, toolchain, course.dir.exists().then_some(&course.dir))? {
            parts_work = check(part.name, part.check(Depth::Thorough), &run_setup);
        }
        if parts_work {
            let start_afresh = format!(
                "\nDelete {}, then run: {} setup",
                tools.dir.display(),
                process::launcher()
            );
            check(
                "a real cell",
                run_one_cell(tools, course, lang),
                &start_afresh,
            );
        }
    }
    ensure!(healthy, "some parts need mending");
    println!("Everything works.");
    Ok(())
}

fn report(name: &str, result: Result<(), String>) -> bool {
    match &result {
        Ok(()) => println!("ok      {name}"),
        Err(problem) => println!("BROKEN  {name}: {}", problem.replace('\n', "\n        ")),
    }
    result.is_ok()
}

/// The crate may be held at an earlier version, with other files; its build vouches for those.
fn course_is_whole(course: &Course) -> Result<()> {
    match Lesson::for_learners()?
        .into_keys()
        .chain(["Cargo.toml".into(), "Cargo.lock".into()])
        .find(|path| !course.dir.join(path).exists())
    {
        Some(path) => bail!("{} is missing", course.dir.join(path).display()),
        None => Ok(()),
    }
}

fn run_one_cell(tools: &Tools, course: &Course, lang: Lang) -> Result<()> {
    let notebook = Lesson::parse("doctor", ONE_CELL)?.notebook(lang, &Edition::LEARNER);
    let executed = jupyter::execute(
        tools,
        &notebook,
        &course.dir.join(Lesson::first_path(lang)?),
    )?;
    let faults = verify::faults(&executed, &Edition::LEARNER, true);
    ensure!(faults.is_empty(), faults.join("\n"));
    Ok(())
}
