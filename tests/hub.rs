//! A real JupyterHub on loopback, with real accounts that each test makes and removes.
//! Linux only, as root; run with `--test-threads=1`.

pub mod support;
mod hub {
    mod class;
    pub mod server;
    pub mod usage;
}

use hub::server::{Class, SITE, Server, hub};
use serde_json::json;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;
use support::browser::{Browser, key};
use support::{CHECKOUT, Site, assert_has, code_cells, fail, free_port, succeed};
use tempfile::TempDir;

fn folder_with_mode(mode: u32) -> TempDir {
    let folder = TempDir::new_in("/tmp").unwrap();
    fs::set_permissions(&folder, Permissions::from_mode(mode)).unwrap();
    folder
}

#[test]
fn a_learner_logs_in_over_https_and_runs_the_first_lesson_in_korean() {
    let (class, keys) = (Class::of(1), folder_with_mode(0o700));
    let [certificate, key] =
        ["certificate.pem", "key.pem"].map(|name| keys.path().join(name).display().to_string());
    succeed(
        Command::new("openssl")
            .args("req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1".split(' '))
            .args(["-keyout", &key, "-out", &certificate]),
    );
    let server = Server::start(&["--lang=ko", "--certificate", &certificate, "--key", &key]);
    let browser = Browser::open(1280, 720);
    let self_signed = json!({"ignore": true});
    browser.devtools("Security.setIgnoreCertificateErrors", self_signed);
    browser.visit(&format!("https://127.0.0.1:{}/", server.port));
    for (field, text) in [
        ("username", &class.accounts[0].name),
        ("password", &class.accounts[0].password),
    ] {
        browser.click(&format!("all('#{field}_input')[0]"));
        browser.devtools("Input.insertText", json!({"text": text}));
    }
    browser.press(&[key::ENTER]);

    browser.until("all('.lm-MenuBar-itemLabel').some(menu => menu.innerText == '파일')");
    browser.until("document.body.innerText.includes('Rust (Perceptron Lab) |')");
    assert_has(
        browser.value("location.pathname").as_str().unwrap(),
        "/perceptron-class/notebooks/ko/00-start-here.ipynb",
    );
    let prompt = "all('.jp-CodeCell .jp-InputPrompt')[0]";
    let kernel_dir = "std::env::current_dir().unwrap()";
    browser.click("all('.jp-CodeCell .cm-content')[0]");
    browser.press(&[key::CONTROL, key::END]);
    browser.devtools("Input.insertText", json!({"text": kernel_dir}));
    browser.press(&[key::CONTROL, key::ENTER]);
    browser.until(&format!(
        "{prompt}.closest('.jp-Cell').innerText.includes('perceptron-class/notebooks/ko\"')"
    ));
    let lesson = "perceptron-class/notebooks/ko/00-start-here.ipynb";
    browser.press(&[key::ALT, 'r']);
    browser.until("all('[data-slide=shown] h1').length");
    browser.click("all('[data-slide=shown].jp-CodeCell .cm-content')[0]");
    browser.write("// on a slide");
    support::lab::assert_saved_in_time(&class.accounts[0].home().join(lesson), "// on a slide");
    let pop_ups = "all('.jp-Dialog, .Toastify__toast').length";
    assert_eq!(browser.value(pop_ups), 0);
}

#[test]
fn only_the_class_gets_in_and_only_from_this_machine() {
    let class = Class::of(2);
    let [member, outsider] = &class.accounts[..] else {
        unreachable!()
    };
    succeed(Command::new("gpasswd").args(["--delete", &outsider.name, "perceptron-lab"]));
    let server = Server::start(&[]);
    for (account, password) in [(member, "mistyped"), (outsider, &outsider.password)] {
        let refused = fail(&mut server.learner(&account.name, password, ""));
        assert_has(&refused, "403, message='Forbidden'");
    }

    let again = ["start", "--port", &free_port().to_string()];
    assert_has(&fail(&mut hub(&SITE, &again)), "already running");
    let added = succeed(&mut hub(&SITE, &["add", &outsider.name]));
    assert_has(&added, "keeps its password");
    server.log_in(outsider, "");

    let listening = succeed(Command::new("ss").args(["-Hltnp"]));
    let programs = hub::usage::processes(&["--parent", &server.process.id().to_string()]);
    for id in programs
        .into_iter()
        .chain([server.process.id().to_string()])
    {
        let is_its = |line: &&str| line.contains(&format!("pid={id},"));
        let sockets: Vec<&str> = listening.lines().filter(is_its).collect();
        assert!(!sockets.is_empty());
        for socket in sockets {
            assert_has(socket, " 127.0.0.1:");
        }
    }
}

#[test]
fn a_classmate_cannot_connect_to_a_learners_kernel() {
    let class = Class::of(2);
    let [learner, classmate] = &class.accounts[..] else {
        unreachable!()
    };
    let server = Server::start(&[]);
    let mut kernel = server.log_in(learner, "perceptron-class/notebooks/en/03-xor.ipynb");
    kernel.run("let secret = 7;");
    let uid = format!(
        "uid:{} ",
        succeed(Command::new("id").args(["-u", &learner.name])).trim()
    );
    let listening = succeed(Command::new("ss").arg("-Hltnpe"));
    let socket = listening
        .lines()
        .find(|line| line.contains(&uid) && line.contains("evcxr"));
    let address = socket.unwrap().split_whitespace().nth(3).unwrap();
    let script = format!("exec 3<>/dev/tcp/{}", address.replace(':', "/"));
    let connect = ["3", "bash", "-c", &script];
    succeed(learner.command("timeout").args(connect));
    fail(classmate.command("timeout").args(connect));
}

#[test]
fn a_learners_variables_survive_a_crash_of_jupyterhub() {
    let class = Class::of(1);
    let (learner, lesson) = (
        &class.accounts[0],
        "perceptron-class/notebooks/en/03-xor.ipynb",
    );
    let mut crashed = Server::start(&[]);
    crashed.log_in(learner, lesson).run("let kept = 7;");
    crashed.process.kill().unwrap();
    crashed.process.wait().unwrap();

    let server = Server::start_on(crashed.port, &[]);
    assert_eq!(server.log_in(learner, lesson).run("kept").text, "7");
}

#[test]
fn a_later_login_keeps_changed_lessons_and_restores_deleted_ones() {
    let class = Class::of(1);
    let learner = &class.accounts[0];
    let launcher = SITE.tools.join("bin/perceptron-lab");
    let deliver = || succeed(learner.command(&launcher).args(["hub", "lessons"]));
    deliver();
    let [changed, deleted] = ["en/03-xor", "ko/06-your-own-data"].map(|name| {
        let folder = learner.home().join("perceptron-class/notebooks");
        folder.join(format!("{name}.ipynb"))
    });
    let mine = fs::read_to_string(&changed).unwrap().replace("XOR", "mine");
    fs::write(&changed, &mine).unwrap();
    fs::remove_file(&deleted).unwrap();

    deliver();
    assert!(fs::read_to_string(&changed).unwrap() == mine);
    let shared = format!(
        "{:?}, default-features = false, features",
        SITE.tools.join("crate")
    );
    assert_has(&code_cells(&deleted)[0].0, &shared);
    let mut others = Command::new("find");
    others
        .arg(learner.home())
        .args(["!", "-user", &learner.name]);
    assert_eq!(succeed(&mut others), "");
}

#[test]
fn an_adapted_notebook_loads_the_shared_crate_and_replaces_no_file() {
    let folder = TempDir::new().unwrap();
    let [original, copy] = ["a.ipynb", "a-server.ipynb"].map(|name| folder.path().join(name));
    let lesson = Path::new(CHECKOUT).join("notebooks/ko/02-learning.ipynb");
    fs::copy(lesson, &original).unwrap();
    let adapt = || hub(&SITE, &["adapt", original.to_str().unwrap()]);
    succeed(&mut adapt());
    let (before, after) = (code_cells(&original), code_cells(&copy));
    let shared = SITE.tools.join("crate").display().to_string();
    assert_eq!(after[0].0, before[0].0.replace("../..", &shared));
    assert_eq!(after[1..], before[1..]);

    fs::write(&copy, "mine").unwrap();
    assert_has(&fail(&mut adapt()), "already exists");
    assert_eq!(fs::read_to_string(&copy).unwrap(), "mine");
    fs::write(&original, "{}").unwrap();
    assert_has(&fail(&mut adapt()), "not a notebook of this course");
}

#[test]
fn what_learners_cannot_read_is_named_before_the_long_build() {
    let (open, private) = (folder_with_mode(0o755), folder_with_mode(0o700));
    let site_in = |folder: &TempDir| Site {
        tools: folder.path().join("tools"),
        ..SITE.clone()
    };
    let install = || hub(&site_in(&open), &["install"]);
    assert_has(
        &fail(&mut hub(&site_in(&private), &["install"])),
        "unset PERCEPTRON_LAB_HOME",
    );
    assert_has(
        &fail(install().env("CARGO_HOME", private.path().join("cargo"))),
        "CARGO_HOME=/opt/rust/cargo",
    );

    let package = open.path().join("registry/package");
    fs::create_dir(package.parent().unwrap()).unwrap();
    fs::write(&package, "").unwrap();
    for (mode, advice) in [(0o640, "chmod -R a+rX"), (0o666, "chmod -R o-w")] {
        fs::set_permissions(&package, Permissions::from_mode(mode)).unwrap();
        assert_has(&fail(install().env("CARGO_HOME", open.path())), advice);
    }
    assert!(!open.path().join("tools/evcxr").exists());
    assert_has(&fail(&mut hub(&site_in(&open), &["start"])), "hub install");
}

#[test]
fn bad_names_and_unencrypted_addresses_are_refused() {
    let fine = format!("lab-test-{}-fine", std::process::id());
    for (name, reason) in [
        ("Kim", "cannot name an account"),
        ("2701", "cannot name an account"),
        ("a b", "cannot name an account"),
        ("nobody", "the system's own"),
    ] {
        assert_has(&fail(&mut hub(&SITE, &["add", &fine, name])), reason);
    }
    fail(Command::new("id").arg(&fine));

    // With nothing installed, no server could start even if the address were let through.
    let empty = folder_with_mode(0o755);
    let bare = Site {
        tools: empty.path().into(),
        ..SITE.clone()
    };
    let refused = fail(&mut hub(&bare, &["start", "--ip", "0.0.0.0"]));
    assert_has(&refused, "Add --certificate and --key");
}
